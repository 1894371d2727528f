#include "text/break_rules.h"

#include "text/characters.h"

typedef enum Class {
    OPENING,
    CLOSING,     // starts no line, even after a space
    NON_STARTER, // stays with the character just before it
    QUOTE,
    GLUE,
    DASH,
    PREFIX,
    // What these two do depends on the language, and so on what is round them.
    INITIAL_QUOTE,
    FINAL_QUOTE,
    OTHER,
} Class;

// By Class.
static const uint_least16_t *const members[OTHER] = {
    u"([{¡¿‚„〈《「『【〔〖〘〚〝（［｛｟｢",
    u")]}!?,.:;/،؛؟।॥、。〉》」』】〕〗〙〛〞〟！），．：；？］｝｠｡｣､",
    u"%°‰‥…‼⁇⁈⁉℃々〜〻ゝゞ゛゜゠・ーヽヾ％～･ｰぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ",
    u"\"'",
    u"\u00A0\u2007\u2011\u202F\u2060\uFEFF",
    u"-|‐‒–—\u0F0B\u1361",
    u"$+£¥€＄￡￥",
    u"‘“«‹",
    u"’”»›",
};

static bool is_digit(uint32_t code) {
    return code >= '0' && code <= '9';
}

static bool is_alphanumeric(uint32_t code) {
    return is_digit(code) || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

static Class class_of(uint32_t code) {
    bool is_ideograph = code >= 0x3400 && code < 0xFE00;
    for (int index = 0; index < OTHER && !is_alphanumeric(code) && !is_ideograph; index++) {
        for (const uint_least16_t *member = members[index]; *member; member++) {
            if (*member == code) {
                return (Class)index;
            }
        }
    }
    return OTHER;
}

// The rules skip it when they look for a break.
static bool is_passive(const TnGlyph *glyph) {
    uint32_t code = glyph->mark.code;
    return glyph->mark.continues || (glyph->kind == TN_GLYPH_BLANK && code != TN_SOFT_HYPHEN &&
                                     code != TN_ZERO_WIDTH_SPACE && class_of(code) != GLUE);
}

// The nearest glyph before this one that the rules do not skip, or else the first.
static const TnGlyph *previous_of(const TnGlyph *first, const TnGlyph *glyph) {
    do {
        glyph--;
    } while (glyph > first && is_passive(glyph));
    return glyph;
}

// Rules 15a, 15b and 19a: German closes with the marks that open in English and French.
static Class class_at(const TnGlyphs *glyphs, const TnGlyph *glyph) {
    const Class own = class_of(glyph->mark.code);
    if (own != INITIAL_QUOTE && own != FINAL_QUOTE) {
        return own;
    }
    const TnGlyph *all = glyphs->all.items;
    uint32_t left = glyph > all ? previous_of(all, glyph)->mark.code : ' ';
    uint32_t right = glyph + 1 < all + glyphs->all.count ? glyph[1].mark.code : ' ';
    if (tn_is_wide(left) && tn_is_wide(right)) {
        return own == INITIAL_QUOTE ? OPENING : NON_STARTER;
    }
    uint32_t outside = own == INITIAL_QUOTE ? left : right;
    Class side = own == INITIAL_QUOTE ? OPENING : CLOSING, beside = class_of(outside);
    bool is_apart = outside <= ' ' || tn_is_breaking_space(outside) || beside == side ||
                    beside == QUOTE || beside == GLUE;
    return is_apart ? side : QUOTE;
}

static bool may_break_after_spaces(const TnGlyphs *glyphs, const TnGlyph *first,
                                   const TnGlyph *space, Class after) {
    while (space > first && space->kind == TN_GLYPH_SPACE) {
        space = previous_of(first, space);
    }
    return after != CLOSING && class_at(glyphs, space) != OPENING;
}

bool tn_may_break(const TnGlyphs *glyphs, const TnGlyph *first, const TnGlyph *glyph) {
    if (glyph->kind >= TN_GLYPH_BLANK) {
        return false;
    }
    const TnGlyph *previous = previous_of(first, glyph);
    uint32_t left = previous->mark.code, right = glyph->mark.code;
    if (glyph->mark.continues || left == TN_ZERO_WIDTH_SPACE) {
        return !glyph->mark.continues;
    }
    Class after = class_at(glyphs, glyph);
    if (previous->kind == TN_GLYPH_SPACE) {
        // As in ".5" and "/help".
        bool starts_word = right < 0x80 && glyph + 1 < glyphs->all.items + glyphs->all.count &&
                           is_alphanumeric(glyph[1].mark.code);
        return may_break_after_spaces(glyphs, first, previous, starts_word ? OTHER : after);
    }
    Class before = class_at(glyphs, previous);
    if (before == OPENING || before == QUOTE || before == GLUE || before == PREFIX ||
        (after > OPENING && after < PREFIX)) {
        return false;
    }
    if (tn_is_wide(left) || tn_is_wide(right) || glyph->mark.starts_word) {
        return true;
    }
    if (before == DASH || left == '/' || left == '?' || left == '!' || left == TN_ELLIPSIS) {
        // A sign stays with its number, and a dash that starts a word with that word.
        bool starts_word =
            previous == first || previous_of(first, previous)->kind == TN_GLYPH_SPACE;
        return !starts_word && !(is_digit(right) && left < 0x80);
    }
    return left == TN_SOFT_HYPHEN;
}
