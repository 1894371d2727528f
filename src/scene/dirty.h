// Dirty tracking. A change flags its node and leaves a dirty path up to the stage; each pass
// follows only its own dirty path, and clears it.
#pragma once

#include "scene/node.h"

// Work that is due on a node. These are stored in its `dirty`, and the pass that does the work
// clears them.
typedef enum TnDirty {
    TN_DIRTY_POSITION = 1 << 0,  // only anchoredPosition changed
    TN_DIRTY_RECT = 1 << 1,      // its size may change
    TN_DIRTY_MEASURE_X = 1 << 2, // its layout sizes may change
    TN_DIRTY_MEASURE_Y = 1 << 3,
    TN_DIRTY_ARRANGE_X = 1 << 4, // its group must place its members again
    TN_DIRTY_ARRANGE_Y = 1 << 5,
    TN_DIRTY_CHILDREN = 1 << 6, // its children's anchors point elsewhere
    TN_DIRTY_SCALER = 1 << 7,
    TN_DIRTY_BOUNDS = 1 << 8,
    TN_DIRTY_MESH = 1 << 9,
    TN_DIRTY_PAINT = 1 << 10,    // it and its descendants must be placed again
    TN_DIRTY_ORDER = 1 << 11,    // the draw list must be collected again
    TN_DIRTY_SIZE = 1 << 12,     // layout gave it another size
    TN_DIRTY_MOVED = 1 << 13,    // layout gave it another position
    TN_DIRTY_POSE = 1 << 14,     // it was scaled, turned or faded as a whole
    TN_DIRTY_CONTROL = 1 << 15,  // its controls must be brought in line with their properties
    TN_DIRTY_CONTROLS = 1 << 16, // and so must those of its descendants

    TN_DIRTY_MEASURE = TN_DIRTY_MEASURE_X | TN_DIRTY_MEASURE_Y,
    TN_DIRTY_ARRANGE = TN_DIRTY_ARRANGE_X | TN_DIRTY_ARRANGE_Y,
    TN_DIRTY_SHAPE = TN_DIRTY_MESH | TN_DIRTY_SIZE,
    TN_DIRTY_LAYOUT = TN_DIRTY_RECT | TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE,
    TN_DIRTY_ALL = (TN_DIRTY_SIZE << 1) - 1,
} TnDirty;

// The dirty paths, one for each pass. A node or chunk has one in its `dirty` if that pass has work
// in its subtree.
typedef enum TnDirtyPath {
    TN_PATH_LAYOUT = 1 << 17, // goes up through members only, to the top of their groups
    TN_PATH_SETTLE = 1 << 18,
    TN_PATH_DRAW = 1 << 19,
    TN_PATH_BELOW = 1 << 20, // some path goes on to a child
} TnDirtyPath;

// Changes whose effect depends on the node. tn_mark turns them into flags at once, and never
// stores them.
typedef enum TnChange {
    TN_CHANGE_SLOT = 1 << 24,   // something that its parent's group reads
    TN_CHANGE_SCALE = 1 << 25,  // the same, if that group counts scale or rotation
    TN_CHANGE_TRAITS = 1 << 26, // what the node caches of its components
    TN_CHANGE_INK = 1 << 27,    // what it shows, which its bounds follow if it has TN_OVERFLOWS
} TnChange;

static inline uint32_t tn_dirty_measure(int axis) {
    return (uint32_t)TN_DIRTY_MEASURE_X << axis;
}

static inline uint32_t tn_dirty_arrange(int axis) {
    return (uint32_t)TN_DIRTY_ARRANGE_X << axis;
}

// Sets `path` on the node and its ancestors, up to the first that has it.
static inline void tn_mark_path(TnNode *node, uint32_t path) {
    while ((node->dirty & path) != path) {
        node->dirty |= path;
        if (!node->parent) {
            return;
        }
        node->chunk->dirty |= path;
        node->chunk->pending |= 1ULL << node->slot;
        node = node->parent;
        node->dirty |= TN_PATH_BELOW;
    }
}

// For flags that call for no group to be arranged.
static inline void tn_mark_simply(TnNode *node, uint32_t flags) {
    node->dirty |= flags;
    tn_mark_path(node, TN_PATH_SETTLE | TN_PATH_DRAW);
}

// `flags` are of TnDirty and TnChange.
void tn_mark(TnNode *node, uint32_t flags);

void tn_mark_subtree(TnNode *node, uint32_t flags);

// Carries the dirty paths of a node that has just joined its parent up through its new ancestors.
void tn_mark_attached(TnNode *node);
