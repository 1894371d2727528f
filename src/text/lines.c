#include "text/lines.h"

#include "text/break_rules.h"
#include "text/characters.h"
#include "text/shaping.h"

// Where a glyph ends, if the one before it ends at `x`.
static TN_HOT double past(const TnGlyphs *glyphs, const TnGlyph *glyph, double x) {
    if (tn_has_line_tags(glyphs)) {
        x += tn_indent_jump(glyphs, glyph, x + glyph->gap);
    }
    return x + ((double)glyph->gap + glyph->advance);
}

static double width_of(const TnGlyphs *glyphs, uint32_t first, uint32_t end) {
    const TnGlyph *all = glyphs->all.items;
    double width = first < end ? -all[first].gap : 0;
    for (uint32_t index = first; index < end; index++) {
        width = past(glyphs, all + index, width);
    }
    return width;
}

// The least width that holds the line after each indent has taken its share of that width.
static TN_NOINLINE double width_with_shares(const TnGlyphs *glyphs, const TnLine *line) {
    double width = line->width, rest = 0;
    for (uint32_t index = line->end; index-- > line->first;) {
        const TnGlyph *glyph = &glyphs->all.items[index];
        TnTagLength indent = glyphs->styles.items[glyph->style].indent;
        rest += glyph->advance;
        width =
            indent.share > 0 && indent.share < 1 ? tn_max(width, rest / (1 - indent.share)) : width;
        rest += glyph->gap;
    }
    return width;
}

static uint32_t without_spaces(const TnGlyph *all, uint32_t first, uint32_t end) {
    while (end > first && all[end - 1].kind >= TN_GLYPH_BLANK && !all[end - 1].mark.continues) {
        end--;
    }
    return end;
}

TnGlyph tn_suffix_of(const TnGlyphs *glyphs, const TnLine *line) {
    uint32_t style = line->end > line->first ? glyphs->all.items[line->end - 1].style : 0;
    return tn_shape_extra(glyphs, line->suffix, style);
}

// Ends the line before a glyph, less any spaces there.
static void end_at(TnLine *line, const TnGlyphs *glyphs, uint32_t end, uint32_t suffix) {
    line->end = without_spaces(glyphs->all.items, line->first, end);
    line->suffix = suffix;
    line->width = (float)width_of(glyphs, line->first, line->end) +
                  (suffix ? tn_suffix_of(glyphs, line).advance : 0);
}

// Drops whole clusters until the line fits, with its suffix.
static TN_NOINLINE void shorten(TnLine *line, const TnGlyphs *glyphs, double width,
                                uint32_t suffix) {
    const TnGlyph *all = glyphs->all.items;
    end_at(line, glyphs, line->end, suffix);
    while (line->width > width && line->end > line->first) {
        uint32_t end = line->end;
        for (double excess = line->width - width;
             end > line->first && (excess > 0 || all[end].mark.continues);) {
            end--;
            excess -= (double)all[end].gap + all[end].advance;
        }
        end_at(line, glyphs, end, suffix);
    }
}

// `overflow` is the first glyph that does not fit. False if a word has to be broken.
static TN_NOINLINE bool wrap(TnLine *line, const TnGlyphs *glyphs, uint32_t overflow,
                             double width) {
    const TnGlyph *all = glyphs->all.items;
    uint32_t after_space = 0; // where no rule allows a break, a space still beats a word's middle
    line->wraps = true;
    for (line->next = overflow; line->next > line->first; line->next--) {
        if (!after_space && all[line->next - 1].kind == TN_GLYPH_SPACE &&
            !all[line->next].mark.continues) {
            after_space = line->next;
        }
        if (tn_may_break(glyphs, all + line->first, all + line->next)) {
            bool is_hyphenated = all[line->next - 1].mark.code == TN_SOFT_HYPHEN;
            end_at(line, glyphs, line->next, is_hyphenated ? '-' : 0);
            if (!is_hyphenated || line->width <= width) {
                return true;
            }
        }
    }
    line->next = after_space ? after_space : overflow;
    end_at(line, glyphs, line->next, 0);
    return after_space;
}

// Takes glyphs up to the end of the paragraph, or as many as fit. False if it breaks a word.
static bool fill(TnLine *line, const TnGlyphs *glyphs, double width) {
    const TnGlyph *all = glyphs->all.items;
    const uint32_t count = glyphs->all.count;
    uint32_t index = line->first;
    double x = index < count ? -all[index].gap : 0;
    bool has_ink = false; // a line takes at least one cluster, however narrow it is
    for (; index < count && all[index].kind != TN_GLYPH_LINE_END; index++) {
        x = past(glyphs, all + index, x);
        if (all[index].kind < TN_GLYPH_BLANK) {
            if (x > width && has_ink && !all[index].mark.continues) {
                return wrap(line, glyphs, index, width);
            }
            has_ink = true;
        }
    }
    line->next = index + (index < count);
    line->end = index;
    line->width = (float)x;
    if (x > width) {
        end_at(line, glyphs, index, 0);
    }
    return true;
}

