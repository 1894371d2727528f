#include "text/shaping.h"

#include "assets/glyph_outline.h"
#include "assets/sprite.h"
#include "text/characters.h"

enum {
    SPACES_PER_TAB = 4,
    FIRST_NOT_PLAIN = 0x200, // below it, each code point is a cluster and runs left to right
    FIRST_UNKERNED = 0x2100, // of the host's characters, for which each pair costs a call
};

static const TnTextHost *host_of(const TnLetters *letters) {
    return letters->styles.items[0].font->assets->text_host;
}

static uint32_t variant_of(const TnLetters *letters, const TnTextStyle *style) {
    return style->font_style | (letters->kana_end ? TN_VARIANT_JAPANESE : 0);
}

// Sends the host only the paragraphs that need it, so plain text never leaves C.
static TN_APART void analyze(TnLetters *letters, const TnText *text, uint32_t first) {
    TnBaseDirection base = text->is_right_to_left_text ? TN_RIGHT_TO_LEFT
                           : text->detect_direction    ? TN_BY_FIRST_LETTER
                                                       : TN_LEFT_TO_RIGHT;
    TnLetter *all = letters->all.items;
    bool is_needed = false;
    for (uint32_t index = first; index < letters->all.count; index++) {
        uint32_t code = all[index].mark.code;
        is_needed = is_needed || base == TN_RIGHT_TO_LEFT || tn_needs_analysis(code);
        letters->kana_end = !letters->kana_end && tn_is_kana(code) ? index + 1 : letters->kana_end;
        if (tn_is_line_end(code) || index + 1 == letters->all.count) {
            if (is_needed && host_of(letters)) {
                host_of(letters)->analyze(&all[first].mark, sizeof(TnLetter), index + 1 - first,
                                          base);
                letters->has_levels = true;
            }
            first = index + 1;
            is_needed = false;
        }
    }
}

static TN_INLINE void take(TnLetter *letter, TnFaceChoice choice, const TnCharacter *character) {
    letter->kind = choice.face->hosted_for ? TN_LETTER_PIECE : TN_LETTER_GLYPH;
    letter->face = choice.face;
    letter->faked = (uint8_t)choice.faked;
    letter->glyph = character->glyph;
    bool widens = (choice.faked & TN_FONT_STYLE_BOLD) && character->advance > 0;
    letter->advance = character->advance + (widens ? TN_BOLD_WIDENING : 0);
}

// Failing every face, it is the first one's missing glyph, as wide as a browser would make it.
static void find_glyph(const TnLetters *letters, TnLetter *letter, uint32_t code) {
    const TnTextStyle *style = &letters->styles.items[letter->style];
    TnFaceChoice first_file = {0};
    for (uint32_t step = 0;; step++) {
        TnFaceChoice choice = tn_font_face(style->font, variant_of(letters, style), step);
        if (!choice.face && first_file.face) {
            break;
        }
        const TnCharacter *character = choice.face ? tn_face_character(choice.face, code) : NULL;
        if (character && character->glyph) {
            take(letter, choice, character);
            return;
        }
        first_file =
            first_file.face || !choice.face || choice.face->hosted_for ? first_file : choice;
    }
    take(letter, first_file, tn_face_character(first_file.face, code));
    letter->advance = tn_is_wide(code) ? 1 : letter->mark.continues ? 0 : letter->advance;
}

static void shape_space(const TnLetters *letters, TnLetter *letter) {
    uint32_t code = letter->mark.code;
    find_glyph(letters, letter, code == '\t' ? ' ' : code);
    letter->kind = TN_LETTER_SPACE;
    letter->advance = letter->glyph || tn_is_wide(code) ? letter->advance : 0.25F;
    letter->advance *= code == '\t' ? SPACES_PER_TAB : 1;
}

static void make_blank(TnLetter *letter, TnLetterKind kind) {
    letter->kind = (uint8_t)kind;
    letter->face = NULL;
    letter->gap = letter->advance = 0;
}

