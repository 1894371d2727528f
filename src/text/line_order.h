// Puts a line's glyphs where they show, from left to right.
#pragma once

#include "text/lines.h"

static inline bool tn_line_is_right_to_left(const TnGlyphs *glyphs, const TnLine *line) {
    return line->first < line->next && glyphs->all.items[line->first].mark.in_right_to_left;
}

// Sets the x of each glyph from `first` to `next`, from the line's left end, with `stretch` shared
// out between its words. Gives the x of its suffix.
float tn_place_line(TnLines *lines, TnGlyphs *glyphs, const TnLine *line, double stretch);
