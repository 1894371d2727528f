#include "text/line_order.h"

#include "text/break_rules.h"
#include "text/characters.h"

static bool stretches(const TnLetters *letters, const TnLetter *first, const TnLetter *letter) {
    return letter > first && !letter->mark.joins &&
           (letter[-1].kind == TN_LETTER_SPACE || tn_is_wide(letter[-1].mark.code) ||
            tn_is_wide(letter->mark.code) || letter->mark.starts_word) &&
           tn_may_break(letters, first, letter);
}

static TN_APART double stretch_per_gap(const TnLetters *letters, const TnLetter *first,
                                       uint32_t count, double stretch) {
    uint32_t gaps = 0;
    for (uint32_t index = 0; index < count; index++) {
        gaps += stretches(letters, first, first + index);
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
static TN_APART const uint32_t *order_of(TnLines *lines, const TnLetter *first, uint32_t count) {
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
static void hang(TnLetter *letter, const TnLetter *end, bool leftwards, float x) {
    for (; letter < end; letter++) {
        letter->x = leftwards ? x - letter->advance : x;
        x += leftwards ? -letter->advance : letter->advance;
    }
}

// Leaves in each letter's x how far an indent moves it on, and gives that of the first apart.
static TN_APART double note_indents(const TnLetters *letters, TnLetter *first, uint32_t count) {
    double indent = count ? tn_indent_jump(letters, first, 0) : 0, x = indent;
    for (TnLetter *letter = first; letter < first + count; letter++) {
        x += letter > first ? letter->gap : 0;
        letter->x = (float)tn_indent_jump(letters, letter, x);
        x += (double)letter->x + letter->advance;
    }
    return indent;
}

static TN_APART double added_gap(const TnLetters *letters, const TnLetter *first,
                                 const TnLetter *letter, double extra) {
    return (letters->has_line_tags ? letter->x : 0) +
           (extra > 0 && stretches(letters, first, letter) ? extra : 0);
}

float tn_place_line(TnLines *lines, TnLetters *letters, const TnLine *line, double stretch) {
    TnLetter *first = letters->all.items + line->first;
    const uint32_t count = line->end - line->first;
    const uint32_t *order = letters->has_levels ? order_of(lines, first, count) : NULL;
    const bool leftwards = tn_line_is_right_to_left(letters, line);
    const double extra = stretch > 0 ? stretch_per_gap(letters, first, count, stretch) : 0;
    double start = leftwards && line->suffix ? tn_suffix_of(letters, line).advance : 0;
    start += leftwards && extra == 0 ? stretch : 0; // with no gap to stretch, it keeps to its start
    const double indent = letters->has_line_tags ? note_indents(letters, first, count) : 0;
    const bool is_uneven = extra > 0 || letters->has_line_tags;
    double x = start + indent * !leftwards;
    for (uint32_t place = 0; place < count; place++) {
        TnLetter *letter = first + (order ? order[place] : place);
        double gap = letter > first ? letter->gap : 0;
        if (is_uneven) {
            gap += added_gap(letters, first, letter, extra);
        }
        letter->x = (float)(tn_runs_leftwards(letter) ? x : x + gap);
        x += gap + letter->advance;
    }
    if (line->end < line->next) {
        hang(first + count, letters->all.items + line->next, leftwards,
             (float)(leftwards ? start : x));
    }
    return (float)(!leftwards ? x : extra == 0 ? stretch : 0);
}
