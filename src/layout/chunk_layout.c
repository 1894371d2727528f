#include "layout/chunk_layout.h"

#include <stdlib.h>

enum {
    FEWEST_CHILDREN = 2 * TN_CHUNK_SIZE
};

double tn_rounder_of(const TnNode *node) {
    uint32_t children = 0;
    for (const TnChunk *chunk = node->chunks; chunk && children < FEWEST_CHILDREN;
         chunk = chunk->next) {
        children += chunk->count;
    }
    return children < FEWEST_CHILDREN ? 0 : 0x1.8p26;
}

bool tn_cache_chunk(TnChunk *chunk, int part) {
    chunk->layout = chunk->layout ? chunk->layout : malloc(sizeof *chunk->layout);
    chunk->cached |= chunk->layout ? part : 0;
    return chunk->layout;
}

bool tn_shift_chunk(TnChunk *chunk, int axis, const TnSharing *sharing, double *start) {
    TnChunkPlaces *places =
        chunk->cached & TN_CACHED_PLACES << axis ? &chunk->layout->places[axis] : NULL;
    if (!places || places->sharing.room != sharing->room ||
        places->sharing.growth.growers != sharing->growth.growers ||
        places->sharing.growth.others != sharing->growth.others) {
        return false;
    }
    if (places->start != *start) {
        chunk->origin[axis] += *start - places->start;
        places->start = *start;
        chunk->has_origin = true;
        chunk->has_control_bounds = false;
        chunk->masks[TN_TO_MOVE] = tn_all_slots(chunk);
        tn_chunk_first(chunk)->parent->dirty |= TN_PATH_BELOW;
    }
    *start += places->length;
    return true;
}
