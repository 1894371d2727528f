// A node's offset and glide are added to its position as layout writes it, so that later stages
// need know nothing of them.
#pragma once

#include "scene/node.h"

// Where layout has put the pivot, before any shift.
static inline TnPair tn_placed_position(const TnNode *node) {
    return tn_pair(node->is_shifted ? node->extras->shift.placed : node->position);
}

// Notes a new place, and gives the position that it leads to.
static inline TnPair tn_shift_from(TnShift *shift, TnPair place) {
    memcpy(shift->placed, &place, sizeof place);
    return place + tn_pair(shift->offset) + tn_pair(shift->glide);
}

// For a group that places a shifted member. The position follows as the member is settled.
void tn_place_shifted(TnNode *node, int axis, double place);
