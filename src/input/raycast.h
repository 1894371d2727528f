// Hit tests. Layout must be settled.
#pragma once

#include "input/hit_filters.h"
#include "layout/layout.h"

// Fills an empty list, topmost first, for the caller to free. It may run the user's filters and
// ray blocker.
void tn_find_hits(TnLayout *layout, TnScene *scene, const double point[2], TnHits *hits);

TnNodeId tn_find_hit(TnLayout *layout, TnScene *scene, const double point[2]);
