#include "layout/layout.h"

#include "layout/anchors.h"
#include "layout/bounds.h"
#include "layout/scaler.h"
#include "layout/shift.h"
#include "layout/solver.h"
#include "layout/transform.h"
#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/extras.h"
#include "scene/siblings.h"

enum {
    SETTLED_FLAGS = TN_DIRTY_POSITION | TN_DIRTY_RECT | TN_DIRTY_CHILDREN | TN_DIRTY_BOUNDS
};

static void settle(TnLayout *layout, TnNode *node);

void tn_layout_enter_root(TnLayout *layout, const TnNode *node) {
    const TnCanvas *canvas = tn_component(tn_root_of(node), TN_COMPONENT_CANVAS);
    layout->scale_factor = canvas->scale_factor;
    layout->is_in_world = canvas->render_mode == TN_RENDER_MODE_WORLD_SPACE;
    layout->graphics->reference_pixels_per_unit = canvas->reference_pixels_per_unit;
}

static TN_INLINE void move_to(TnNode *node, TnPair position) {
    if (node->is_shifted) {
        position = tn_shift_from(&node->extras->shift, position);
    }
    if (position[TN_X] != node->position[TN_X] || position[TN_Y] != node->position[TN_Y]) {
        memcpy(node->position, &position, sizeof position);
        node->dirty |= TN_DIRTY_MOVED;
    }
}

// A node that has only moved keeps its size, and its bounds are measured from its position.
static inline bool has_only_moved(const TnNode *node) {
    const uint32_t others = (SETTLED_FLAGS & ~TN_DIRTY_POSITION) | TN_PATH_LAYOUT | TN_PATH_BELOW;
    return !(node->dirty & others) && !(node->traits & (TN_FILLS | TN_DRIVEN));
}

static TN_INLINE void settle_child(TnLayout *layout, TnNode *child) {
    if (!(child->traits & TN_ACTIVE) || !(child->dirty & TN_PATH_SETTLE)) {
        return;
    }
    if (has_only_moved(child)) {
        if (!(child->traits & TN_MEMBER)) {
            move_to(child, tn_anchored_position(child));
        } else if (child->is_shifted) {
            move_to(child, tn_placed_position(child));
        }
        child->dirty &= ~(TN_DIRTY_POSITION | TN_PATH_SETTLE);
    } else {
        settle(layout, child);
    }
}

// True if the chunk's bounds and traits still stand.
static bool settle_sparsely(TnLayout *layout, TnChunk *chunk) {
    bool is_unchanged = true;
    for (uint64_t slots = chunk->pending; slots;) {
        TnNode *child = tn_take_slot(chunk, &slots);
        TnBox bounds = child->bounds;
        uint16_t traits = child->traits;
        settle_child(layout, child);
        is_unchanged = is_unchanged &&
                       !(child->dirty & (TN_DIRTY_MOVED | TN_DIRTY_POSE | TN_DIRTY_PAINT)) &&
                       child->traits == traits && tn_box_contains(bounds, child->bounds) &&
                       tn_box_contains(child->bounds, bounds);
    }
    return is_unchanged;
}

static TN_NOINLINE void settle_chunk(TnLayout *layout, TnChunk *chunk, bool anchors_moved) {
    chunk->has_centers = false;
    if (!anchors_moved && tn_chunk_is_sparse(chunk) && settle_sparsely(layout, chunk)) {
        chunk->dirty &= ~TN_PATH_SETTLE;
        return;
    }
    TnBox bounds = TN_EMPTY_BOX;
    uint32_t traits = 0;
    TN_FOR_CHUNK(child, chunk) {
        if (anchors_moved && !(child->traits & TN_MEMBER)) {
            child->dirty |= TN_DIRTY_RECT | TN_PATH_SETTLE | TN_PATH_DRAW;
        }
        settle_child(layout, child);
        if (child->traits & TN_ACTIVE) {
            bounds = tn_box_union(bounds, tn_bounds_in_parent(child));
            traits |= child->traits;
        }
    }
    chunk->bounds = bounds;
    chunk->traits = (chunk->traits & TN_SHOWN) | (traits & (TN_ESCAPES | TN_CLIPS));
    chunk->dirty = (chunk->dirty & ~TN_PATH_SETTLE) | TN_PATH_DRAW;
    chunk->pending = anchors_moved ? UINT64_MAX : chunk->pending;
}

