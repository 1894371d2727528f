// The host's camera and world.
#include "api/calls.h"

TN_BIND(setCamera)
TnError tn_set_camera(TnUI *ui, const TnCamera *camera) {
    TnError error = tn_guard(ui, __func__);
    return error ? error
                 : tn_report(ui, tn_ui_set_camera(ui, camera), NULL, "each matrix of the camera");
}

TN_BIND(setWorldMatrix)
TnError tn_set_world_matrix(TnUI *ui, TnNodeId root, const double matrix[16]) {
    TnNode *node;
    TnError error = tn_open_node(ui, root, TN_COMPONENT_NODE, __func__, &node);
    return error ? error
                 : tn_report(ui, tn_set_host_matrix(node, matrix), node, "the world matrix");
}

void tn_set_ray_blocker(TnUI *ui, TnRayBlocker *blocker, void *user) {
    ui->layout.view.blocker = blocker;
    ui->layout.view.user = user;
    ui->layout.revision++;
}
