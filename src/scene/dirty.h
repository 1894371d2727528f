// Dirty tracking. A change flags its node and leaves a dirty path up to the stage; each pass
// follows only its own dirty path, and clears it.
#pragma once

#include "scene/node.h"

// Work that is due on a node. These are stored in its `dirty`, and the pass that does the work
// clears them.
typedef enum TnDirty {
    TN_DIRTY_COLOR = 1 << 0,     // of its graphic
    TN_DIRTY_RECT = 1 << 1,      // its size may change
    TN_DIRTY_MEASURE_X = 1 << 2, // its layout sizes may change
    TN_DIRTY_MEASURE_Y = 1 << 3,
    TN_DIRTY_ARRANGE_X = 1 << 4, // its group must place its members again
    TN_DIRTY_ARRANGE_Y = 1 << 5,
    TN_DIRTY_CHILDREN = 1 << 6, // its children's anchors point elsewhere
    TN_DIRTY_SCALER = 1 << 7,
    TN_DIRTY_BOUNDS = 1 << 8,
    TN_DIRTY_MESH = 1 << 9,
    TN_DIRTY_PAINT = 1 << 10,   // it and its descendants must be placed again
    TN_DIRTY_ORDER = 1 << 11,   // the draw list must be collected again
    TN_DIRTY_SIZE = 1 << 12,    // layout gave it another size
    TN_DIRTY_MOVED = 1 << 13,   // it has another position; set from its chunk's mask as it is drawn
    TN_DIRTY_POSE = 1 << 14,    // it was scaled, turned or faded as a whole
    TN_DIRTY_GROUP_X = 1 << 21, // its group cannot trust what it knows of any member
    TN_DIRTY_GROUP_Y = 1 << 22,
    TN_DIRTY_CONTROL = 1 << 15,  // its controls must be brought in line with their properties
    TN_DIRTY_CONTROLS = 1 << 16, // and so must those of its descendants

    TN_DIRTY_MEASURE = TN_DIRTY_MEASURE_X | TN_DIRTY_MEASURE_Y,
    TN_DIRTY_ARRANGE = TN_DIRTY_ARRANGE_X | TN_DIRTY_ARRANGE_Y,
    TN_DIRTY_GROUP = TN_DIRTY_GROUP_X | TN_DIRTY_GROUP_Y,
    TN_DIRTY_SHAPE = TN_DIRTY_COLOR | TN_DIRTY_MESH | TN_DIRTY_SIZE,
    TN_DIRTY_LAYOUT = TN_DIRTY_RECT | TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE,
    TN_DIRTY_ALL = (TN_DIRTY_SIZE << 1) - 1,
} TnDirty;

// The dirty paths, one for each pass. A node has one in its `dirty`, and a bit in its chunk's mask,
// if that pass has work in its subtree.
typedef enum TnDirtyPath {
    TN_PATH_LAYOUT = 1 << 17, // goes up through members only, to the top of their groups
    TN_PATH_SETTLE = 1 << 18,
    TN_PATH_DRAW = 1 << 19,
    TN_PATH_BELOW = 1 << 20, // some path goes on to a child
} TnDirtyPath;

// Changes whose effect depends on the node. tn_mark turns them into flags at once, and never
// stores them.
typedef enum TnChange {
    TN_CHANGE_SLOT = 1 << 24,     // something that its parent's group reads
    TN_CHANGE_SCALE = 1 << 25,    // the same, if that group counts scale or rotation
    TN_CHANGE_TRAITS = 1 << 26,   // what the node caches of its components
    TN_CHANGE_INK = 1 << 27,      // what it shows, which its bounds follow if it has TN_OVERFLOWS
    TN_CHANGE_POSITION = 1 << 28, // its anchoredPosition or offset
    // The arranging that is marked with this is due to members whose chunks have
    // dropped what they had cached. Any other sets TN_DIRTY_GROUP.
    TN_CHANGE_KEEPS_GROUP = 1 << 29,
    TN_CHANGE_MEMBERS = TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE | TN_CHANGE_KEEPS_GROUP,
} TnChange;

static inline uint32_t tn_dirty_measure(int axis) {
    return (uint32_t)TN_DIRTY_MEASURE_X << axis;
}

static inline uint32_t tn_dirty_arrange(int axis) {
    return (uint32_t)TN_DIRTY_ARRANGE_X << axis;
}

static inline uint32_t tn_dirty_group(int axis) {
    return (uint32_t)TN_DIRTY_GROUP_X << axis;
}

// Sets `path` on the node and its ancestors, up to the first that has it.
static TN_INLINE void tn_mark_path(TnNode *node, uint32_t path) {
    while ((node->dirty & path) != path) {
        node->dirty |= path;
        if (!node->parent) {
            return;
        }
        if (path & TN_PATH_SETTLE) {
            node->chunk->masks[TN_TO_SETTLE] |= 1ULL << node->slot;
        }
        node->chunk->masks[TN_TO_DRAW] |= 1ULL << node->slot;
        node = node->parent;
        node->dirty |= TN_PATH_BELOW;
    }
}

static inline void tn_mark_layout_path(TnNode *node) {
    for (; !(node->dirty & TN_PATH_LAYOUT); node = node->parent) {
        node->dirty |= TN_PATH_LAYOUT;
        if (!(node->traits & TN_MEMBER)) {
            return;
        }
        node->chunk->masks[TN_TO_LAY_OUT] |= 1ULL << node->slot;
    }
}

// For flags that call for no group to be arranged.
void tn_mark_simply(TnNode *node, uint32_t flags);

// `flags` are of TnDirty and TnChange.
void tn_mark(TnNode *node, uint32_t flags);

// Whether its parent's layout group places it, or would if it were active.
bool tn_is_member_while_active(const TnNode *node);

// Has its parent's group look at the member again.
void tn_mark_member(TnNode *member);

void tn_mark_subtree(TnNode *node, uint32_t flags);

// Carries the dirty paths of a node that has just joined its parent up through its new ancestors.
void tn_mark_attached(TnNode *node);
