// Turns a picture's coverage into the signed distance of each texel from its edge.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct TnCoverage {
    uint8_t *pixels; // clear along its sides
    int width, height;
} TnCoverage;

// Writes one texel for each `oversampling` by `oversampling` pixels. The mean of a texel's bytes
// runs from 0 at `spread` texels outside to 255 as far inside. False when memory runs out.
bool tn_distance_field(const TnCoverage *coverage, int oversampling, int spread, uint32_t *texels);