// Whether the two differ only in how they are painted.
static bool shape_alike(const TnLetters *letters, uint32_t index, uint32_t other_index) {
    const TnTextStyle *one = &letters->styles.items[index],
                      *other = &letters->styles.items[other_index];
    return one->font == other->font && one->scale == other->scale && one->rise == other->rise &&
           one->font_style == other->font_style && one->sprite == other->sprite;
}

// A word may be drawn in parts, where its face changes or a line cuts it. They must still join.
static uint32_t find_piece(const TnLetters *letters, const TnLetter *first, uint32_t count,
                           float *advances) {
    const TnTextStyle *style = &letters->styles.items[first->style];
    const TnLetter *all = letters->all.items, *before = first - (first > all);
    while (before > all && before->mark.continues && before->mark.code != TN_NON_JOINER &&
           first - before < TN_LONGEST_PIECE) {
        before--;
    }
    uint32_t left = before < first ? before->mark.code : 0;
    uint32_t right = first + count < all + letters->all.count ? first[count].mark.code : 0;
    return host_of(letters)
               ? host_of(letters)->find_piece(style->font, variant_of(letters, style), &first->mark,
                                              sizeof(TnLetter), count, advances, left, right)
               : 0;
}

// The letters that the host must draw together: a cluster, or a word of a script that it shapes.
static uint32_t piece_length(const TnLetters *letters, const TnLetter *first, const TnLetter *end) {
    bool is_word = tn_needs_shaping(first->mark.code);
    uint32_t count = 1;
    for (; first + count < end && count < TN_LONGEST_PIECE; count++) {
        const TnLetter *next = first + count;
        // Room is left for the last cluster's marks.
        bool joins = is_word && count < TN_LONGEST_PIECE - 8 && tn_needs_shaping(next->mark.code) &&
                     !next->mark.starts_word && shape_alike(letters, next->style, first->style) &&
                     next->mark.level == first->mark.level;
        if (!next->mark.continues && !joins) {
            break;
        }
    }
    return count;
}

// Gives how many letters it took: none if the first is to be set alone.
static uint32_t shape_piece(const TnLetters *letters, TnLetter *first, const TnLetter *end) {
    uint32_t count = piece_length(letters, first, end);
    float advances[TN_LONGEST_PIECE];
    bool is_piece = count > 1 || tn_needs_shaping(first->mark.code);
    uint32_t id = is_piece ? find_piece(letters, first, count, advances) : 0;
    for (uint32_t index = 0; id && index < count; index++) {
        make_blank(first + index, first[index].mark.continues ? TN_LETTER_BLANK : TN_LETTER_PIECE);
        first[index].mark.joins = index > 0;
        first[index].glyph = id;
        first[index].advance = advances[index];
    }
    return id ? count : 0;
}

static TN_APART uint32_t shape_unusual(const TnLetters *letters, TnLetter *letter,
                                       const TnLetter *end) {
    uint32_t code = letter->mark.code;
    const TnSprite *sprite = letters->styles.items[letter->style].sprite;
    make_blank(letter, TN_LETTER_BLANK);
    if (sprite) {
        letter->kind = TN_LETTER_SPRITE;
        letter->advance = (float)(tn_sprite_size(sprite, TN_X) / tn_sprite_size(sprite, TN_Y));
    } else if (tn_is_line_end(code)) {
        bool is_half = code == '\r' && letter + 1 < end && letter[1].mark.code == '\n';
        letter->kind = is_half ? TN_LETTER_BLANK : TN_LETTER_LINE_END;
    } else if (tn_is_breaking_space(code)) {
        shape_space(letters, letter);
    } else if (!tn_is_invisible(code)) {
        uint32_t count = letter->mark.continues ? 0 : shape_piece(letters, letter, end);
        if (count) {
            return count;
        }
        // What is left of a cluster that is too long, or that only a browser could join, is
        // dropped.
        if (!letter->mark.continues || code < 0x2000) {
            find_glyph(letters, letter, code);
        }
    }
    return 1;
}

