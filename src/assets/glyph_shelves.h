// Glyphs are packed left to right on shelves, which are regions of the atlas. So the new glyphs of
// a shelf make one rectangle, which is uploaded in one call.
#pragma once

#include "assets/atlas.h"
#include "base/array.h"

typedef struct TnShelf {
    TnAtlasSpot spot;
    bool is_from_host; // the host draws and uploads its glyphs
    uint16_t width, height;
    uint16_t used; // texels of its width
    uint32_t last; // one more than the index of its latest glyph in the cache, or 0
} TnShelf;

typedef TN_ARRAY(TnShelf) TnShelves;

// A shelf with room for the glyph, valid until the next call. NULL when the atlas or memory is
// full.
TnShelf *tn_shelf_for(TnShelves *shelves, TnAtlas *atlas, int width, int height, bool is_from_host);

// Gives their regions back to the atlas.
void tn_shelves_clear(TnShelves *shelves, TnAtlas *atlas);
