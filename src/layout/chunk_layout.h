// A long row or column caches each chunk's totals, and how the chunk was arranged. When one member
// changes, only its own chunk is measured and arranged again. The others are shifted whole.
//
// How siblings fall into chunks depends on past edits, and layout must not. So such a group rounds
// each length to a multiple of 2^-26, and those add up exactly in any order.
#pragma once

#include "layout/flex.h"

// The bits of TnChunk.cached. Each is shifted left by the axis.
enum {
    TN_CACHED_TOTALS = 1 << 0,
    TN_CACHED_PLACES = 1 << 2,
};

typedef struct TnSizes {
    double min, preferred, flexible;
} TnSizes;

typedef struct TnChunkTotals {
    TnSizes sizes;
    bool has_members;
} TnChunkTotals;

// All that a member's cell depends on, besides the member and the group's settings.
typedef struct TnSharing {
    TnGrowth growth;
    double room; // along the line, for each share of flexible size; across it, the group's size
} TnSharing;

typedef struct TnChunkPlaces {
    TnSharing sharing;
    double start, length; // along the axis of the group's own space
} TnChunkPlaces;

typedef struct TnChunkLayout {
    TnChunkTotals totals[2];
    TnChunkPlaces places[2];
} TnChunkLayout;

static inline uint8_t tn_cached_along(int axis) {
    return (uint8_t)((TN_CACHED_TOTALS | TN_CACHED_PLACES) << axis);
}

// 0 unless the node has enough children to be worth a cache.
double tn_rounder_of(const TnNode *node);

static TN_INLINE double tn_summable(double length, double rounder) {
    return TN_HAS_LARGE_SCENES ? length + rounder - rounder : length;
}

// Whether its position may be shifted with its chunk's.
static inline bool tn_follows_chunk(const TnNode *node) {
    return !node->is_shifted && ((node->traits & TN_MEMBER) || !(node->traits & TN_ACTIVE));
}

// Notes that the caller is about to write a part of its cache. False when memory runs out.
bool tn_cache_chunk(TnChunk *chunk, int part);

// If the chunk was arranged with this sharing, moves it to `start`, and advances that past it.
bool tn_shift_chunk(TnChunk *chunk, int axis, const TnSharing *sharing, double *start);
