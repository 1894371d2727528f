// Up to 64 consecutive siblings. A chunk owns a flat array of what each pass reads of them, and a
// bitmask of those that each pass has work for. So a pass takes only the set bits, seldom reads a
// node that it has no work for, and skips a chunk that is clean or out of sight in one step.
#pragma once

#include "base/geometry.h"
#include "build.h"

typedef struct TnNode TnNode;

enum {
    TN_CHUNK_SIZE = 64
};

// Layout's results for one node. They never overwrite what was authored.
typedef struct TnSlot {
    double position[2]; // of the pivot, from the parent's pivot, less the chunk's `origin`
    TnBox bounds;       // of all that the subtree draws, from the pivot, along the parent's axes
    TnNode *node;
    uint32_t traits : 8;    // the node's first TnTrait flags, as it was last settled
    uint32_t leaf_row : 24; // its instance, if a move has nothing else to write; otherwise 0
} TnSlot;

// Each has a bit for every slot. The first three may have more bits than there is work.
typedef enum TnChunkMask {
    TN_TO_LAY_OUT, // the node is a member of the group, and has TN_PATH_LAYOUT
    TN_TO_SETTLE,  // it has TN_PATH_SETTLE
    TN_TO_DRAW,    // it has TN_PATH_DRAW
    TN_TO_MOVE,    // its position has changed since it was drawn
    TN_CHUNK_MASKS
} TnChunkMask;

typedef struct TnChunk {
    uint64_t masks[TN_CHUNK_MASKS];
    TnBox bounds; // of its active subtrees, less `origin`
    struct TnChunk *next;
    TnSlot *slots;
    uint16_t traits; // TN_ESCAPES and TN_SHOWN if any node may have them; TN_MEMBER if all do
    uint8_t count, capacity;
    bool has_stale_bounds; // so its parent has TN_PATH_SETTLE
    bool has_origin;
    bool has_control_bounds; // set by navigation; cleared when anything in it may have moved
    uint8_t contains;        // the TnContains flags of its nodes

    double origin[2]; // how far a long row or column has shifted it as a whole
    struct TnChunk *previous;
    struct TnChunkLayout *layout; // what such a group has cached for it
    TnBox control_bounds;         // of the controls in its subtrees, while it `has_control_bounds`
    uint8_t cached;               // which parts of `layout` still hold
} TnChunk;

static TN_INLINE uint64_t tn_all_slots(const TnChunk *chunk) {
    return UINT64_MAX >> (TN_CHUNK_SIZE - chunk->count);
}

// Takes the lowest bit out of a mask, which must not be 0, and gives its slot.
static TN_INLINE TnSlot *tn_take_slot(const TnChunk *chunk, uint64_t *mask) {
    TnSlot *slot = &chunk->slots[__builtin_ctzll(*mask)];
    *mask &= *mask - 1;
    return slot;
}

static inline TnNode *tn_chunk_first(const TnChunk *chunk) {
    return chunk->slots[0].node;
}

static inline TnNode *tn_chunk_last(const TnChunk *chunk) {
    return chunk->slots[chunk->count - 1].node;
}

static TN_INLINE bool tn_has_origin(const TnChunk *chunk) {
    return TN_HAS_LARGE_SCENES && chunk->has_origin;
}

// These three are in the parent's space.
static TN_INLINE TnPair tn_slot_position(const TnChunk *chunk, const TnSlot *slot) {
    const TnPair position = tn_pair(slot->position);
    return TN_HAS_LARGE_SCENES ? position + tn_pair(chunk->origin) : position;
}

static TN_INLINE TnBox tn_slot_bounds(const TnChunk *chunk, const TnSlot *slot) {
    const TnPair position = tn_slot_position(chunk, slot);
    return slot->bounds + tn_box_between(position, position);
}

TnBox tn_chunk_shifted_bounds(const TnChunk *chunk);

static TN_INLINE TnBox tn_chunk_bounds(const TnChunk *chunk) {
    return tn_has_origin(chunk) ? tn_chunk_shifted_bounds(chunk) : chunk->bounds;
}

// Adds the origin to each position, and sets it to 0. The bounds must then be made stale.
void tn_chunk_apply_origin(TnChunk *chunk);
