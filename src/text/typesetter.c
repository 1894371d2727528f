#include "text/typesetter.h"

#include "text/markup.h"
#include "text/shaping.h"

#include <stdlib.h>

enum {
    // Up to this many bytes, setting a text again costs less than a kept copy's cache misses.
    LONGEST_SHORT = 32
};

// What a player types is never markup.
static bool is_markup(const TnNode *node, const TnText *text) {
    return text->support_rich_text && !(node->extras && node->extras->field);
}

// Reads on after the first `kept` letters, which end with a line feed outside every tag.
static bool read_on(TnLetters *letters, const TnNode *node, const TnText *text, TnFont *font,
                    uint32_t kept) {
    const TnString *string = &text->text;
    uint32_t offset = kept ? letters->all.items[kept - 1].offset + 1 : 0,
             rest = string->length - offset;
    uint32_t most = rest > LONGEST_SHORT ? tn_utf8_count(string->bytes + offset, rest) : rest;
    if (!TN_RESERVE(letters->all, kept + most + 1) || !TN_RESERVE(letters->styles, 1)) {
        return false;
    }
    letters->all.count = kept;
    letters->styles.count = kept ? letters->all.items[kept - 1].style + 1 : 1;
    letters->styles.items[0] = (TnTextStyle){
        .font = font, .scale = 1, .color = UINT32_MAX, .font_style = text->font_style};
    letters->has_levels &= kept > 0;
    letters->own_texture = NULL;
    letters->codes = 0;
    if (rest && is_markup(node, text)) {
        return tn_markup_read(letters, node, text, offset);
    }
    if (rest) {
        tn_letters_read(letters, string->bytes, offset, rest);
    }
    return true;
}

static TN_APART TnLetters *long_letters(TnTypesetter *typesetter, const TnNode *node, TnText *text,
                                        TnFont *font) {
    typesetter->kept =
        typesetter->kept ? typesetter->kept : calloc(TN_KEPT_TEXTS, sizeof(TnKeptText));
    if (!typesetter->kept) {
        return NULL;
    }
    if (!text->slot) {
        text->slot = (uint8_t)(1 + typesetter->next_slot++ % TN_KEPT_TEXTS);
    }
    TnKeptText *kept = typesetter->latest = &typesetter->kept[text->slot - 1];
    const TnLetterSettings settings = {
        {text->font_size, text->character_spacing, text->word_spacing, tn_id_of(node).index,
         tn_id_of(node).generation, font->serial, font->assets->text_epoch,
         text->font_style | text->is_right_to_left_text << 2 | text->detect_direction << 3 |
             is_markup(node, text) << 4}};
    uint32_t count = tn_kept_letters(kept, &settings, &text->text);
    if (count == TN_ALL_KEPT) {
        return &kept->letters;
    }
    bool is_read = read_on(&kept->letters, node, text, font, count) &&
                   tn_keep(kept, &settings, &text->text, tn_shape(&kept->letters, text, count));
    if (!is_read) {
        tn_kept_text_free(kept);
    }
    return is_read ? &kept->letters : NULL;
}

TnLetters *tn_letters_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                         TnText *text) {
    TnFont *font = text->font ? text->font : assets->default_font;
    if (text->text.length > LONGEST_SHORT) {
        return long_letters(typesetter, node, text, font);
    }
    typesetter->latest = NULL;
    if (!read_on(&typesetter->short_text, node, text, font, 0)) {
        return NULL;
    }
    tn_shape(&typesetter->short_text, text, 0);
    return &typesetter->short_text;
}

bool tn_set_lines(TnTypesetter *typesetter, const TnText *text, double width, double height) {
    TnKeptText *kept = typesetter->latest;
    const TnLetters *letters = kept ? &kept->letters : &typesetter->short_text;
    bool is_broken = kept ? tn_copy_kept_lines(kept, text, width, &typesetter->lines)
                          : tn_break_lines(&typesetter->lines, letters, text, width, 0);
    if (is_broken) {
        tn_fit_lines(&typesetter->lines, letters, text, width, height);
    }
    return is_broken;
}

void tn_typesetter_free(TnTypesetter *typesetter) {
    tn_letters_free(&typesetter->short_text);
    for (int slot = 0; typesetter->kept && slot < TN_KEPT_TEXTS; slot++) {
        tn_kept_text_free(&typesetter->kept[slot]);
    }
    free(typesetter->kept);
    free(typesetter->lines.all.items);
    free(typesetter->lines.order.items);
}
