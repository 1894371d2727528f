// Turns a string into lines of positioned glyphs. Everything here is measured in ems.
#pragma once

#include "assets/font.h"
#include "base/utf8.h"

typedef enum TnGlyphSource {
    TN_FROM_FONT,
    TN_FROM_HOST,
    TN_FROM_HOST_IN_COLOR,
} TnGlyphSource;

// Spaces leave none.
typedef struct TnSetGlyph {
    float x; // of the pen, from the start of its line
    uint32_t id : 30;
    uint32_t source : 2;
} TnSetGlyph;

typedef struct TnLine {
    uint32_t end; // one past its last glyph; it starts where the line before ends
    float width;
} TnLine;

// Holds the latest result. One serves every text, so a text keeps nothing but its string.
typedef struct TnTypesetter {
    TN_ARRAY(TnSetGlyph) glyphs;
    TN_ARRAY(TnLine) lines; // at least one
    float width;            // of the widest line
} TnTypesetter;

// Stops after `most_lines`. False when memory runs out.
bool tn_typeset(TnTypesetter *typesetter, TnFont *font, const TnString *text, double wrap_width,
                uint32_t most_lines);

void tn_typesetter_free(TnTypesetter *typesetter);
