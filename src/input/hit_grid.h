// The spatial index of hit tests: a grid over the children of a node that has many.
//
// Layout drops it whenever they change. It is made again only once walking them has cost as much
// as making it will, so children that keep moving never pay for one.
#pragma once

#include "scene/node.h"

typedef struct TnGridEntry {
    TnBox bounds;
    const TnNode *node;
} TnGridEntry;

// Gives the children whose bounds may hold the point, the last child first. NULL without a grid.
const TnGridEntry *tn_hit_grid_find(const TnNode *node, const double point[2], uint32_t *count);

// Notes that a search has walked over this many chunks and children.
void tn_hit_grid_note_walk(TnNode *node, uint32_t steps);