// A line of one style, or with no glyphs, is as high as its font says.
static void measure_height(TnLine *line, const TnGlyphs *glyphs) {
    const TnTextStyle *styles = glyphs->styles.items;
    uint32_t first = glyphs->styles.count - 1, last = first;
    if (line->first < line->next) {
        first = glyphs->all.items[line->first].style;
        last = glyphs->all.items[line->end > line->first ? line->end - 1 : line->first].style;
    }
    line->above = line->below = -INFINITY;
    for (const TnTextStyle *style = styles + first; style <= styles + last; style++) {
        const float scale = tn_full_scale(style);
        line->above = tn_maxf(line->above, style->font->metrics.above * scale + style->rise);
        line->below = tn_maxf(line->below, style->font->metrics.below * scale - style->rise);
    }
}

static double baseline_after(const TnLine *before, const TnLine *line, const TnGlyphs *glyphs,
                             const TnText *text) {
    double height = glyphs->styles.items[glyphs->all.items[line->first - 1].style].line_height;
    height = height < 0 ? (double)before->below + line->above : height;
    return before->baseline + height * text->line_spacing +
           (before->wraps ? 0 : text->paragraph_spacing / 100);
}

static bool ends_in_break(const TnLine *line, const TnGlyphs *glyphs) {
    return line->next > line->first && glyphs->all.items[line->next - 1].kind == TN_GLYPH_LINE_END;
}

// False if nothing but spaces lay past the width.
static bool cut_across(TnLine *line, const TnGlyphs *glyphs, const TnText *text, double width) {
    end_at(line, glyphs, line->end, 0);
    if (line->width <= width) {
        return false;
    }
    bool is_marked = text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_ELLIPSIS;
    shorten(line, glyphs, width, is_marked ? TN_ELLIPSIS : 0);
    return true;
}

static void cut_below(TnLine *last, const TnGlyphs *glyphs, const TnText *text, double width) {
    if (text->vertical_overflow == TN_VERTICAL_WRAP_MODE_ELLIPSIS) {
        bool overflows = text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_OVERFLOW;
        last->wraps = false;
        shorten(last, glyphs, overflows ? INFINITY : width, TN_ELLIPSIS);
    }
}

// A rectangle fitted to its text must not wrap or cut it over a rounding error.
static double with_slack(double limit) {
    return limit * (1 + 1e-6) + 1e-4;
}

bool tn_break_lines(TnLines *lines, const TnGlyphs *glyphs, const TnText *text, double width,
                    uint32_t unchanged) {
    const uint8_t across = text->horizontal_overflow;
    width = with_slack(width);
    lines->all.count = unchanged ? lines->all.count : 0;
    while (lines->all.count && lines->all.items[lines->all.count - 1].first >= unchanged) {
        lines->all.count--;
    }
    for (uint32_t first = unchanged;;) {
        TnLine *line = TN_PUSH(lines->all);
        if (!line) {
            return false;
        }
        *line = (TnLine){.first = first};
        line->breaks_word =
            !fill(line, glyphs, across == TN_HORIZONTAL_WRAP_MODE_WRAP ? width : INFINITY);
        if (across >= TN_HORIZONTAL_WRAP_MODE_TRUNCATE && line->width > width) {
            line->is_truncated = cut_across(line, glyphs, text, width);
        }
        if (tn_has_line_tags(glyphs) && isinf(width)) {
            line->width = (float)width_with_shares(glyphs, line);
        }
        measure_height(line, glyphs);
        line->baseline = first ? baseline_after(line - 1, line, glyphs, text) : line->above;
        if (!line->wraps && !ends_in_break(line, glyphs)) {
            return true;
        }
        first = line->next;
    }
}

void tn_fit_lines(TnLines *lines, const TnGlyphs *glyphs, const TnText *text, double width,
                  double height) {
    TnLine *all = lines->all.items;
    height =
        text->vertical_overflow == TN_VERTICAL_WRAP_MODE_OVERFLOW ? INFINITY : with_slack(height);
    const uint32_t last = lines->all.count - 1;
    if (glyphs->trims_final_break && last && all[last].first == glyphs->all.count) {
        lines->all.count--;
    }
    uint32_t shown = 0;
    // uGUI blanks a label that is a hair too short for its font. Half a line is enough here.
    while (shown < lines->all.count &&
           (all[shown].baseline + all[shown].below) * (shown ? 1 : 0.5) <= height) {
        shown++;
    }
    lines->width = lines->height = lines->highest = lines->lowest = 0;
    lines->breaks_words = false;
    lines->is_truncated = shown < lines->all.count && all[shown].first < glyphs->all.count;
    lines->all.count = shown;
    if (lines->is_truncated && shown) {
        cut_below(&all[shown - 1], glyphs, text, with_slack(width));
    }
    for (const TnLine *line = all; line < all + shown; line++) {
        lines->width = tn_max(lines->width, line->width);
        lines->height = line->baseline + line->below;
        lines->highest = tn_min(lines->highest, line->baseline - line->above);
        lines->lowest = tn_max(lines->lowest, lines->height);
        lines->is_truncated |= line->is_truncated;
        lines->breaks_words |= line->breaks_word;
    }
}
