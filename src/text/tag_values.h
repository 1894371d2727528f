// The words and values inside a rich text tag.
#pragma once

#include "text/glyphs.h"

typedef struct TnSlice {
    const char *start;
    uint32_t length;
} TnSlice;

static inline TnSlice tn_slice_from(TnSlice slice, uint32_t at) {
    return (TnSlice){slice.start + at, slice.length - at};
}

TnSlice tn_unquote(TnSlice value);

// Its index among lower-case words that each end in '|', in either case. Their count if it is none.
uint32_t tn_find_word(const char *words, TnSlice word);

// Hexadecimal, or one of the names that uGUI knows, as RGBA bytes.
bool tn_parse_color(TnSlice value, TnColorNames names, uint32_t *color);

// '#' and two hexadecimal digits.
bool tn_parse_alpha(TnSlice value, uint32_t *alpha);

// 20, 20px, -4, 150% or 1.5em.
bool tn_parse_length(TnSlice value, double font_size, TnTagLength *length);

// 20, 20px, +4, -4, 150% or 1.5em, as a multiple of the font size.
bool tn_parse_size(TnSlice value, double font_size, float *scale);
