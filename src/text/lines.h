// Breaks glyphs into lines.
#pragma once

#include "scene/node.h"
#include "text/glyphs.h"

typedef struct TnLine {
    uint32_t first, end; // its glyphs, without the spaces that hang past it
    uint32_t next;       // one past those spaces and its line end
    uint32_t suffix;     // an ellipsis or hyphen to draw after it, or 0
    float width;
    float above, below;
    bool wraps, breaks_word, is_truncated;
    double baseline; // down from the top of the first line
} TnLine;

typedef struct TnLines {
    TN_ARRAY(TnLine) all;
    TN_ARRAY(uint32_t) order; // scratch, for tn_place_line
    double width, height;
    double highest, lowest; // of any line's box; lines climb when their spacing is negative
    bool is_truncated, breaks_words;
} TnLines;

// Keeps the lines that end by the glyph `unchanged`, which starts a paragraph, and makes the rest.
// The width may be INFINITY. False when memory runs out.
bool tn_break_lines(TnLines *lines, const TnGlyphs *glyphs, const TnText *text, double width,
                    uint32_t unchanged);

// Drops the lines that the text does not show within a height, and sums up the rest.
void tn_fit_lines(TnLines *lines, const TnGlyphs *glyphs, const TnText *text, double width,
                  double height);

// The glyph that a line's suffix is drawn as.
TnGlyph tn_suffix_of(const TnGlyphs *glyphs, const TnLine *line);
