#include "text/typesetter.h"

#include "base/geometry.h"
#include "text/characters.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPACES_PER_TAB = 4
};

// The line being filled.
typedef struct Pen {
    TnTypesetter *out;
    TnFont *font;
    double wrap_width;
    double x;
    double ink_end;       // x, less the spaces since the last glyph
    uint32_t first_glyph; // of the line
    uint32_t kerns_after; // the font's glyph just before the pen, or 0
    bool may_break;       // before the next glyph
    // The latest place where the line may break. There is none while `glyph` is the line's first.
    struct {
        uint32_t glyph;
        double x, width;
    } word;
} Pen;

static bool end_line(Pen *pen, uint32_t end, double width) {
    TnLine *line = TN_PUSH(pen->out->lines);
    if (!line) {
        return false;
    }
    *line = (TnLine){end, (float)width};
    pen->out->width = tn_maxf(pen->out->width, line->width);
    pen->first_glyph = pen->word.glyph = end;
    return true;
}

static bool end_paragraph(Pen *pen) {
    double width = pen->x <= pen->wrap_width ? pen->x : pen->ink_end;
    pen->x = pen->ink_end = 0;
    pen->kerns_after = 0;
    return end_line(pen, pen->out->glyphs.count, width);
}

static void start_word(Pen *pen) {
    pen->word.glyph = pen->out->glyphs.count;
    pen->word.x = pen->x;
    pen->word.width = pen->ink_end;
}

// Carries the unfinished word to a new line, or breaks it here if it has the line to itself.
static bool wrap(Pen *pen) {
    if (pen->word.glyph == pen->first_glyph) {
        start_word(pen);
    }
    for (uint32_t index = pen->word.glyph; index < pen->out->glyphs.count; index++) {
        pen->out->glyphs.items[index].x -= (float)pen->word.x;
    }
    pen->x -= pen->word.x;
    pen->ink_end -= pen->word.x;
    return end_line(pen, pen->word.glyph, pen->word.width);
}

static inline bool put(Pen *pen, uint32_t id, TnGlyphSource source, double advance) {
    if (pen->may_break) {
        start_word(pen);
        pen->may_break = false;
    }
    while (pen->x + advance > pen->wrap_width && advance > 0 &&
           pen->out->glyphs.count > pen->first_glyph) {
        if (!wrap(pen)) {
            return false;
        }
    }
    TnSetGlyph *glyph = TN_PUSH(pen->out->glyphs);
    if (!glyph) {
        return false;
    }
    *glyph = (TnSetGlyph){(float)pen->x, id, source};
    pen->ink_end = pen->x += advance;
    return true;
}

static void kern(Pen *pen, uint32_t glyph) {
    if (pen->kerns_after && glyph) {
        pen->x += tn_font_kerning(pen->font, pen->kerns_after, glyph);
    }
    pen->kerns_after = glyph;
}

static void put_space(Pen *pen, uint32_t code_point) {
    const TnCharacter *space = tn_font_character(pen->font, code_point == '\t' ? ' ' : code_point);
    kern(pen, space->glyph);
    if (space->glyph) {
        pen->x += (double)space->advance * (code_point == '\t' ? SPACES_PER_TAB : 1);
    } else if (!tn_is_invisible(code_point)) {
        pen->x += code_point == 0x3000 ? 1 : 0.25;
    }
    pen->may_break = true;
}

// U+FE0F asks for the character before it as an emoji, even if the font has that character.
static bool asks_for_emoji(const char *next, const char *end) {
    return end - next >= 3 && memcmp(next, "\xEF\xB8\x8F", 3) == 0;
}

// `*cursor` is just past the code point, which begins at `start`.
static bool put_character(Pen *pen, uint32_t code_point, const char *start, const char **cursor,
                          const char *end) {
    const TnHost *host = pen->font->assets->host;
    const TnCharacter *character = tn_font_character(pen->font, code_point);
    bool stands_alone = tn_stands_alone(code_point), is_set;
    // A minus sign stays with its number.
    bool ends_word = stands_alone || (tn_is_dash(code_point) && pen->x > 0 && !pen->may_break);
    pen->may_break |= stands_alone;
    TnCluster cluster;
    if ((!character->glyph || asks_for_emoji(*cursor, end)) && host->find_cluster &&
        host->find_cluster(start, (uint32_t)(end - start), &cluster)) {
        *cursor = start + cluster.byte_length;
        pen->kerns_after = 0;
        is_set = put(pen, cluster.id, cluster.is_colored ? TN_FROM_HOST_IN_COLOR : TN_FROM_HOST,
                     cluster.advance);
    } else {
        kern(pen, character->glyph);
        is_set = put(pen, character->glyph, TN_FROM_FONT, character->advance);
    }
    pen->may_break = ends_word;
    return is_set;
}

bool tn_typeset(TnTypesetter *typesetter, TnFont *font, const TnString *text, double wrap_width,
                uint32_t most_lines) {
    typesetter->glyphs.count = typesetter->lines.count = 0;
    typesetter->width = 0;
    // A rectangle fitted to its text must not wrap it over a rounding error.
    Pen pen = {.out = typesetter, .font = font, .wrap_width = wrap_width * (1 + 1e-6) + 1e-4};
    const char *cursor = text->length ? text->bytes : "", *end = cursor + text->length;
    bool has_memory = true;
    while (has_memory && cursor < end && typesetter->lines.count < most_lines) {
        const char *start = cursor;
        uint32_t code_point = tn_utf8_next(&cursor, end);
        bool is_plain = code_point > ' ' && code_point < 0x7F;
        if (!is_plain && tn_is_line_end(code_point)) {
            cursor += code_point == '\r' && cursor < end && *cursor == '\n';
            has_memory = end_paragraph(&pen);
        } else if (!is_plain && tn_is_breaking_space(code_point)) {
            put_space(&pen, code_point);
        } else if (is_plain || !tn_is_invisible(code_point)) {
            has_memory = put_character(&pen, code_point, start, &cursor, end);
        }
    }
    if (has_memory && typesetter->lines.count < most_lines) {
        return end_paragraph(&pen);
    }
    if (typesetter->lines.count > most_lines) {
        typesetter->lines.count = most_lines;
    }
    return has_memory;
}

void tn_typesetter_free(TnTypesetter *typesetter) {
    free(typesetter->glyphs.items);
    free(typesetter->lines.items);
}
