// The C interface: the tree and its rectangles.
#include "api/calls.h"
#include "layout/query.h"
#include "scene/component.h"
#include "scene/path.h"
#include "scene/property.h"

#include <string.h>

// TN_NO_NODE is a valid parent, and gives NULL.
static bool resolve_parent(TnUI *ui, TnNodeId id, TnNode **parent) {
    *parent = id.generation ? tn_resolve(ui, id, "the parent") : NULL;
    return *parent || !id.generation;
}

TnNodeId tn_create_node(TnUI *ui, TnNodeId parent_id, const char *name) {
    TnNode *parent, *node;
    if (!resolve_parent(ui, parent_id, &parent) ||
        tn_report(ui, tn_scene_create(&ui->scene, parent, TN_LAST, &node), parent, "a child")) {
        return TN_NO_NODE;
    }
    TnError error = tn_property_set_string(node, TN_NODE_NAME, name, name ? strlen(name) : 0);
    if (tn_report(ui, error, parent, "a child's name")) {
        tn_controls_destroy_node(&ui->controls, node);
        return TN_NO_NODE;
    }
    return tn_id_of(node);
}

TnError tn_destroy_node(TnUI *ui, TnNodeId id) {
    TnNode *node = tn_resolve(ui, id, __func__);
    tn_controls_destroy_node(&ui->controls, node);
    return node ? tn_end_edit(ui, TN_OK, NULL, __func__) : TN_ERROR_DESTROYED;
}

TnError tn_set_parent(TnUI *ui, TnNodeId id, TnNodeId parent_id, uint32_t index) {
    TnNode *node = tn_resolve(ui, id, __func__), *parent;
    if (!node || !resolve_parent(ui, parent_id, &parent)) {
        return TN_ERROR_DESTROYED;
    }
    return tn_end_edit(ui, tn_ui_move(ui, node, parent, index), node, "parent");
}

bool tn_is_alive(const TnUI *ui, TnNodeId id) {
    return tn_scene_node(&ui->scene, id) != NULL;
}

TnNodeId tn_parent(TnUI *ui, TnNodeId id) {
    const TnNode *node = tn_resolve(ui, id, __func__);
    return tn_id_of(node ? tn_parent_of(node) : NULL);
}

TnNodeId tn_first_child(TnUI *ui, TnNodeId id) {
    const TnNode *node = tn_resolve(ui, id, __func__);
    return tn_id_of(node ? tn_first_child_of(node) : NULL);
}

TnNodeId tn_next_sibling(TnUI *ui, TnNodeId id) {
    const TnNode *node = tn_resolve(ui, id, __func__);
    return tn_id_of(node ? node->next : NULL);
}

TnNodeId tn_find(TnUI *ui, TnNodeId from, const char *path) {
    if (!tn_is_given(ui, path, "the path")) {
        return TN_NO_NODE;
    }
    return tn_id_of(tn_path_find(tn_resolve(ui, from, __func__), path, (uint32_t)strlen(path)));
}

static TnError edit_component(TnUI *ui, TnNodeId id, TnComponentType type, bool adds) {
    if (type <= TN_COMPONENT_NODE || type >= TN_COMPONENT_COUNT) {
        return tn_report(ui, TN_ERROR_OUT_OF_RANGE, NULL, "the component type");
    }
    TnNode *node = tn_resolve(ui, id, tn_component_names[type]);
    if (!node) {
        return TN_ERROR_DESTROYED;
    }
    TnError error = adds ? tn_component_add(node, type)
                         : tn_controls_remove_component(&ui->controls, node, type);
    return tn_end_edit(ui, error, node, tn_component_names[type]);
}

TnError tn_add_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    return edit_component(ui, id, type, true);
}

TnError tn_remove_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    return edit_component(ui, id, type, false);
}

bool tn_has_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    const TnNode *node = tn_resolve(ui, id, __func__);
    return node && tn_component(node, type);
}

static TnError read_rect(TnUI *ui, TnNodeId id, TnRect (*read)(const TnNode *), TnRect *rect) {
    if (!tn_is_given(ui, rect, "the rectangle")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnNode *node = tn_resolve(ui, id, "the rectangle");
    if (!node) {
        return TN_ERROR_DESTROYED;
    }
    tn_ui_settle_for(ui, node);
    *rect = read(node);
    return TN_OK;
}

TnError tn_local_rect(TnUI *ui, TnNodeId id, TnRect *rect) {
    return read_rect(ui, id, tn_node_local_rect, rect);
}

TnError tn_screen_rect(TnUI *ui, TnNodeId id, TnRect *rect) {
    return read_rect(ui, id, tn_node_screen_rect, rect);
}

TnError tn_set_native_size(TnUI *ui, TnNodeId id) {
    TnNode *node = tn_resolve(ui, id, __func__);
    return node ? tn_report(ui, tn_ui_set_native_size(ui, node), node, __func__)
                : TN_ERROR_DESTROYED;
}
