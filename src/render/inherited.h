#pragma once

#include "base/geometry.h"

#include <stdint.h>

// What a node takes from its ancestors, besides its map to the display. It is worked out on the way
// down and never stored, so a change high in the tree costs nothing for what is out of sight.
typedef struct TnInherited {
    TnBox clip_box;     // in the space's pixels; the screen where nothing clips
    uint32_t clip_row;  // the space's own row where nothing clips
    uint32_t space_row; // 0 on the display
    float alpha;
    bool pixel_perfect;
    bool glides;
    bool is_off_grid; // the space's pixels are not the display's
} TnInherited;
