// What JavaScript's handles need, and the values that it reads straight from memory.
#include "bridge/bridge.h"
#include "scene/extras.h"
#include "scene/path.h"

TN_SHARE(TnString);
TN_SHARE(TnNodeId);
TN_SHARE(TnRect);
TN_SHARE(TnLayoutSizes);
TN_SHARE(TnCanvasMetrics);

// Where in a node the index of its id is.
TN_EXPORT(indexOffset) uint32_t tn_bridge_index_offset(void) {
    return offsetof(TnNode, index);
}

TN_EXPORT(watchNode) void tn_bridge_watch_node(TnNode *node) {
    node->traits |= TN_WATCHED;
}

TN_EXPORT(pathOf) const TnString *tn_bridge_path_of(const TnNode *node, bool numbered) {
    tn_bridge.ui->message.length = 0;
    tn_path_append(&tn_bridge.ui->message, node, numbered);
    return &tn_bridge.ui->message;
}

TN_EXPORT(stringEquals)
bool tn_bridge_string_equals(const TnString *string, const char *bytes, uint32_t length) {
    return tn_string_equals(string, bytes, length);
}

TN_EXPORT(addressOf) void *tn_bridge_address_of(const TnNode *node, TnPropertyKey key) {
    return tn_property_address(node, key);
}

TN_EXPORT(setAsset) TnError tn_bridge_set_asset(TnNode *node, TnPropertyKey key, void *asset) {
    return tn_put_asset(tn_bridge.ui, node, key, asset);
}

// Around reading a subtree's authored values, where clips are showing others.
TN_EXPORT(swapAuthored) void tn_bridge_swap_authored(const TnNode *node, bool shows_authored) {
    tn_scene_swap_authored(&tn_bridge.ui->scene, node, shows_authored);
}

// Undoes a write that no control has yet acted on.
TN_EXPORT(withdrawRequest) void tn_bridge_withdraw_request(const TnNode *node, TnPropertyKey key) {
    double *values = tn_property_address(node, key);
    for (int index = 0; index < tn_key_info(key)->count; index++) {
        values[index] = NAN;
    }
}

// Gives a TnChildEdit since the previous call, plus four times the child's index. NULL stands for
// the parent of the roots.
TN_EXPORT(takeChildEdit) uint32_t tn_bridge_take_child_edit(TnNode *node) {
    TnExtras *extras = tn_extras_of(node ? node : &tn_bridge.ui->scene.stage);
    if (!extras) {
        return TN_CHILD_EDIT_UNKNOWN;
    }
    const uint32_t edit = extras->child_edit + extras->edited_child * 4;
    extras->child_edit = TN_CHILD_EDIT_NONE;
    return edit;
}
