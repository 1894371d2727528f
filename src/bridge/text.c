// Fonts, the browser's part in text, and what JavaScript asks about a text.
#include "bridge/bridge.h"
#include "graphics/text_block.h"
#include "text_upkeep.h"

TN_IMPORT(analyze)
void host_analyze(TnMarkedCode *codes, uint32_t stride, uint32_t count, TnBaseDirection base);
TN_IMPORT(findCluster)
uint32_t host_find_cluster(const void *font, uint32_t variant, const TnMarkedCode *codes,
                           uint32_t stride, uint32_t count, float *advances, uint32_t before,
                           uint32_t after);
TN_IMPORT(kernClusters) float host_kern_clusters(uint32_t left, uint32_t right);
TN_IMPORT(measureCluster) void host_measure_cluster(uint32_t id, float size, int32_t box[4]);
TN_IMPORT(readCluster)
void host_read_cluster(uint32_t id, float size, float pen_x, int pen_y, int width, int height,
                       uint8_t *coverage);
TN_IMPORT(uploadClusters)
void host_upload_clusters(const TnClusterImage *images, uint32_t count, int x, int y, int page,
                          int width, int height);
TN_IMPORT(findAsset)
void *host_find_asset(const void *node, bool is_font, const char *name, uint32_t length);
TN_IMPORT(findColor) bool host_find_color(const char *name, uint32_t length, uint32_t *color);
// Receives, in order, each stretch of a text that is neither markup nor in another link.
TN_IMPORT(noteSpan)
void host_note_span(const TnMarkedCode *codes, uint32_t stride, uint32_t count, const char *link,
                    uint32_t link_length);

TN_EXPORT(startText) void tn_bridge_start_text(void) {
    static const TnTextHost host = {host_analyze,         host_find_cluster, host_kern_clusters,
                                    host_measure_cluster, host_read_cluster, host_upload_clusters,
                                    host_find_asset,      host_find_color};
    tn_bridge.ui->assets.text_host = &host;
}

TN_EXPORT(refreshText) void tn_bridge_refresh_text(void) {
    tn_assets_refresh_text(&tn_bridge.ui->assets);
}

TN_EXPORT(needsBrowser) bool tn_bridge_needs_browser(const TnFont *font) {
    return font->chain[0][TN_FONT_STYLE_NORMAL]->needs_browser;
}

TN_EXPORT(linkFont)
void tn_bridge_link_font(TnFont *font, uint32_t typeface, TnFontStyle style, const TnFont *source) {
    tn_font_link(font, typeface, style, source->chain[0][TN_FONT_STYLE_NORMAL]);
}

TN_EXPORT(preferHost) void tn_bridge_prefer_host(TnFont *font, float above, float below) {
    tn_font_prefer_host(font, above, below);
}

// Gives the number of characters.
TN_EXPORT(readSpans) uint32_t tn_bridge_read_spans(const TnNode *node) {
    TnText *text = tn_text_of(node);
    TnGraphicContext *graphics = &tn_bridge.ui->graphics;
    const TnGlyphs *glyphs = tn_glyphs_of(&graphics->typesetter, graphics->assets, node, text);
    uint32_t characters = 0;
    for (uint32_t index = 0, first = 0; glyphs && index < glyphs->all.count;) {
        const TnGlyph *all = glyphs->all.items;
        const TnTextStyle *style = &glyphs->styles.items[all[first].style];
        characters += tn_starts_character(&all[index++]);
        if (index == glyphs->all.count ||
            glyphs->styles.items[all[index].style].link_offset != style->link_offset) {
            host_note_span(&all[first].mark, sizeof(TnGlyph), index - first,
                           style->link_offset ? text->text.bytes + style->link_offset : NULL,
                           style->link_length);
            first = index;
        }
    }
    return characters;
}

// The size in use, the number of lines, and whether any text is left out.
TN_EXPORT(getTextFit) void tn_bridge_get_text_fit(TnNode *node) {
    tn_ui_settle_for(tn_bridge.ui, node);
    TnTextBlock block = {0};
    bool shows = tn_set_block(&tn_bridge.ui->graphics, node, tn_text_of(node), &block);
    tn_bridge.numbers[0] = block.size;
    tn_bridge.numbers[1] = shows ? block.lines->all.count : 0;
    tn_bridge.numbers[2] = shows ? block.lines->is_truncated : tn_text_of(node)->text.length > 0;
}

// Gives the address of the link's id or NULL, with its length in `numbers`.
TN_EXPORT(linkAt) const char *tn_bridge_link_at(TnNode *node, double x, double y) {
    uint32_t length = 0;
    const char *id = tn_ui_link_at(tn_bridge.ui, node, (double[2]){x, y}, &length);
    tn_bridge.numbers[0] = length;
    return id;
}

TN_EXPORT(warmText) TnError tn_bridge_warm_text(TnNode *node, char *bytes, uint32_t length) {
    return tn_ui_warm_text(tn_bridge.ui, node, (TnString){bytes, length, length});
}
