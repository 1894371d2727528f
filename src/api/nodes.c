// The tree, and the components of its nodes.
#include "api/calls.h"
#include "scene/clone.h"
#include "scene/path.h"
#include "scene/siblings.h"

#include <stdlib.h>
#include <string.h>

TN_BIND_MAKER(createNode)
TnNodeId tn_insert_node(TnUI *ui, TnNodeId parent_id, uint32_t index) {
    TnNode *parent, *node = NULL;
    if (!tn_read_optional(ui, parent_id, "the parent", &parent) && !tn_guard(ui, "a new node")) {
        tn_report_kept(ui, tn_scene_create(&ui->scene, parent, index, &node), parent, "a child");
    }
    return tn_expose(node);
}

TnNodeId tn_create_node(TnUI *ui, TnNodeId parent, const char *name) {
    TnNodeId id = tn_insert_node(ui, parent, TN_LAST);
    TnNode *node = id.generation ? tn_resolve(ui, id, __func__) : NULL;
    if (!node) {
        return TN_NO_NODE;
    }
    TnError error = tn_property_set_string(node, TN_NODE_NAME, name, name ? strlen(name) : 0);
    if (tn_report(ui, error, tn_parent_of(node), "a child's name")) {
        tn_controls_destroy_node(&ui->controls, node);
        return TN_NO_NODE;
    }
    return id;
}

// A copied control knows nothing of the parts that its original made, and makes its own.
static void drop_internal_nodes(TnControls *controls, TnNode *node) {
    for (TnNode *child = tn_first_child_of(node), *next; child; child = next) {
        next = child->next;
        if (child->traits & TN_INTERNAL) {
            tn_controls_destroy_node(controls, child);
        } else {
            drop_internal_nodes(controls, child);
        }
    }
}

TN_BIND_MAKER(cloneNode)
TnNodeId tn_clone_node(TnUI *ui, TnNodeId source_id, TnNodeId parent_id, uint32_t index) {
    TnNode *source, *parent, *copy = NULL;
    if (tn_open_node(ui, source_id, TN_COMPONENT_NODE, __func__, &source) ||
        tn_read_optional(ui, parent_id, "the parent", &parent)) {
        return TN_NO_NODE;
    }
    TnError error = tn_scene_clone(&ui->scene, source, parent ? parent : &ui->scene.stage, &copy);
    if (!error && index != TN_LAST) {
        error = tn_ui_move(ui, copy, parent, index);
    }
    if (tn_report_kept(ui, error, source, "a copy")) {
        tn_controls_destroy_node(&ui->controls, copy);
        return TN_NO_NODE;
    }
    drop_internal_nodes(&ui->controls, copy);
    TnNodeId id = tn_expose(copy);
    tn_finish_edit(ui, TN_OK, NULL, __func__);
    return id;
}

TN_BIND(destroyNode)
TnError tn_destroy_node(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (error) {
        return error;
    }
    if (tn_is_in_custom(ui)) {
        error = tn_defer(&ui->deferred, TN_EDIT_DESTROY, node, 0, NULL, 0);
    } else {
        tn_controls_destroy_node(&ui->controls, node);
    }
    return tn_finish_edit(ui, error, NULL, __func__);
}

TN_BIND(moveNode)
TnError tn_set_parent(TnUI *ui, TnNodeId id, TnNodeId parent_id, uint32_t index) {
    TnNode *node, *parent;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    error = error ? error : tn_read_optional(ui, parent_id, "the parent", &parent);
    return error ? error : tn_finish_edit(ui, tn_ui_move(ui, node, parent, index), node, "parent");
}

bool tn_is_alive(const TnUI *ui, TnNodeId id) {
    return tn_scene_node(&ui->scene, id) != NULL;
}

// The start of a call that only reads.
static TN_INLINE bool finds(TnUI *ui, TnNodeId id, const char *subject, TnNode **node) {
    return !tn_read_node(ui, id, TN_COMPONENT_NODE, subject, node);
}

TN_BIND(parentOf)
TnNodeId tn_parent(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_expose(finds(ui, id, __func__, &node) ? tn_parent_of(node) : NULL);
}

TN_BIND(rootOf)
TnNodeId tn_root(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_expose(finds(ui, id, __func__, &node) ? tn_root_of(node) : NULL);
}

TN_BIND(firstRoot)
TnNodeId tn_first_root(TnUI *ui) {
    return tn_expose(tn_first_child_of(&ui->scene.stage));
}

