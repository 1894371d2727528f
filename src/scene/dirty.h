// Dirty tracking. A change flags its node and leaves a trail up to the stage; each pass follows
// only its own trail, and clears it.
#pragma once

#include "scene/node.h"

typedef enum TnDirty {
    TN_DIRTY_POSITION = 1 << 0, // only anchoredPosition changed
    TN_DIRTY_RECT = 1 << 1,     // its size may change
    TN_DIRTY_OFFER_X = 1 << 2,  // what it asks for may change
    TN_DIRTY_OFFER_Y = 1 << 3,
    TN_DIRTY_ARRANGE_X = 1 << 4, // its group must place its members again
    TN_DIRTY_ARRANGE_Y = 1 << 5,
    TN_DIRTY_CHILDREN = 1 << 6, // its children's anchors point elsewhere
    TN_DIRTY_SCALER = 1 << 7,
    TN_DIRTY_BOUNDS = 1 << 8,
    TN_DIRTY_MESH = 1 << 9,
    TN_DIRTY_PAINT = 1 << 10, // it and its descendants must be placed again
    TN_DIRTY_ORDER = 1 << 11, // the draw list must be collected again
    TN_DIRTY_SIZE = 1 << 12,  // layout gave it another size

    // These are acted on at once and never stored.
    TN_DIRTY_SLOT = 1 << 25,   // its parent's group reads something that changed
    TN_DIRTY_SCALE = 1 << 13,  // the same, if that group counts scale or rotation
    TN_DIRTY_TRAITS = 1 << 14, // what the node caches of its components is stale

    // The trails.
    TN_PENDING_LAYOUT = 1 << 15, // runs up through members only, to the top of their groups
    TN_PENDING_SETTLE = 1 << 16,
    TN_PENDING_DRAW = 1 << 17,
    TN_PENDING_FEEDBACK = 1 << 18, // leads to widths that follow from heights; never cleared

    TN_PENDING_BELOW = 1 << 19, // some trail goes on to a child

    TN_DIRTY_MOVED = 1 << 20, // layout gave it another position
    TN_DIRTY_POSE = 1 << 28,  // it was scaled, turned or faded as a whole

    TN_DIRTY_CONTROL = 1 << 21,   // its controls must be brought in line with their properties
    TN_DIRTY_CONTROLS = 1 << 22,  // and so must those of its descendants
    TN_PENDING_CONTROL = 1 << 23, // leads to every control; never cleared

    TN_DIRTY_INK = 1 << 24, // not stored: TN_DIRTY_BOUNDS, if the node has TN_OVERFLOWS

    TN_KNOWS_CENTERS = 1 << 30, // on a run: set by navigation, and cleared whenever it is settled

    TN_DIRTY_OFFER = TN_DIRTY_OFFER_X | TN_DIRTY_OFFER_Y,
    TN_DIRTY_ARRANGE = TN_DIRTY_ARRANGE_X | TN_DIRTY_ARRANGE_Y,
    TN_DIRTY_SHAPE = TN_DIRTY_MESH | TN_DIRTY_SIZE,
    TN_DIRTY_LAYOUT = TN_DIRTY_RECT | TN_DIRTY_OFFER | TN_DIRTY_ARRANGE,
    TN_DIRTY_ALL = (TN_DIRTY_SIZE << 1) - 1,
} TnDirty;

static inline uint32_t tn_dirty_offer(int axis) {
    return (uint32_t)TN_DIRTY_OFFER_X << axis;
}

static inline uint32_t tn_dirty_arrange(int axis) {
    return (uint32_t)TN_DIRTY_ARRANGE_X << axis;
}

// Lays `trail` from the node up, as far as it is missing.
static inline void tn_lay_trail(TnNode *node, uint32_t trail) {
    while ((node->dirty & trail) != trail) {
        node->dirty |= trail;
        if (!node->parent) {
            return;
        }
        node->run->dirty |= trail;
        node->run->pending |= 1ULL << node->slot;
        node = node->parent;
        node->dirty |= TN_PENDING_BELOW;
    }
}

// For flags that call for no group to be arranged.
static inline void tn_mark_simply(TnNode *node, uint32_t flags) {
    node->dirty |= flags;
    tn_lay_trail(node, TN_PENDING_SETTLE | TN_PENDING_DRAW);
}

void tn_mark(TnNode *node, uint32_t flags);

void tn_mark_subtree(TnNode *node, uint32_t flags);

// Carries the trails of a node that has just joined its parent up through its new ancestors.
void tn_mark_attached(TnNode *node);
