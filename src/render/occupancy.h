// A bounded set of boxes that answers whether another box overlaps any of them.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum {
    TN_BOXES_PER_CLUMP = 16,
    TN_MOST_CLUMPS = 32
};

// Siblings tend to be neighbours, so the bounds of 16 in a row rule most of them out at once.
typedef struct TnOccupancy {
    uint32_t count;
    TnBox clumps[TN_MOST_CLUMPS];
    TnBox boxes[TN_MOST_CLUMPS * TN_BOXES_PER_CLUMP];
} TnOccupancy;

static inline bool tn_occupancy_is_full(const TnOccupancy *set) {
    return set->count == TN_MOST_CLUMPS * TN_BOXES_PER_CLUMP;
}

static inline void tn_occupancy_add(TnOccupancy *set, TnBox box) {
    if (!tn_occupancy_is_full(set)) {
        TnBox *clump = &set->clumps[set->count / TN_BOXES_PER_CLUMP];
        *clump = set->count % TN_BOXES_PER_CLUMP ? tn_box_union(*clump, box) : box;
        set->boxes[set->count++] = box;
    }
}

// A full set has lost track, and overlaps everything.
static inline bool tn_occupancy_overlaps(const TnOccupancy *set, TnBox box) {
    if (tn_occupancy_is_full(set)) {
        return true;
    }
    for (uint32_t start = 0; start < set->count; start += TN_BOXES_PER_CLUMP) {
        if (!tn_box_overlaps(set->clumps[start / TN_BOXES_PER_CLUMP], box)) {
            continue;
        }
        for (uint32_t index = start; index < start + TN_BOXES_PER_CLUMP && index < set->count;
             index++) {
            if (tn_box_overlaps(set->boxes[index], box)) {
                return true;
            }
        }
    }
    return false;
}
