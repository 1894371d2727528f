#pragma once

#include "base/geometry.h"

#include <stdint.h>

// What a node takes from its ancestors, besides its map to pixels. It is worked out on the way down
// and never stored, so a change high in the tree costs nothing for what is out of sight.
//
// Inside a group, pixels are those that the group was placed with.
typedef struct TnInherited {
    TnBox clip_box, open_box;    // what can be seen, with the masks above and without them
    uint32_t clip_row, open_row; // likewise
    uint32_t space_row;          // 0 on the target itself
    struct TnGroup *group;
    const struct TnLayerScope *layer; // in which it is painted
    float alpha;                      // apart from the group's
    bool has_own_alpha;               // the group's does not apply
    bool pixel_perfect;
    bool is_off_grid;    // the space's pixels are not the target's
    bool is_transformed; // it or an ancestor in its space is scaled or turned
    bool is_slanted;     // by other than a right angle
} TnInherited;

// How much of a subtree has to be placed again.
typedef enum TnRepaint {
    TN_REPAINT_NONE,
    TN_REPAINT_POSE, // its place, alpha or clip has changed, which a group or layer can absorb
    TN_REPAINT_ALL,
} TnRepaint;
