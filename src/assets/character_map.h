// A font's cmap table.
#pragma once

#include "assets/font_bytes.h"

// The widest of its Unicode subtables, or nothing.
TnBytes tn_character_map_open(TnBytes cmap);

// 0 if the font lacks the code point.
uint32_t tn_character_map_glyph(TnBytes map, uint32_t code);
