// The glyphs that have a place in the atlas, each at one size in texels.
#pragma once

#include "assets/glyph_shelves.h"
#include "base/geometry.h"
#include "tenter.h"

enum {
    TN_SIZE_STEPS = 4,  // sizes are rounded to a quarter of a pixel
    TN_GLYPH_PHASES = 4 // and a pen position likewise
};

typedef struct TnFace TnFace;

typedef struct TnGlyphKey {
    TnFace *face; // NULL for a cluster that the host draws
    uint32_t glyph;
    uint32_t size : 16;       // in steps
    uint32_t phase : 2;       // how far the pen is past a whole pixel
    uint32_t synthesized : 2; // a TnFontStyle
    uint32_t spread : 12;     // how many texels a distance field reaches; 0 for a bitmap
} TnGlyphKey;

typedef struct TnAtlasGlyph {
    TnGlyphKey key;
    // Its region from the pen, with y down. That includes a clear frame one texel wide.
    int16_t left, top;
    uint16_t width, height; // 0 for a glyph with no ink
    TnAtlasSpot spot;
    uint32_t previous; // one more than the index of the glyph before it on its shelf, or 0
    // The same again, in the form that a quad takes: from the pen with y up, and in half texels.
    TnBox box;
    uint16_t corners[4];
} TnAtlasGlyph;

typedef struct TnGlyphCache {
    TN_ARRAY(TnAtlasGlyph) glyphs;
    TnShelves shelves;
    uint32_t *slots; // open addressing: one more than an index into `glyphs`, or 0
    uint32_t slot_count;
    uint32_t uploaded_count; // the back end has drawn this many into the atlas
    uint32_t pages_needed;   // by the visible text alone, when last counted
    bool is_fresh;           // cleared, and not counted since
} TnGlyphCache;

struct TnAssets;

// NULL if it has not been added. The result is valid until another is.
const TnAtlasGlyph *tn_glyph_cache_find(const TnGlyphCache *cache, TnGlyphKey key);

// Gives a new glyph a place in the atlas.
TnError tn_glyph_cache_add(struct TnAssets *assets, TnGlyphKey key);

// Call before a frame's meshes are built. It empties the cache once that holds much more than the
// visible text needs, and then gives true: every text mesh must be rebuilt.
bool tn_glyph_cache_trim(struct TnAssets *assets);

// Every text mesh must then be rebuilt.
void tn_glyph_cache_clear(struct TnAssets *assets);

// Counts all that it now holds as needed.
void tn_glyph_cache_keep(struct TnAssets *assets);

void tn_glyph_cache_free(struct TnAssets *assets);
