// stb_truetype trusts a TrueType glyph's data, so each is walked here first.
#pragma once

#include "assets/font_bytes.h"

#include <stdbool.h>

typedef struct TnGlyphTables {
    TnBytes glyf, loca;
    uint32_t count;
    bool has_long_offsets;
} TnGlyphTables;

bool tn_glyph_is_valid(const TnGlyphTables *tables, uint32_t glyph);

// False if a glyph is damaged. Glyphs can share costly parts, so it may stop before the last.
// Sets `needs_browser` if stb_truetype would draw any of them wrongly.
bool tn_glyph_tables_are_valid(const TnGlyphTables *tables, bool *needs_browser);
