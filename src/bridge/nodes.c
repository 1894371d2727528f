#include "bridge/bridge.h"
#include "scene/component.h"
#include "scene/path.h"
#include "scene/property.h"
#include "scene/siblings.h"

TN_EXPORT(createNode) intptr_t tn_bridge_create_node(TnNode *parent, uint32_t index) {
    TnNode *node = NULL;
    TnError error = tn_scene_create(&tn_bridge.ui->scene, parent, index, &node);
    return tn_bridge_result(error, node);
}

// Where in a node the index of its id is.
TN_EXPORT(indexOffset) uint32_t tn_bridge_index_offset(void) {
    return offsetof(TnNode, index);
}

TN_EXPORT(watchNode) void tn_bridge_watch_node(TnNode *node) {
    node->traits |= TN_WATCHED;
}

TN_EXPORT(moveNode) TnError tn_bridge_move_node(TnNode *node, TnNode *parent, uint32_t index) {
    return tn_ui_move(tn_bridge.ui, node, parent, index);
}

TN_EXPORT(destroyNode) void tn_bridge_destroy_node(TnNode *node) {
    tn_controls_destroy_node(&tn_bridge.ui->controls, node);
}

TN_EXPORT(nodeCount) uint32_t tn_bridge_node_count(void) {
    return tn_bridge.ui->scene.node_count;
}

TN_EXPORT(parentOf) TnNode *tn_bridge_parent_of(const TnNode *node) {
    return tn_parent_of(node);
}

TN_EXPORT(rootOf) TnNode *tn_bridge_root_of(const TnNode *node) {
    return tn_root_of(node);
}

// NULL gives the first root.
TN_EXPORT(firstChild) TnNode *tn_bridge_first_child(const TnNode *node) {
    return tn_first_child_of(node ? node : &tn_bridge.ui->scene.stage);
}

TN_EXPORT(nextSibling) TnNode *tn_bridge_next_sibling(const TnNode *node) {
    return node->next;
}

TN_EXPORT(siblingIndex) uint32_t tn_bridge_sibling_index(const TnNode *node) {
    return tn_sibling_index(node);
}

TN_EXPORT(isActiveInHierarchy) bool tn_bridge_is_active_in_hierarchy(const TnNode *node) {
    return tn_is_active_in_hierarchy(node);
}

TN_EXPORT(find) TnNode *tn_bridge_find(TnNode *from, const char *path, uint32_t length) {
    return tn_path_find(from, path, length);
}

TN_EXPORT(pathOf) const TnString *tn_bridge_path_of(const TnNode *node, bool numbered) {
    tn_bridge.ui->message.length = 0;
    tn_path_append(&tn_bridge.ui->message, node, numbered);
    return &tn_bridge.ui->message;
}

TN_EXPORT(addComponent) TnError tn_bridge_add_component(TnNode *node, TnComponentType type) {
    return tn_component_add(node, type);
}

TN_EXPORT(removeComponent) TnError tn_bridge_remove_component(TnNode *node, TnComponentType type) {
    return tn_controls_remove_component(&tn_bridge.ui->controls, node, type);
}

TN_EXPORT(hasComponent) bool tn_bridge_has_component(const TnNode *node, TnComponentType type) {
    return tn_component(node, type) != NULL;
}

// 0 past the last.
TN_EXPORT(effectType) uint32_t tn_bridge_effect_type(const TnNode *node, uint32_t index) {
    const TnComponent *effect = tn_effect_at(node, index);
    return effect ? effect->type : 0;
}

TN_EXPORT(setNumbers)
TnError tn_bridge_set_numbers(TnNode *node, TnPropertyKey key, double x, double y, double z,
                              double w) {
    return tn_property_set_numbers(node, key, (double[]){x, y, z, w});
}

TN_EXPORT(getNumbers) TnError tn_bridge_get_numbers(TnNode *node, TnPropertyKey key) {
    return tn_controls_read(&tn_bridge.ui->controls, node, key, tn_bridge.numbers);
}

TN_EXPORT(setString)
TnError tn_bridge_set_string(TnNode *node, TnPropertyKey key, const char *bytes, uint32_t length) {
    return tn_property_set_string(node, key, bytes, length);
}

TN_EXPORT(setAsset) TnError tn_bridge_set_asset(TnNode *node, TnPropertyKey key, void *asset) {
    return tn_property_set_asset(node, key, asset);
}

TN_EXPORT(setReference)
TnError tn_bridge_set_reference(TnNode *node, TnPropertyKey key, const TnNode *other) {
    return tn_property_set_reference(node, key, tn_id_of(other));
}

TN_EXPORT(getReference) TnNode *tn_bridge_get_reference(const TnNode *node, TnPropertyKey key) {
    return tn_scene_node(&tn_bridge.ui->scene, *(const TnNodeId *)tn_property_address(node, key));
}

TN_EXPORT(withdrawRequest) void tn_bridge_withdraw_request(const TnNode *node, TnPropertyKey key) {
    double *values = tn_property_address(node, key);
    for (int index = 0; index < tn_key_info(key)->count; index++) {
        values[index] = NAN;
    }
}

TN_EXPORT(isInternal) bool tn_bridge_is_internal(const TnNode *node) {
    return node->traits & TN_INTERNAL;
}

TN_EXPORT(reconcile) void tn_bridge_reconcile(void) {
    tn_controls_reconcile(&tn_bridge.ui->controls);
}

TN_EXPORT(addressOf) void *tn_bridge_address_of(const TnNode *node, TnPropertyKey key) {
    return tn_property_address(node, key);
}

TN_EXPORT(isDefault) bool tn_bridge_is_default(const TnNode *node, TnPropertyKey key) {
    return tn_property_is_default(node, key);
}

TN_EXPORT(setAnchoredPosition)
TnError tn_bridge_set_anchored_position(TnNode *node, double x, double y) {
    return tn_node_set_anchored_position(node, x, y);
}

TN_EXPORT(setOffset) TnError tn_bridge_set_offset(TnNode *node, int corner, double x, double y) {
    return tn_node_set_offset(node, corner, x, y);
}

TN_EXPORT(setNativeSize) TnError tn_bridge_set_native_size(TnNode *node) {
    return tn_ui_set_native_size(tn_bridge.ui, node);
}
