// Font families, and what can be asked of a text.
#include "api/calls.h"
#include "graphics/text_block.h"
#include "text_upkeep.h"

#include <stdlib.h>
#include <string.h>

static bool is_usable(TnUI *ui, const TnFont *font) {
    return tn_is_given(ui, font, "the font") && tn_is_own_font(ui, font);
}

static TnError end_font_edit(TnUI *ui, TnError error, const char *subject) {
    if (!error) {
        tn_assets_refresh_text(&ui->assets);
    }
    return tn_report(ui, error, NULL, subject);
}

TnError tn_set_font_face(TnUI *ui, TnFont *font, TnFontStyle style, const TnFont *source) {
    if (!is_usable(ui, font) || !is_usable(ui, source)) {
        return TN_ERROR_WRONG_TYPE;
    }
    if (tn_guard(ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    return end_font_edit(ui, tn_font_link(font, 0, style, source->chain[0][0]), "the face's style");
}

TnError tn_add_font_fallback(TnUI *ui, TnFont *font, const TnFont *fallback) {
    if (!is_usable(ui, font) || !is_usable(ui, fallback)) {
        return TN_ERROR_WRONG_TYPE;
    }
    if (tn_guard(ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    uint32_t typeface = font->chain_length;
    TnError error = typeface < TN_MAX_TYPEFACES ? TN_OK : TN_ERROR_TOO_MANY_TYPEFACES;
    for (int style = 0; style < TN_STYLE_COUNT && !error; style++) {
        if (fallback->chain[0][style]) {
            error = tn_font_link(font, typeface, style, fallback->chain[0][style]);
        }
    }
    return end_font_edit(ui, error, "the fallback");
}

TN_BIND(warmText)
TnError tn_warm_characters(TnUI *ui, TnNodeId id, const char *utf8) {
    TnNode *node;
    TnError error = tn_is_given(ui, utf8, "the text")
                        ? tn_open_node(ui, id, TN_COMPONENT_TEXT, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (!error) {
        TnString characters = {(char *)utf8, (uint32_t)strlen(utf8), 0};
        tn_open_call(ui);
        error = tn_report(ui, tn_ui_warm_text(ui, node, characters), node, __func__);
        tn_leave_call(ui);
    }
    return error;
}

TN_BIND(linkAt)
const char *tn_link_at(TnUI *ui, TnNodeId id, double x, double y, uint32_t *length) {
    TnNode *node;
    if (!tn_is_given(ui, length, "the place for the length") ||
        tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node)) {
        return NULL;
    }
    tn_open_call(ui);
    const char *link = tn_ui_link_at(ui, node, (double[2]){x, y}, length);
    link = ui->is_doomed ? NULL : link;
    tn_leave_call(ui);
    return link;
}

TN_BIND(getTextFit)
TnError tn_text_metrics(TnUI *ui, TnNodeId id, TnTextMetrics *metrics) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_TEXT, metrics, __func__, &node);
    if (error) {
        return error;
    }
    TnText *text = tn_text_of(node);
    TnTextBlock block = {0};
    *metrics = tn_set_block(&ui->graphics, node, text, &block)
                   ? (TnTextMetrics){block.size, block.lines->all.count, block.lines->is_truncated}
                   : (TnTextMetrics){block.size, 0, text->text.length > 0};
    return tn_end_query(ui);
}

static const TnGlyphs *glyphs_of(TnUI *ui, const TnNode *node) {
    return tn_glyphs_of(&ui->graphics.typesetter, &ui->assets, node, tn_text_of(node));
}

TN_BIND(characterCount)
uint32_t tn_character_count(TnUI *ui, TnNodeId id) {
    TnNode *node;
    const TnGlyphs *glyphs =
        tn_open_node(ui, id, TN_COMPONENT_TEXT, __func__, &node) ? NULL : glyphs_of(ui, node);
    uint32_t count = 0;
    for (uint32_t index = 0; glyphs && index < glyphs->all.count; index++) {
        count += tn_starts_character(&glyphs->all.items[index]);
    }
    return count;
}

// Markup leaves these behind: the place of an inline sprite, and the isolates of bidi.
static bool is_placeholder(uint32_t code) {
    return code == 0xFFFC || (code >= 0x2066 && code <= 0x2069);
}

TnError tn_read_spans(TnUI *ui, TnNodeId id, TnSpanCallback *callback, void *user) {
    TnNode *node;
    TnError error = tn_holds(ui, callback, "the callback", "is NULL")
                        ? tn_open_node(ui, id, TN_COMPONENT_TEXT, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    const TnGlyphs *glyphs = glyphs_of(ui, node);
    TnString words = {0};
    tn_open_call(ui);
    ui->scene.customs.is_running = true;
    for (uint32_t index = 0; glyphs && index < glyphs->all.count && !error; index++) {
        const TnGlyph *glyph = &glyphs->all.items[index];
        const TnTextStyle *style = &glyphs->styles.items[glyph->style];
        if (!is_placeholder(glyph->mark.code) && !tn_string_append_code(&words, glyph->mark.code)) {
            error = tn_report(ui, TN_ERROR_OUT_OF_MEMORY, node, "the text");
        } else if (index + 1 == glyphs->all.count ||
                   glyphs->styles.items[glyph[1].style].link_offset != style->link_offset) {
            const char *link =
                style->link_offset ? tn_text_of(node)->text.bytes + style->link_offset : NULL;
            callback(&(TnTextSpan){words.bytes, words.length, link, style->link_length}, user);
            words.length = 0;
        }
    }
    ui->scene.customs.is_running = false;
    free(words.bytes);
    tn_leave_call(ui);
    return error;
}