static TN_INLINE float kerning(const TnLetter *before, const TnLetter *letter) {
    TnFace *face = letter->face;
    bool kerns = face && before->face == face && !tn_runs_leftwards(letter) &&
                 (!face->hosted_for || (before->mark.code | letter->mark.code) < FIRST_UNKERNED);
    return kerns ? tn_face_kerning(face, before->glyph, letter->glyph) : 0;
}

// Shapes the letters that are shaped as the first is, and gives the one after them.
static TnLetter *shape_run(const TnLetters *letters, TnLetter *letter, const TnLetter *end) {
    const uint32_t index = letter->style;
    const TnTextStyle *style = &letters->styles.items[index];
    const TnFaceChoice usual = tn_font_face(style->font, variant_of(letters, style), 0);
    const TnLetter *before = NULL;
    while (letter < end && (letter->style == index || shape_alike(letters, letter->style, index))) {
        uint32_t code = letter->mark.code, count = 1;
        bool is_plain = usual.face && code - ' ' < 0x7F - ' ' &&
                        !(letters->has_levels && letter + 1 < end && letter[1].mark.continues);
        const TnCharacter *character = is_plain ? tn_face_character(usual.face, code) : NULL;
        if (character && character->glyph) {
            take(letter, usual, character);
            letter->kind = code == ' ' ? TN_LETTER_SPACE : letter->kind;
        } else {
            count = shape_unusual(letters, letter, end);
        }
        letter->gap = before ? kerning(before, letter) : 0;
        before = letter;
        letter += count;
    }
    return letter;
}

// Brings the letters from ems of their own style's size to those of the text's, and spaces them.
static TN_APART void scale_and_space(TnLetters *letters, const TnText *text, uint32_t first) {
    const float stretch = (float)letters->styling->character_horizontal_scale;
    float tagged = 0; // the spacing that a tag gives the letter before
    float room = 0;   // no gap may take a letter back past the one before
    for (uint32_t index = first; index < letters->all.count; index++) {
        TnLetter *letter = &letters->all.items[index];
        const TnTextStyle *style = &letters->styles.items[letter->style];
        const float scale = style->scale;
        letter->advance *= stretch;
        if (letter->kind == TN_LETTER_SPACE) {
            letter->advance = tn_maxf(letter->advance + (float)text->word_spacing / 100, 0);
        }
        letter->advance *= scale;
        if (letter->advance > 0 && !letter->mark.joins) {
            float gap = (letter->gap * stretch + (float)text->character_spacing / 100) * scale;
            letter->gap = room > 0 ? tn_maxf(gap + (style->spacing != 0 ? tagged : 0), -room) : 0;
            tagged = style->spacing;
            room = letter->advance;
        }
        room = letter->kind == TN_LETTER_LINE_END ? 0 : room;
    }
}

uint32_t tn_shape(TnLetters *letters, const TnText *text, uint32_t first) {
    bool was_japanese = letters->kana_end;
    letters->kana_end = letters->kana_end <= first ? letters->kana_end : 0;
    if (letters->codes >= FIRST_NOT_PLAIN || text->is_right_to_left_text) {
        analyze(letters, text, first);
    }
    first = was_japanese == !!letters->kana_end ? first : 0;
    const TnLetter *end = letters->all.items + letters->all.count;
    for (TnLetter *letter = letters->all.items + first; letter < end;) {
        letter = shape_run(letters, letter, end);
    }
    if (letters->styles.count > 1 || text->character_spacing != 0 || text->word_spacing != 0 ||
        letters->styling->character_horizontal_scale != 1) {
        scale_and_space(letters, text, first);
    }
    return first;
}

TnLetter tn_shape_extra(const TnLetters *letters, uint32_t code, uint32_t style) {
    TnLetter letter = {.mark.code = code, .style = style};
    find_glyph(letters, &letter, code);
    letter.advance *=
        letters->styles.items[style].scale * (float)letters->styling->character_horizontal_scale;
    return letter;
}

uint32_t tn_shape_part(const TnLetters *letters, const TnLetter *first, uint32_t count) {
    float advances[TN_LONGEST_PIECE];
    return find_piece(letters, first, count, advances);
}
