#include "assets/assets.h"

#include "assets/font.h"

#include <stdlib.h>

extern const uint8_t tn_default_font_bytes[];
extern const uint32_t tn_default_font_size;

bool tn_assets_init(TnAssets *assets, const TnHost *host, uint32_t max_texture_size) {
    *assets = (TnAssets){.host = host, .max_texture_size = max_texture_size};
    if (!TN_HAS_FONT_FILES) {
        return tn_font_create(assets, NULL, 0, NULL, &assets->default_font) == TN_OK;
    }
    return tn_font_create(assets, tn_default_font_bytes, tn_default_font_size, NULL,
                          &assets->default_font) == TN_OK;
}

void tn_assets_free(TnAssets *assets) {
    tn_asset_release(assets->default_font);
    tn_glyph_cache_free(assets);
    free(assets->orphans.items);
}

void tn_assets_forget(const TnAssets *assets, const void *asset) {
    if (assets->host->forget) {
        assets->host->forget(asset);
    }
}

void tn_assets_refresh_text(TnAssets *assets) {
    assets->text_epoch++;
    assets->has_stale_text = true;
}
