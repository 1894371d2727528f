#include "layout/layout.h"

#include "layout/anchors.h"
#include "layout/bounds.h"
#include "layout/scaler.h"
#include "layout/solver.h"
#include "layout/transform.h"
#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/extras.h"
#include "scene/scene.h"

enum {
    SETTLED_FLAGS = TN_DIRTY_RECT | TN_DIRTY_CHILDREN | TN_DIRTY_BOUNDS
};

static void settle(TnLayout *layout, TnNode *node);

void tn_layout_enter_root(TnLayout *layout, const TnNode *node) {
    const TnCanvas *canvas = tn_component(tn_root_of(node), TN_COMPONENT_CANVAS);
    layout->scale_factor = canvas->scale_factor;
    layout->is_in_world = canvas->render_mode == TN_RENDER_MODE_WORLD_SPACE;
    layout->graphics->reference_pixels_per_unit = canvas->reference_pixels_per_unit;
}

// A group places its members. The others hang from their anchors.
static void mark_anchored(TnChunk *chunk) {
    for (uint32_t index = 0; index < chunk->count; index++) {
        if (!(chunk->slots[index].traits & TN_MEMBER)) {
            chunk->slots[index].node->dirty |= TN_DIRTY_RECT | TN_PATH_SETTLE | TN_PATH_DRAW;
            chunk->masks[TN_TO_SETTLE] |= 1ULL << index;
            chunk->masks[TN_TO_DRAW] |= 1ULL << index;
        }
    }
}

static TN_NOINLINE void settle_chunk(TnLayout *layout, TnChunk *chunk, bool anchors_moved) {
    if (anchors_moved) {
        mark_anchored(chunk);
    }
    for (uint64_t mask = chunk->masks[TN_TO_SETTLE]; mask;) {
        TnSlot *slot = tn_take_slot(chunk, &mask);
        TnNode *child = slot->node;
        if ((child->traits & TN_ACTIVE) && (child->dirty & TN_PATH_SETTLE)) {
            settle(layout, child);
        }
        slot->traits = child->traits;
    }
    TnBox bounds = TN_EMPTY_BOX;
    uint32_t of_any = 0, of_all = TN_MEMBER;
    for (const TnSlot *slot = chunk->slots, *end = slot + chunk->count; slot < end; slot++) {
        const uint32_t traits = slot->traits;
        if (traits & TN_ACTIVE) {
            const TnPair position = tn_pair(slot->position);
            bounds = tn_box_union(bounds, slot->bounds + tn_box_between(position, position));
            of_any |= traits;
        }
        of_all &= traits;
    }
    chunk->bounds = bounds;
    chunk->traits = (chunk->traits & TN_SHOWN) | (of_any & TN_ESCAPES) | of_all;
    chunk->masks[TN_TO_SETTLE] = 0;
    chunk->has_stale_bounds = chunk->has_control_bounds = false;
}

// Also sets the traits that follow from what the subtree holds.
static TnBox find_bounds(TnLayout *layout, TnNode *node, TnBox children, bool child_escapes) {
    TnBox own = node->graphic ? tn_graphic_bounds(layout->graphics, node) : TN_EMPTY_BOX;
    const TnGraphicClass *graphic = node->graphic ? tn_graphic_class(node) : NULL;
    tn_set_trait(&node->traits, TN_OVERFLOWS,
                 graphic && graphic->overflows && graphic->overflows(node));
    if (node->graphic && node->graphic->raycast_target) {
        TnBox target = tn_hit_box(node);
        own = tn_box_is_empty(target) ? own : tn_box_union(own, target);
    }
    TnBox bounds = tn_join_bounds(node, own, children, child_escapes);
    if (tn_has(node, TN_COMPONENT_LAYER)) {
        bounds = tn_layer_bounds(tn_component(node, TN_COMPONENT_LAYER), bounds);
    }

    // What leaves the plane is not held by the bounds of the masks above, though they do clip it.
    bool is_tilted = tn_is_tilted(node);
    bool escapes = is_tilted || tn_sorts_alone(node) || (node->graphic && !node->graphic->maskable);
    tn_set_trait(&node->traits, TN_ESCAPES, escapes || child_escapes);
    tn_set_trait(&node->traits, TN_HOLDS_ESCAPES, child_escapes);
    tn_set_trait(&node->traits, TN_TRANSFORMED, tn_is_transformed(node));
    if (node->traits & TN_TRANSFORMED) {
        TnAffine about_pivot = tn_node_affine(node);
        about_pivot.tx = about_pivot.ty = 0;
        // A descendant may be turned back, and reach further than this plane shows.
        bounds = is_tilted && child_escapes ? TN_BOUNDLESS : tn_affine_box(&about_pivot, bounds);
    }
    return node->chunks ? tn_box_allow_for_rounding(bounds) : bounds;
}

// The properties of a pose in 3D dirty no more than this. To the tilted nodes below, it is a move.
static bool has_new_pose(const TnNode *node) {
    return TN_HAS_SPACES && (node->dirty & TN_DIRTY_BOUNDS) &&
           (tn_is_root(node)
                ? tn_canvas_of(node)->render_mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
                : tn_is_tilted(node));
}

// The parent is final by now, and so is the node itself if it is a member of the parent's group.
static void settle(TnLayout *layout, TnNode *node) {
    const bool is_member = node->traits & TN_MEMBER;
    if (!is_member && (node->dirty & (TN_DIRTY_RECT | TN_PATH_LAYOUT))) {
        tn_solve(layout, node);
    }
    if (!is_member || node->is_shifted) {
        tn_move_to(node, !is_member && (node->traits & (TN_FILLS | TN_DRIVEN))
                             ? tn_overridden_position(layout, node)
                             : tn_due_position(node));
    }
    bool anchors_moved = node->dirty & TN_DIRTY_CHILDREN;
    node->dirty |= anchors_moved ? TN_PATH_BELOW : 0;
    TnBox children = TN_EMPTY_BOX;
    uint32_t traits = 0;
    TN_FOR_CHUNKS(chunk, node) {
        if (chunk->masks[TN_TO_SETTLE] || chunk->has_stale_bounds ||
            (anchors_moved && !(chunk->traits & TN_MEMBER))) {
            settle_chunk(layout, chunk, anchors_moved);
        }
        children = tn_box_union(children, tn_chunk_bounds(chunk));
        traits |= chunk->traits;
    }
    tn_slot_of(node)->bounds = find_bounds(layout, node, children, traits & TN_ESCAPES);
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
    // Even if it is clean, its chunk may have been shifted.
    if (!node->authored.active) {
        settle(layout, node);
    }
}
