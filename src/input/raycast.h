// Hit tests. Layout must be settled.
#pragma once

#include "layout/layout.h"

typedef struct TnHit {
    TnNodeId node;
    int64_t order;     // of its canvas
    float distance;    // of its root
    uint32_t position; // in the order found, which is against the hierarchy
} TnHit;

typedef TN_ARRAY(TnHit) TnHits;

// Fills an empty list, topmost first, for the caller to free. It may run the user's filters and
// ray blocker.
void tn_find_hits(TnLayout *layout, TnScene *scene, const double point[2], TnHits *hits);

TnNodeId tn_find_hit(TnLayout *layout, TnScene *scene, const double point[2]);