static void update_bounds(TnLayout *layout, TnNode *node, TnBox children, uint32_t child_traits) {
    bool child_escapes = child_traits & TN_ESCAPES;
    TnBox own = node->graphic ? tn_graphic_bounds(layout->graphics, node) : TN_EMPTY_BOX;
    const TnGraphicClass *graphic = node->graphic ? tn_graphic_class(node) : NULL;
    tn_set_trait(&node->traits, TN_OVERFLOWS,
                 graphic && graphic->overflows && graphic->overflows(node));
    if (node->graphic && node->graphic->raycast_target) {
        TnBox target = tn_hit_box(node);
        own = tn_box_is_empty(target) ? own : tn_box_union(own, target);
    }
    node->bounds = tn_join_bounds(node, own, children, child_escapes);
    if (tn_has(node, TN_COMPONENT_LAYER)) {
        node->bounds = tn_layer_bounds(tn_component(node, TN_COMPONENT_LAYER), node->bounds);
    }

    // What leaves the plane is not held by the bounds of the masks above, though they do clip it.
    bool is_tilted = tn_is_tilted(node);
    bool escapes = is_tilted || tn_sorts_alone(node) || (node->graphic && !node->graphic->maskable);
    tn_set_trait(&node->traits, TN_ESCAPES, escapes || child_escapes);
    tn_set_trait(&node->traits, TN_HOLDS_ESCAPES, child_escapes);
    tn_set_trait(&node->traits, TN_CLIPS,
                 tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_is_mask(node) ||
                     (child_traits & TN_CLIPS));
    tn_set_trait(&node->traits, TN_TRANSFORMED, tn_is_transformed(node));
    if (node->traits & TN_TRANSFORMED) {
        TnAffine about_pivot = tn_node_affine(node);
        about_pivot.tx = about_pivot.ty = 0;
        // A descendant may be turned back, and reach further than this plane shows.
        node->bounds =
            is_tilted && child_escapes ? TN_BOUNDLESS : tn_affine_box(&about_pivot, node->bounds);
    }
    if (node->chunks) {
        node->bounds = tn_box_allow_for_rounding(node->bounds);
    }
}

// The properties of a pose in 3D dirty no more than this. To the tilted nodes below, it is a move.
static bool has_new_pose(const TnNode *node) {
    return TN_HAS_SPACES && (node->dirty & (TN_DIRTY_BOUNDS | TN_DIRTY_POSITION)) &&
           (tn_is_root(node)
                ? tn_canvas_of(node)->render_mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
                : tn_is_tilted(node));
}

// The parent is final by now, and so is the node itself if it is a member of the parent's group.
static void settle(TnLayout *layout, TnNode *node) {
    if (!(node->traits & TN_MEMBER)) {
        if (node->dirty & (TN_DIRTY_RECT | TN_PATH_LAYOUT)) {
            tn_solve(layout, node);
        }
        move_to(node, node->traits & (TN_FILLS | TN_DRIVEN) ? tn_overridden_position(layout, node)
                                                            : tn_anchored_position(node));
    } else if (node->is_shifted) {
        move_to(node, tn_placed_position(node));
    }
    bool anchors_moved = node->dirty & TN_DIRTY_CHILDREN;
    node->dirty |= anchors_moved ? TN_PATH_BELOW : 0;
    TnBox children = TN_EMPTY_BOX;
    uint32_t traits = 0;
    TN_FOR_CHUNKS(chunk, node) {
        if (anchors_moved || (chunk->dirty & TN_PATH_SETTLE)) {
            settle_chunk(layout, chunk, anchors_moved);
        }
        children = tn_box_union(children, chunk->bounds);
        traits |= chunk->traits;
    }
    update_bounds(layout, node, children, traits);
    if ((traits & TN_ESCAPES) && has_new_pose(node)) {
        node->dirty |= TN_DIRTY_MOVED;
    }
    tn_drop_hit_grid(node);
    node->dirty &= ~(SETTLED_FLAGS | TN_PATH_SETTLE);
}

void tn_layout_settle(TnLayout *layout, TnScene *scene) {
    tn_scaler_update(scene, &layout->display);
    if (!(scene->stage.dirty & TN_PATH_SETTLE)) {
        return;
    }
    layout->work->layout_passes++;
    layout->revision++;
    TN_FOR_CHILDREN (root, &scene->stage) {
        if (root->authored.active && (root->dirty & TN_PATH_SETTLE)) {
            tn_layout_enter_root(layout, root);
            settle(layout, root);
        }
    }
    scene->stage.dirty &= ~TN_PATH_SETTLE;
}

void tn_layout_settle_inactive(TnLayout *layout, TnNode *node) {
    if (tn_is_root(node)) {
        tn_layout_enter_root(layout, node);
    } else {
        tn_layout_settle_inactive(layout, node->parent);
    }
    if (!node->authored.active && (node->dirty & TN_PATH_SETTLE)) {
        settle(layout, node);
    }
}
