// Hit tests and raycast filters.
#include "api/calls.h"
#include "input/raycast.h"

#include <stdlib.h>

TN_BIND(raycast)
TnNodeId tn_raycast(TnUI *ui, double x, double y) {
    if (tn_is_in_custom(ui) && tn_guard(ui, __func__)) {
        return TN_NO_NODE;
    }
    tn_open_call(ui);
    tn_ui_update(ui);
    TnNodeId hit = tn_find_hit(&ui->layout, &ui->scene, (double[2]){x, y});
    hit = tn_expose(tn_scene_node(&ui->scene, hit));
    tn_leave_call(ui);
    return hit;
}

TnError tn_raycast_all(TnUI *ui, double x, double y, TnHitCallback *callback, void *user) {
    TnError error = tn_holds(ui, callback, "the callback", "is NULL") ? tn_guard(ui, __func__)
                                                                      : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    TnHits hits = {0};
    tn_open_call(ui);
    tn_ui_update(ui);
    tn_find_hits(&ui->layout, &ui->scene, (double[2]){x, y}, &hits);
    for (uint32_t index = 0; index < hits.count && !ui->is_doomed; index++) {
        const TnNode *node = tn_scene_node(&ui->scene, hits.items[index].node);
        if (node) {
            callback(ui, tn_expose(node), user);
        }
    }
    free(hits.items);
    return tn_end_query(ui);
}

void tn_set_raycast_filter(TnUI *ui, TnRaycastFilter *filter, void *user) {
    ui->scene.customs.filter = filter;
    ui->scene.customs.filter_user = user;
}

TN_BIND(setFiltered)
TnError tn_filter_raycasts(TnUI *ui, TnNodeId id, bool is_filtered) {
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (!error) {
        tn_set_trait(&node->traits, TN_FILTERED, is_filtered);
    }
    return error;
}
