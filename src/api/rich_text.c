// What can be asked of a text's markup.
#include "api/calls.h"
#include "graphics/text_block.h"
#include "text_upkeep.h"

#include <stdlib.h>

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
    const TnGlyphs *glyphs = tn_ui_glyphs(ui, node);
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
