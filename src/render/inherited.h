#pragma once

#include "base/geometry.h"

#include <stdint.h>

// What a node takes from its ancestors, besides its map to the display. It is worked out on the way
// down and never stored, so a change high in the tree costs nothing for what is out of sight.
typedef struct TnInherited {
    TnBox clip_box;    // in device pixels; the screen where nothing clips
    uint32_t clip_row; // 0 where nothing clips
    float alpha;
    bool pixel_perfect;
    bool glides;
} TnInherited;
