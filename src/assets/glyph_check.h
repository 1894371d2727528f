// stb_truetype trusts a TrueType glyph's data, so each is walked here first.
#pragma once

#include "assets/font_bytes.h"

#include <stdbool.h>

typedef struct TnGlyphTables {
    TnBytes glyf, loca;
    uint32_t count;
    bool has_long_offsets;
} TnGlyphTables;

// From best to worst.
typedef enum TnGlyphHealth {
    TN_GLYPH_SOUND,
    TN_GLYPH_UNREADABLE, // valid, but stb_truetype would misread it
    TN_GLYPH_DAMAGED,
} TnGlyphHealth;

TnGlyphHealth tn_glyph_health(const TnGlyphTables *tables, uint32_t glyph);
