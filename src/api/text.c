// Font families, and what can be asked of a text.
#include "api/calls.h"
#include "graphics/text_block.h"
#include "text_upkeep.h"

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

TN_BIND(characterCount)
uint32_t tn_character_count(TnUI *ui, TnNodeId id) {
    TnNode *node;
    const TnGlyphs *glyphs =
        tn_open_node(ui, id, TN_COMPONENT_TEXT, __func__, &node) ? NULL : tn_ui_glyphs(ui, node);
    uint32_t count = 0;
    for (uint32_t index = 0; glyphs && index < glyphs->all.count; index++) {
        count += tn_starts_character(&glyphs->all.items[index]);
    }
    return count;
}
