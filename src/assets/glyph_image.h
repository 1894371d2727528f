// The texels of a glyph, as a bitmap or a distance field.
#pragma once

#include "assets/glyph_cache.h"
#include "base/text_host.h"

// Everything but its spot.
TnAtlasGlyph tn_glyph_measure(const TnTextHost *host, TnGlyphKey key);

// Writes width x height texels. A bitmap of a cluster is not drawn here: the host uploads that
// itself, since some browsers spoil the pixels that are read from a canvas. False when memory runs
// out.
bool tn_glyph_draw(const TnTextHost *host, const TnAtlasGlyph *glyph, uint32_t *texels);

static inline float tn_glyph_size(TnGlyphKey key) {
    return (float)key.size / TN_SIZE_STEPS;
}

// From the left of its region.
static inline float tn_glyph_pen(const TnAtlasGlyph *glyph) {
    return (float)glyph->key.phase / TN_GLYPH_PHASES - (float)glyph->left;
}
