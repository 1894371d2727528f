#include "text/letters.h"

#include "base/utf8.h"
#include "text/characters.h"

#include <stdlib.h>

void tn_letters_read(TnLetters *letters, const char *text, uint32_t offset, uint32_t length) {
    const char *cursor = text + offset, *end = cursor + length;
    TnLetter *next = letters->all.items + letters->all.count;
    const uint32_t style = letters->styles.count - 1;
    uint32_t codes = 0;
    while (cursor < end) {
        next->offset = (uint32_t)(cursor - text);
        next->style = style;
        uint32_t code = tn_utf8_next(&cursor, end);
        next++->mark = (TnMarkedCode){.code = code};
        codes |= code;
    }
    letters->codes |= codes;
    letters->all.count = (uint32_t)(next - letters->all.items);
}

double tn_indent_jump(const TnLetters *letters, const TnLetter *letter, double x) {
    TnTagLength indent = letters->styles.items[letter->style].indent;
    double place = indent.ems + indent.share * letters->box_width;
    return place > 0 ? tn_max(place - x, 0) : 0;
}

// Adds a style like the one at `index`.
static bool add_style(TnLetters *letters, uint32_t index, bool is_small) {
    TnTextStyle *style = TN_PUSH(letters->styles);
    if (style) {
        *style = letters->styles.items[index];
        style->is_small = is_small;
        style->scale *= is_small ? TN_SMALL_CAPITAL : 1;
    }
    return style;
}

bool tn_letters_transform(TnLetters *letters, uint32_t first) {
    const uint32_t style = letters->styles.count - 1;
    const TnTextTransform transform = letters->styles.items[style].transform;
    bool was_small = false;
    for (uint32_t index = first; transform && index < letters->all.count; index++) {
        TnLetter *letter = &letters->all.items[index];
        uint32_t code = tn_change_case(letter->mark.code, transform != TN_TEXT_TRANSFORM_LOWERCASE);
        bool is_small = transform == TN_TEXT_TRANSFORM_SMALL_CAPS && code != letter->mark.code;
        if (is_small != was_small && !add_style(letters, style, is_small)) {
            return false;
        }
        was_small = is_small;
        letter->mark.code = code;
        letter->style = letters->styles.count - 1;
    }
    return !was_small || add_style(letters, style, false);
}

uint32_t tn_letters_shown(const TnLetters *letters, int32_t characters) {
    uint32_t index = characters < 0 ? letters->all.count : 0;
    while (index < letters->all.count &&
           (!tn_starts_character(&letters->all.items[index]) || characters-- > 0)) {
        index++;
    }
    return index;
}

void tn_letters_free(TnLetters *letters) {
    free(letters->all.items);
    free(letters->styles.items);
}
