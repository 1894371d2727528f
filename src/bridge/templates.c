#include "bridge/bridge.h"
#include "scene/clone.h"

TN_EXPORT(makeInternal) void tn_bridge_make_internal(TnNode *node) {
    node->traits |= TN_INTERNAL;
}

// A copied control knows nothing of the parts that its original made, and makes its own.
static void drop_internal_nodes(TnNode *node) {
    for (TnNode *child = tn_first_child_of(node), *next; child; child = next) {
        next = child->next;
        if (child->traits & TN_INTERNAL) {
            tn_controls_destroy_node(&tn_bridge.ui->controls, child);
        } else {
            drop_internal_nodes(child);
        }
    }
}

TN_EXPORT(cloneNode)
intptr_t tn_bridge_clone_node(const TnNode *source, TnNode *parent, uint32_t index) {
    TnNode *copy = NULL;
    TnError error = tn_scene_clone(&tn_bridge.ui->scene, source, parent, &copy);
    if (!error && index != UINT32_MAX) {
        error = tn_ui_move(tn_bridge.ui, copy, parent, index);
    }
    if (error) {
        tn_controls_destroy_node(&tn_bridge.ui->controls, copy);
    } else {
        drop_internal_nodes(copy);
    }
    return tn_bridge_result(error, copy);
}
