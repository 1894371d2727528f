#pragma once

#include "assets/font_bytes.h"

#include <stb_rect_pack.h>
#include <stb_truetype.h>
#include <stdbool.h>

// stbtt_InitFont, but held inside the CFF table if the font has one. Its other tables must be
// whole.
bool tn_stb_open_font(stbtt_fontinfo *info, const uint8_t *file, uint32_t start, TnBytes cff);
