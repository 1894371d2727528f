#include "text/typesetter.h"

#include "text/markup.h"
#include "text/shaping.h"

#include <stdlib.h>

enum {
    // Up to this many bytes, shaping a text again is quicker than fetching a cached copy from
    // memory.
    LONGEST_SHORT = 32
};

static bool is_in_field(const TnNode *node) {
    return TN_HAS_EDITING && tn_attachment(node, TN_ATTACHMENT_EDITING);
}

static void take_styling(TnGlyphs *glyphs, const TnNode *node) {
    glyphs->styling = tn_styling_of(node);
    glyphs->trims_final_break = glyphs->styling->trim_final_line_break && !is_in_field(node);
}

// False when memory runs out.
static TN_NOINLINE bool add_tags(TnString *tagged, const TnStyling *styling, TnSource *source) {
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

// Reads on after the first `cached` glyphs, which end with a line feed outside every tag.
static bool read_on(TnGlyphs *glyphs, const TnNode *node, const TnText *text, TnFont *font,
                    const TnSource *source, uint32_t cached) {
    const TnString *string = source->string;
    uint32_t offset = cached ? glyphs->all.items[cached - 1].offset + 1 : 0,
             rest = string->length - offset;
    uint32_t most = rest > LONGEST_SHORT ? tn_utf8_count(string->bytes + offset, rest) : rest;
    if (!TN_RESERVE(glyphs->all, cached + most + 1) || !TN_RESERVE(glyphs->styles, 1)) {
        return false;
    }
    glyphs->all.count = cached;
    glyphs->styles.count = cached ? glyphs->all.items[cached - 1].style + 1 : 1;
    glyphs->styles.items[0] = (TnTextStyle){.font = font,
                                            .scale = 1,
                                            .color = UINT32_MAX,
                                            .font_style = text->font_style,
                                            .line_height = -1,
                                            .transform = glyphs->styling->text_transform};
    glyphs->has_levels &= cached > 0;
    glyphs->has_line_tags &= cached > 0;
    glyphs->codes = 0;
    if (TN_HAS_RICH_TEXT && (source->is_markup || tn_has(node, TN_COMPONENT_TEXT_STYLE))) {
        return tn_markup_read(glyphs, node, text, source, offset);
    }
    if (rest) {
        tn_glyphs_read(glyphs, string->bytes, offset, rest);
    }
    return true;
}

static TN_NOINLINE TnGlyphs *long_glyphs(TnTypesetter *typesetter, const TnNode *node, TnText *text,
                                         TnFont *font, const TnSource *source) {
    typesetter->cached =
        typesetter->cached ? typesetter->cached : calloc(TN_CACHED_TEXTS, sizeof(TnCachedText));
    if (!typesetter->cached) {
        return NULL;
    }
    if (!text->slot) {
        text->slot = (uint8_t)(1 + typesetter->next_slot++ % TN_CACHED_TEXTS);
    }
    TnCachedText *cached = typesetter->latest = &typesetter->cached[text->slot - 1];
    const TnStyling *styling = tn_styling_of(node);
    const TnGlyphSettings settings = {
        {text->font_size, text->character_spacing, text->word_spacing, tn_id_of(node).index,
         tn_id_of(node).generation, font->serial, font->assets->text_epoch,
         styling->character_horizontal_scale, source->from, source->string->length - source->to,
         text->font_style | text->is_right_to_left_text << 2 | text->detect_direction << 3 |
             source->is_markup << 4 | styling->color_names << 5 | styling->text_transform << 6}};
    uint32_t count = tn_cached_glyph_count(cached, &settings, source->string,
                                           source->string->length - source->to);
    take_styling(&cached->glyphs, node);
    if (count == TN_ALL_CACHED) {
        return &cached->glyphs;
    }
    bool is_read =
        read_on(&cached->glyphs, node, text, font, source, count) &&
        tn_cache_text(cached, &settings, source->string, tn_shape(&cached->glyphs, text, count));
    if (!is_read) {
        tn_cached_text_free(cached);
    }
    return is_read ? &cached->glyphs : NULL;
}

TnGlyphs *tn_glyphs_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                       TnText *text) {
    TnFont *font = text->font ? text->font : assets->default_font;
    const TnStyling *styling = tn_styling_of(node);
    // What a player types is never markup, and a caret counts on there being no other glyphs.
    TnSource source = {&text->text, 0, text->text.length,
                       text->support_rich_text && !is_in_field(node)};
    bool has_tags = TN_HAS_RICH_TEXT &&
                    (styling->opening_tags.length || styling->closing_tags.length) && source.to &&
                    !is_in_field(node);
    if (has_tags && !add_tags(&typesetter->tagged, styling, &source)) {
        return NULL;
    }
    if (TN_HAS_LARGE_SCENES && source.string->length > LONGEST_SHORT) {
        return long_glyphs(typesetter, node, text, font, &source);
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
    TnCachedText *cached = TN_HAS_LARGE_SCENES ? typesetter->latest : NULL;
    TnGlyphs *glyphs = cached ? &cached->glyphs : &typesetter->short_text;
    glyphs->box_width = isinf(width) ? 0 : tn_clamp(width, 0, TN_WIDEST_BOX);
    bool is_broken = cached ? tn_copy_cached_lines(cached, text, width, &typesetter->lines)
                            : tn_break_lines(&typesetter->lines, glyphs, text, width, 0);
    if (is_broken) {
        tn_fit_lines(&typesetter->lines, glyphs, text, width, height);
    }
    return is_broken;
}

void tn_typesetter_free(TnTypesetter *typesetter) {
    tn_glyphs_free(&typesetter->short_text);
    for (int slot = 0; typesetter->cached && slot < TN_CACHED_TEXTS; slot++) {
        tn_cached_text_free(&typesetter->cached[slot]);
    }
    free(typesetter->cached);
    free(typesetter->tagged.bytes);
    free(typesetter->lines.all.items);
    free(typesetter->lines.order.items);
}
