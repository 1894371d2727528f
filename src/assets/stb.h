#pragma once

#include "assets/font_bytes.h"

#include <stdbool.h>
#include <stddef.h>

// stb_truetype takes a glyph that it has no memory for to be blank. To tell the two apart, compare
// the count of failures before and after a call.
void *tn_stb_allocate(size_t size);
uint32_t tn_stb_failures(void);

// These come after the above, which their code calls.
#include <stb_rect_pack.h>
#include <stb_truetype.h>

// stbtt_InitFont, but held inside the CFF table if the font has one. Its other tables must be
// whole.
bool tn_stb_open_font(stbtt_fontinfo *info, const uint8_t *file, uint32_t start, TnBytes cff);
