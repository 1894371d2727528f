#include "text/glyphs.h"

#include "base/utf8.h"
#include "text/characters.h"

#include <stdlib.h>

void tn_glyphs_read(TnGlyphs *glyphs, const char *text, uint32_t offset, uint32_t length) {
    const char *cursor = text + offset, *end = cursor + length;
    TnGlyph *next = glyphs->all.items + glyphs->all.count;
    const uint32_t style = glyphs->styles.count - 1;
    uint32_t codes = 0;
    while (cursor < end) {
        next->offset = (uint32_t)(cursor - text);
        next->style = style;
        uint32_t code = tn_utf8_next(&cursor, end);
        next++->mark = (TnMarkedCode){.code = code};
        codes |= code;
    }
    glyphs->codes |= codes;
    glyphs->all.count = (uint32_t)(next - glyphs->all.items);
}

TN_HOT double tn_indent_jump(const TnGlyphs *glyphs, const TnGlyph *glyph, double x) {
    TnTagLength indent = glyphs->styles.items[glyph->style].indent;
    double place = indent.ems + indent.share * glyphs->box_width;
    return place > 0 ? tn_max(place - x, 0) : 0;
}

// Adds a style like the one at `index`.
static bool add_style(TnGlyphs *glyphs, uint32_t index, bool is_small) {
    TnTextStyle *style = TN_PUSH(glyphs->styles);
    if (style) {
        *style = glyphs->styles.items[index];
        style->is_small = is_small;
        style->scale *= is_small ? TN_SMALL_CAPITAL : 1;
    }
    return style;
}

bool tn_glyphs_transform(TnGlyphs *glyphs, uint32_t first) {
    const uint32_t style = glyphs->styles.count - 1;
    const TnTextTransform transform = glyphs->styles.items[style].transform;
    bool was_small = false;
    for (uint32_t index = first; transform && index < glyphs->all.count; index++) {
        TnGlyph *glyph = &glyphs->all.items[index];
        uint32_t code = tn_change_case(glyph->mark.code, transform != TN_TEXT_TRANSFORM_LOWERCASE);
        bool is_small = transform == TN_TEXT_TRANSFORM_SMALL_CAPS && code != glyph->mark.code;
        if (is_small != was_small && !add_style(glyphs, style, is_small)) {
            return false;
        }
        was_small = is_small;
        glyph->mark.code = code;
        glyph->style = glyphs->styles.count - 1;
    }
    return !was_small || add_style(glyphs, style, false);
}

uint32_t tn_glyphs_shown(const TnGlyphs *glyphs, int32_t characters) {
    uint32_t index = characters < 0 ? glyphs->all.count : 0;
    while (index < glyphs->all.count &&
           (!tn_starts_character(&glyphs->all.items[index]) || characters-- > 0)) {
        index++;
    }
    return index;
}

void tn_glyphs_free(TnGlyphs *glyphs) {
    free(glyphs->all.items);
    free(glyphs->styles.items);
}
