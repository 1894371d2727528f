// The C interface: font families, warming and links.
#include "api/calls.h"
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
    return end_font_edit(ui, tn_font_link(font, 0, style, source->chain[0][0]), "the face's style");
}

TnError tn_add_font_fallback(TnUI *ui, TnFont *font, const TnFont *fallback) {
    if (!is_usable(ui, font) || !is_usable(ui, fallback)) {
        return TN_ERROR_WRONG_TYPE;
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

TnError tn_warm_characters(TnUI *ui, TnNodeId id, const char *utf8) {
    if (!tn_is_given(ui, utf8, "the text")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnNode *node = tn_resolve(ui, id, __func__);
    TnString characters = {(char *)utf8, (uint32_t)strlen(utf8), 0};
    return node ? tn_report(ui, tn_ui_warm_text(ui, node, characters), node, __func__)
                : TN_ERROR_DESTROYED;
}

const char *tn_link_at(TnUI *ui, TnNodeId id, double x, double y, uint32_t *length) {
    if (!tn_is_given(ui, length, "the place for the length")) {
        return NULL;
    }
    TnNode *node = tn_resolve(ui, id, __func__);
    return node ? tn_ui_link_at(ui, node, (double[2]){x, y}, length) : NULL;
}
