#pragma once

#include <stdbool.h>
#include <stdint.h>

// How something that is set on whole pixels has been moving. See render/glide.h.
typedef struct TnGlide {
    float origin[2];   // in pixels
    uint32_t moved_in; // the frame
    bool was_slow, glides;
} TnGlide;
