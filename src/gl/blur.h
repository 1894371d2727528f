// Gaussian blurs. A wide one is done on a smaller copy, so none takes more than 13 reads a pixel.
#pragma once

#include "gl/backend.h"
#include "render/offscreen.h"

typedef struct TnBlurred {
    const TnScratch *scratch;
    TnBox box;
    float map[4]; // a scale for each axis and an offset, from the original's pixels to its own
} TnBlurred;

// Blurs what a layer has painted on the surface, and puts its shadow under it.
void tn_gl_filter(TnGl *gl, const TnSurface *surface, const TnFilters *filters);

// Blurs what the surface holds under a layer.
TnBlurred tn_gl_blur_backdrop(TnGl *gl, const TnSurface *surface, const TnOffscreen *layer);