TN_BIND(firstChild)
TnNodeId tn_first_child(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_expose(finds(ui, id, __func__, &node) ? tn_first_child_of(node) : NULL);
}

TN_BIND(nextSibling)
TnNodeId tn_next_sibling(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_expose(finds(ui, id, __func__, &node) ? node->next : NULL);
}

TN_BIND(siblingIndex)
uint32_t tn_get_sibling_index(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return finds(ui, id, __func__, &node) ? tn_sibling_index(node) : 0;
}

TN_BIND(nodeCount)
uint32_t tn_node_count(const TnUI *ui) {
    return ui->scene.node_count;
}

TN_BIND(isActiveInHierarchy)
bool tn_is_active(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return finds(ui, id, __func__, &node) && tn_is_active_in_hierarchy(node);
}

TN_BIND(find)
TnNodeId tn_find_sized(TnUI *ui, TnNodeId from, const char *path, uint32_t length) {
    TnNode *node;
    bool is_valid = tn_is_given(ui, path, "the path") && finds(ui, from, "tn_find", &node);
    return tn_expose(is_valid ? tn_path_find(node, path, length) : NULL);
}

TnNodeId tn_find(TnUI *ui, TnNodeId from, const char *path) {
    return tn_find_sized(ui, from, path, path ? (uint32_t)strlen(path) : 0);
}

uint32_t tn_path(TnUI *ui, TnNodeId id, char *buffer, uint32_t size) {
    if (size && !tn_is_given(ui, buffer, "the buffer")) {
        return 0;
    }
    TnNode *node;
    TnString path = {0};
    if (finds(ui, id, __func__, &node)) {
        tn_path_append(&path, node, true);
    }
    if (size) {
        uint32_t kept = path.length < size ? path.length : size - 1;
        memcpy(buffer, kept ? path.bytes : "", kept);
        buffer[kept] = 0;
    }
    free(path.bytes);
    return path.length;
}

TN_BIND(isInternal)
bool tn_is_internal(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return finds(ui, id, __func__, &node) && (node->traits & TN_INTERNAL);
}

TN_BIND(makeInternal)
TnError tn_make_internal(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (!error) {
        node->traits |= TN_INTERNAL;
    }
    return error;
}

static TN_INLINE TnError read_component(TnUI *ui, TnNodeId id, TnComponentType type,
                                        TnNode **node) {
    bool is_type = type > TN_COMPONENT_NODE && type < TN_COMPONENT_COUNT;
    TnError error = tn_check_range(ui, is_type, NULL, "the component type");
    return error ? error : tn_read_node(ui, id, TN_COMPONENT_NODE, tn_component_names[type], node);
}

TN_BIND(addComponent)
TnError tn_add_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    TnNode *node;
    TnError error = read_component(ui, id, type, &node);
    if (error) {
        return error;
    }
    if (!tn_is_in_custom(ui)) {
        error = tn_component_add(node, type);
    } else if (!tn_component(node, type) || tn_component_table[type].family == TN_FAMILY_EFFECT) {
        error = tn_refuse_in_custom(ui);
    }
    return tn_finish_edit(ui, error, node, tn_component_names[type]);
}

TN_BIND(removeComponent)
TnError tn_remove_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    TnNode *node;
    TnError error = read_component(ui, id, type, &node);
    error = error ? error : tn_guard(ui, __func__);
    return error ? error
                 : tn_finish_edit(ui, tn_controls_remove_component(&ui->controls, node, type), node,
                                  tn_component_names[type]);
}

TN_BIND(hasComponent)
bool tn_has_component(TnUI *ui, TnNodeId id, TnComponentType type) {
    TnNode *node;
    return finds(ui, id, __func__, &node) && tn_component(node, type);
}

TN_BIND(componentType)
TnComponentType tn_component_type(TnUI *ui, TnNodeId id, uint32_t index) {
    TnNode *node;
    if (finds(ui, id, __func__, &node)) {
        TN_FOR_COMPONENTS (component, node) {
            if (index-- == 0) {
                return component->type;
            }
        }
    }
    return TN_COMPONENT_NODE;
}

TN_BIND(effectType)
TnComponentType tn_effect_type(TnUI *ui, TnNodeId id, uint32_t index) {
    TnNode *node;
    const TnComponent *effect = finds(ui, id, __func__, &node) ? tn_effect_at(node, index) : NULL;
    return effect ? effect->type : TN_COMPONENT_NODE;
}
