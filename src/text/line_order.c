#include "text/line_order.h"

#include "text/break_rules.h"
#include "text/characters.h"

static bool stretches(const TnGlyphs *glyphs, const TnGlyph *first, const TnGlyph *glyph) {
    return glyph > first && !glyph->mark.joins &&
           (glyph[-1].kind == TN_GLYPH_SPACE || tn_is_wide(glyph[-1].mark.code) ||
            tn_is_wide(glyph->mark.code) || glyph->mark.starts_word) &&
           tn_may_break(glyphs, first, glyph);
}

static TN_NOINLINE double stretch_per_gap(const TnGlyphs *glyphs, const TnGlyph *first,
                                          uint32_t count, double stretch) {
    uint32_t gaps = 0;
    for (uint32_t index = 0; index < count; index++) {
        gaps += stretches(glyphs, first, first + index);
    }
    return gaps ? stretch / gaps : 0;
}

static void reverse(uint32_t *from, uint32_t *to) {
    for (; from < --to; from++) {
        uint32_t swapped = *from;
        *from = *to;
        *to = swapped;
    }
}

// Rule L2 of Unicode's Annex 9: from the highest level down, reverse each run at or above it.
static TN_NOINLINE const uint32_t *order_of(TnLines *lines, const TnGlyph *first, uint32_t count) {
    if (!count || !TN_RESERVE(lines->order, count)) {
        return NULL;
    }
    uint32_t *order = lines->order.items, highest = 0;
    for (uint32_t index = 0; index < count; index++) {
        order[index] = index;
        highest = first[index].mark.level > highest ? first[index].mark.level : highest;
    }
    for (uint32_t level = highest; level > 0; level--) {
        for (uint32_t index = 0, start = 0; index <= count; index++) {
            if (index == count || first[order[index]].mark.level < level) {
                reverse(order + start, order + index);
                start = index + 1;
            }
        }
    }
    return order;
}

// What follows the line's end goes on from it in the paragraph's direction, whatever its level.
static void hang(TnGlyph *glyph, const TnGlyph *end, bool leftwards, float x) {
    for (; glyph < end; glyph++) {
        glyph->x = leftwards ? x - glyph->advance : x;
        x += leftwards ? -glyph->advance : glyph->advance;
    }
}

// Leaves in each glyph's x how far an indent moves it on, and gives that of the first apart.
static TN_NOINLINE double note_indents(const TnGlyphs *glyphs, TnGlyph *first, uint32_t count) {
    double indent = count ? tn_indent_jump(glyphs, first, 0) : 0, x = indent;
    for (TnGlyph *glyph = first; glyph < first + count; glyph++) {
        x += glyph > first ? glyph->gap : 0;
        glyph->x = (float)tn_indent_jump(glyphs, glyph, x);
        x += (double)glyph->x + glyph->advance;
    }
    return indent;
}

// Adds to each glyph's x its share of a justified line's stretch.
static TN_NOINLINE void note_stretch(const TnGlyphs *glyphs, TnGlyph *first, uint32_t count,
                                     double extra) {
    for (TnGlyph *glyph = first; glyph < first + count; glyph++) {
        glyph->x = (tn_has_line_tags(glyphs) ? glyph->x : 0) +
                   (stretches(glyphs, first, glyph) ? (float)extra : 0);
    }
}

float tn_place_line(TnLines *lines, TnGlyphs *glyphs, const TnLine *line, double stretch) {
    TnGlyph *first = glyphs->all.items + line->first;
    const uint32_t count = line->end - line->first;
    const uint32_t *order = glyphs->has_levels ? order_of(lines, first, count) : NULL;
    const bool leftwards = tn_line_is_right_to_left(glyphs, line);
    const double extra = stretch > 0 ? stretch_per_gap(glyphs, first, count, stretch) : 0;
    double start = leftwards && line->suffix ? tn_suffix_of(glyphs, line).advance : 0;
    start += leftwards && extra == 0 ? stretch : 0; // with no gap to stretch, it keeps to its start
    const double indent = tn_has_line_tags(glyphs) ? note_indents(glyphs, first, count) : 0;
    if (extra > 0) {
        note_stretch(glyphs, first, count, extra);
    }
    const bool is_uneven = extra > 0 || tn_has_line_tags(glyphs);
    double x = start + indent * !leftwards;
    for (uint32_t place = 0; place < count; place++) {
        TnGlyph *glyph = first + (order ? order[place] : place);
        double gap = glyph > first ? glyph->gap : 0;
        if (is_uneven) {
            gap += glyph->x;
        }
        glyph->x = (float)(tn_runs_leftwards(glyph) ? x : x + gap);
        x += gap + glyph->advance;
    }
    if (line->end < line->next) {
        hang(first + count, glyphs->all.items + line->next, leftwards,
             (float)(leftwards ? start : x));
    }
    return (float)(!leftwards ? x : extra == 0 ? stretch : 0);
}
