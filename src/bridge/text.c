// The browser's part in text, and the fonts that it draws.
#include "bridge/bridge.h"

TN_SHARE_BITS(TnMarkedCode);
TN_SHARE(TnClusterImage);
TN_SHARE(TnTextMetrics);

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

TN_EXPORT(startText) void tn_bridge_start_text(void) {
    static const TnTextHost host = {host_analyze,
                                    host_find_cluster,
                                    host_kern_clusters,
                                    host_measure_cluster,
                                    host_read_cluster,
                                    host_upload_clusters,
                                    TN_HAS_RICH_TEXT ? host_find_asset : NULL,
                                    TN_HAS_RICH_TEXT ? host_find_color : NULL};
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
