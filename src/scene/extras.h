// The parts of a node that input, controls and tweens add to it.
#pragma once

#include "scene/node.h"

#include <stdlib.h>

#define TN_UNDRIVEN ((TnAnchoring){{NAN, NAN}, {NAN, NAN}, {NAN, NAN}, {NAN, NAN}})

// NULL when memory runs out.
TnExtras *tn_extras_of(TnNode *node);

// Call it before changing the node's shift. False when memory runs out.
static inline bool tn_make_shiftable(TnNode *node) {
    if (!node->is_shifted && tn_extras_of(node)) {
        node->is_shifted = true;
        node->chunk->cached = 0;
        const TnPair position = tn_position(node);
        tn_store_pair(node->extras->shift.placed, position);
    }
    return node->is_shifted;
}

static inline void tn_drop_hit_grid(TnNode *node) {
    if (TN_HAS_LARGE_SCENES && node->extras) {
        free(node->extras->hit_grid);
        node->extras->hit_grid = NULL;
        node->extras->walked_steps = 0;
    }
}

// Overrides the authored values, except where `drive` has NaN. `driver` is the component that does.
void tn_drive(TnNode *node, const TnAnchoring *drive, const void *driver);

// The authored values under the driven ones.
TnAnchoring tn_anchoring_of(const TnNode *node);
