#include "scene/chunk.h"

// Both the bounds and the origin may be far larger than their sum, and are rounded accordingly.
TnBox tn_chunk_shifted_bounds(const TnChunk *chunk) {
    const TnPair origin = tn_pair(chunk->origin);
    return tn_box_allow_for_rounding(chunk->bounds) +
           tn_box_allow_for_rounding(tn_box_between(origin, origin));
}

void tn_chunk_apply_origin(TnChunk *chunk) {
    for (TnSlot *slot = chunk->slots; slot < chunk->slots + chunk->count; slot++) {
        const TnPair position = tn_slot_position(chunk, slot);
        tn_store_pair(slot->position, position);
    }
    chunk->origin[TN_X] = chunk->origin[TN_Y] = 0;
    chunk->has_origin = false;
}
