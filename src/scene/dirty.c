#include "scene/dirty.h"

#include "scene/component.h"
#include "scene/position.h"
#include "scene/scene.h"

static void mark_contains(TnNode *node, uint8_t kinds) {
    for (; node && (node->contains & kinds) != kinds; node = node->parent) {
        node->contains |= kinds;
        if (node->chunk) {
            node->chunk->contains |= kinds;
        }
    }
}

bool tn_is_member_while_active(const TnNode *node) {
    const TnLayoutElement *element = tn_enabled(node, TN_COMPONENT_LAYOUT_ELEMENT);
    return node->parent->group && !(element && element->ignore_layout) &&
           !(node->traits & TN_FILLS);
}

static void refresh_membership(TnNode *node) {
    bool is_member = node->authored.active && tn_is_member_while_active(node);
    if (is_member == !!(node->traits & TN_MEMBER)) {
        return;
    }
    node->traits = (node->traits ^ TN_MEMBER) & ~TN_TURNED;
    node->dirty &= ~TN_PATH_LAYOUT; // so that it is marked again, and goes on to the parent
    tn_mark(node, TN_DIRTY_RECT | TN_DIRTY_BOUNDS | TN_DIRTY_PAINT);
    tn_mark_member(node);
}

static void refresh_traits(TnNode *node) {
    const TnComponent *old_group = node->group;
    node->chunk->cached = 0;
    node->enabled = 0;
    node->graphic = NULL;
    node->group = NULL;
    node->traits &= ~TN_INFLUENCES;
    TN_FOR_COMPONENTS (component, node) {
        if (component->type == TN_COMPONENT_CANVAS || component->type == TN_COMPONENT_LAYER ||
            component->type == TN_COMPONENT_CANVAS_GROUP) {
            node->traits |= TN_INFLUENCES;
        }
        if (!component->enabled) {
            continue;
        }
        node->enabled |= 1ULL << component->type;
        if (tn_family(component) == TN_FAMILY_GRAPHIC) {
            node->graphic = (TnGraphic *)component;
        } else if (tn_family(component) == TN_FAMILY_GROUP) {
            node->group = component;
        }
    }
    tn_set_trait(&node->traits, TN_ACTIVE, node->authored.active);
    tn_set_trait(&node->traits, TN_FILLS,
                 tn_is_root(node) || tn_has(node, TN_COMPONENT_SAFE_AREA) ||
                     tn_fits_parent_aspect(node));
    refresh_membership(node);
    if (node->group != old_group) {
        TN_FOR_CHILDREN (child, node) {
            refresh_membership(child);
        }
    }
    if (tn_aspect_mode(node) == TN_ASPECT_MODE_HEIGHT_CONTROLS_WIDTH) {
        mark_contains(node, TN_CONTAINS_FEEDBACK);
    }
}

static bool counts_scale(const TnComponent *group) {
    if (group->type != TN_COMPONENT_HORIZONTAL_LAYOUT_GROUP &&
        group->type != TN_COMPONENT_VERTICAL_LAYOUT_GROUP) {
        return group->type == TN_COMPONENT_CIRCULAR_LAYOUT_GROUP;
    }
    const TnLinearGroup *linear = (const TnLinearGroup *)group;
    return linear->child_scale_width || linear->child_scale_height;
}

// Controls may call the user's code, so they wait in a queue until the edit is complete.
static void queue_controls(TnNode *node, uint32_t flags) {
    if (flags & TN_DIRTY_CONTROL) {
        mark_contains(node, TN_CONTAINS_CONTROL);
    }
    bool is_queued = node->dirty & (TN_DIRTY_CONTROL | TN_DIRTY_CONTROLS);
    if (!(node->contains & TN_CONTAINS_CONTROL)) {
        return;
    }
    TnNodeId *place = is_queued ? NULL : TN_PUSH(tn_scene_of(node)->stale_controls);
    if (place) {
        *place = tn_id_of(node);
    }
    node->dirty |= place || is_queued ? flags : 0;
}

void tn_mark_simply(TnNode *node, uint32_t flags) {
    node->dirty |= flags;
    tn_mark_path(node, TN_PATH_SETTLE | TN_PATH_DRAW);
}

void tn_mark_member(TnNode *member) {
    member->chunk->cached = 0;
    tn_mark(member->parent, TN_CHANGE_MEMBERS);
}

void tn_mark(TnNode *node, uint32_t flags) {
    if (flags == TN_CHANGE_POSITION) {
        tn_reposition(node);
        return;
    }
    const uint32_t of_controls = TN_DIRTY_CONTROL | TN_DIRTY_CONTROLS;
    if (flags & of_controls) {
        queue_controls(node, flags & of_controls);
        flags &= ~of_controls;
        if (!flags) {
            return;
        }
    }
    flags = (flags & ~TN_CHANGE_INK) |
            ((flags & TN_CHANGE_INK) && (node->traits & TN_OVERFLOWS) ? TN_DIRTY_BOUNDS : 0);
    // Layout sizes that nobody reads wait, stale, with no dirty path.
    if ((flags & TN_DIRTY_SHAPE) && !(flags & TN_CHANGE_TRAITS) && !(node->traits & TN_MEMBER) &&
        !node->group && !tn_has(node, TN_COMPONENT_CONTENT_SIZE_FITTER)) {
        node->dirty |= flags & TN_DIRTY_MEASURE;
        flags &= ~TN_DIRTY_MEASURE;
    }
    // A new colour or fill moves nothing, so layout need not look.
    if (flags && !(flags & ~(TN_DIRTY_COLOR | TN_DIRTY_MESH | TN_DIRTY_POSE | TN_DIRTY_PAINT |
                             TN_DIRTY_ORDER))) {
        node->dirty |= flags;
        tn_mark_path(node, TN_PATH_DRAW);
        return;
    }
    if (flags & TN_CHANGE_TRAITS) {
        refresh_traits(node);
    }
    if ((node->traits & TN_MEMBER) &&
        ((flags & TN_CHANGE_SLOT) ||
         ((flags & TN_CHANGE_SCALE) && counts_scale(node->parent->group)))) {
        tn_mark_member(node);
    }
    if (flags & TN_DIRTY_LAYOUT) {
        tn_mark_layout_path(node);
    }
    // An inactive node keeps its dirty paths while its ancestors lose theirs.
    if (flags & TN_CHANGE_TRAITS) {
        node->dirty &= ~TN_PATH_SETTLE;
    }
    if (!(flags & TN_CHANGE_KEEPS_GROUP)) {
        node->dirty |= (flags & TN_DIRTY_ARRANGE) * (TN_DIRTY_GROUP_X / TN_DIRTY_ARRANGE_X);
    }
    tn_mark_simply(node, flags & (TN_DIRTY_ALL | TN_DIRTY_POSE));
}

void tn_mark_subtree(TnNode *node, uint32_t flags) {
    tn_mark(node, flags);
    TN_FOR_CHILDREN (child, node) {
        tn_mark_subtree(child, flags);
    }
}

void tn_mark_attached(TnNode *node) {
    node->chunk->contains |= node->contains;
    mark_contains(node->parent, node->contains);
    node->traits &= ~(TN_MEMBER | TN_TURNED);
    tn_mark(node, TN_CHANGE_TRAITS | TN_DIRTY_ALL | TN_DIRTY_CONTROLS);
}
