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

// stbtt_Rasterize with y down, which would write to a block that it had failed to allocate.
void tn_stb_rasterize(stbtt__bitmap *bitmap, stbtt_vertex *vertices, int count, float scale,
                      float shift_x, int top);

// Points `info` at the parts of a CFF table. stbtt_InitFont would take that to be 512 MB long.
bool tn_stb_open_cff(stbtt_fontinfo *info, TnBytes cff);

// Whether a CFF glyph is done in a bounded time. Subroutines can multiply one another's calls.
bool tn_stb_charstring_ends(const stbtt_fontinfo *info, int glyph);

// stbtt_GetGlyphShape, which would write a CFF glyph's vertices without checking its allocation.
int tn_stb_glyph_shape(const stbtt_fontinfo *info, int glyph, stbtt_vertex **vertices);
