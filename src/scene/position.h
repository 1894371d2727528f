// A node that only moves is not laid out again. Its slot is written at once, and the next frame
// reads no more than that slot.
#pragma once

#include "scene/dirty.h"

// Where the pivot lies with an anchoredPosition of 0, from the parent's pivot.
static TN_INLINE TnPair tn_anchor_point(const TnNode *node, TnPair min, TnPair max) {
    const TnNode *parent = node->parent;
    TnPair share = min + (max - min) * tn_pair(node->authored.pivot);
    return tn_pair(parent->size) * (share - tn_pair(parent->authored.pivot));
}

// Where layout has put the pivot, before any shift.
static inline TnPair tn_placed_position(const TnNode *node) {
    return node->is_shifted ? tn_pair(node->extras->shift.placed) : tn_position(node);
}

// The same for a node that neither fills its parent nor is driven, as it should be now.
static TN_HOT TnPair tn_due_position(const TnNode *node) {
    const TnRectTransform *rect = &node->authored;
    return node->traits & TN_MEMBER
               ? tn_placed_position(node)
               : tn_anchor_point(node, tn_pair(rect->anchor_min), tn_pair(rect->anchor_max)) +
                     tn_pair(rect->anchored_position);
}

// Call when something in the chunk has moved.
static TN_INLINE void tn_mark_chunk(TnChunk *chunk) {
    if (!chunk->has_stale_bounds) {
        chunk->has_stale_bounds = true;
        tn_mark_simply(tn_chunk_first(chunk)->parent, TN_PATH_BELOW);
    }
}

// The node's offset and glide are added here, so that later stages need know nothing of them.
static TN_HOT void tn_move_to(TnNode *node, TnPair position) {
    if (node->is_shifted) {
        TnShift *shift = &node->extras->shift;
        tn_store_pair(shift->placed, position);
        position = position + tn_pair(shift->offset) + tn_pair(shift->glide);
    }
    TnChunk *chunk = node->chunk;
    TnSlot *slot = &chunk->slots[node->slot];
    const TnPair old = tn_slot_position(chunk, slot);
    if (position[TN_X] != old[TN_X] || position[TN_Y] != old[TN_Y]) {
        if (tn_has_origin(chunk)) {
            tn_chunk_apply_origin(chunk);
        }
        tn_store_pair(slot->position, position);
        chunk->masks[TN_TO_MOVE] |= 1ULL << node->slot;
        tn_mark_chunk(chunk);
    }
}

// Call after a change of the node's anchoredPosition, offset or glide.
static TN_HOT void tn_reposition(TnNode *node) {
    if ((node->traits & (TN_FILLS | TN_DRIVEN)) || (node->dirty & TN_PATH_SETTLE)) {
        tn_mark_simply(node, TN_DIRTY_BOUNDS);
    } else {
        tn_move_to(node, tn_due_position(node));
    }
}
