#include "text/typesetter.h"

#include "text/markup.h"
#include "text/shaping.h"

#include <stdlib.h>

enum {
    // Up to this many bytes, setting a text again costs less than a kept copy's cache misses.
    LONGEST_SHORT = 32
};

static bool is_in_field(const TnNode *node) {
    return node->extras && node->extras->field;
}

static void take_styling(TnLetters *letters, const TnNode *node) {
    letters->styling = tn_styling_of(node);
    letters->trims_final_break = letters->styling->trim_final_line_break && !is_in_field(node);
}

// False when memory runs out.
static TN_APART bool add_tags(TnString *tagged, const TnStyling *styling, TnSource *source) {
    const TnString *parts[] = {&styling->opening_tags, source->string, &styling->closing_tags};
    *source = (TnSource){tagged, parts[0]->length, parts[0]->length + parts[1]->length,
                         source->is_markup};
    tagged->length = 0;
    for (int part = 0; part < 3; part++) {
        if (parts[part]->length &&
            !tn_string_append(tagged, parts[part]->bytes, parts[part]->length)) {
            return false;
        }
    }
    return true;
}

// Reads on after the first `kept` letters, which end with a line feed outside every tag.
static bool read_on(TnLetters *letters, const TnNode *node, const TnText *text, TnFont *font,
                    const TnSource *source, uint32_t kept) {
    const TnString *string = source->string;
    uint32_t offset = kept ? letters->all.items[kept - 1].offset + 1 : 0,
             rest = string->length - offset;
    uint32_t most = rest > LONGEST_SHORT ? tn_utf8_count(string->bytes + offset, rest) : rest;
    if (!TN_RESERVE(letters->all, kept + most + 1) || !TN_RESERVE(letters->styles, 1)) {
        return false;
    }
    letters->all.count = kept;
    letters->styles.count = kept ? letters->all.items[kept - 1].style + 1 : 1;
    letters->styles.items[0] = (TnTextStyle){.font = font,
                                             .scale = 1,
                                             .color = UINT32_MAX,
                                             .font_style = text->font_style,
                                             .line_height = -1,
                                             .transform = letters->styling->text_transform};
    letters->has_levels &= kept > 0;
    letters->has_line_tags &= kept > 0;
    letters->codes = 0;
    if (source->is_markup || tn_has(node, TN_COMPONENT_TEXT_STYLE)) {
        return tn_markup_read(letters, node, text, source, offset);
    }
    if (rest) {
        tn_letters_read(letters, string->bytes, offset, rest);
    }
    return true;
}

static TN_APART TnLetters *long_letters(TnTypesetter *typesetter, const TnNode *node, TnText *text,
                                        TnFont *font, const TnSource *source) {
    typesetter->kept =
        typesetter->kept ? typesetter->kept : calloc(TN_KEPT_TEXTS, sizeof(TnKeptText));
    if (!typesetter->kept) {
        return NULL;
    }
    if (!text->slot) {
        text->slot = (uint8_t)(1 + typesetter->next_slot++ % TN_KEPT_TEXTS);
    }
    TnKeptText *kept = typesetter->latest = &typesetter->kept[text->slot - 1];
    const TnStyling *styling = tn_styling_of(node);
    const TnLetterSettings settings = {
        {text->font_size, text->character_spacing, text->word_spacing, tn_id_of(node).index,
         tn_id_of(node).generation, font->serial, font->assets->text_epoch,
         styling->character_horizontal_scale, source->from, source->string->length - source->to,
         text->font_style | text->is_right_to_left_text << 2 | text->detect_direction << 3 |
             source->is_markup << 4 | styling->color_names << 5 | styling->text_transform << 6}};
    uint32_t count =
        tn_kept_letters(kept, &settings, source->string, source->string->length - source->to);
    take_styling(&kept->letters, node);
    if (count == TN_ALL_KEPT) {
        return &kept->letters;
    }
    bool is_read = read_on(&kept->letters, node, text, font, source, count) &&
                   tn_keep(kept, &settings, source->string, tn_shape(&kept->letters, text, count));
    if (!is_read) {
        tn_kept_text_free(kept);
    }
    return is_read ? &kept->letters : NULL;
}

TnLetters *tn_letters_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                         TnText *text) {
    TnFont *font = text->font ? text->font : assets->default_font;
    const TnStyling *styling = tn_styling_of(node);
    // What a player types is never markup, and a caret counts on there being no other letters.
    TnSource source = {&text->text, 0, text->text.length,
                       text->support_rich_text && !is_in_field(node)};
    bool has_tags = (styling->opening_tags.length || styling->closing_tags.length) && source.to &&
                    !is_in_field(node);
    if (has_tags && !add_tags(&typesetter->tagged, styling, &source)) {
        return NULL;
    }
    if (source.string->length > LONGEST_SHORT) {
        return long_letters(typesetter, node, text, font, &source);
    }
    typesetter->latest = NULL;
    take_styling(&typesetter->short_text, node);
    if (!read_on(&typesetter->short_text, node, text, font, &source, 0)) {
        return NULL;
    }
    tn_shape(&typesetter->short_text, text, 0);
    return &typesetter->short_text;
}

bool tn_set_lines(TnTypesetter *typesetter, const TnText *text, double width, double height) {
    TnKeptText *kept = typesetter->latest;
    TnLetters *letters = kept ? &kept->letters : &typesetter->short_text;
    letters->box_width = isinf(width) ? 0 : tn_clamp(width, 0, TN_WIDEST_BOX);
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
    free(typesetter->tagged.bytes);
    free(typesetter->lines.all.items);
    free(typesetter->lines.order.items);
}
