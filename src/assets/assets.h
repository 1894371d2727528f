// What a UI's textures, sprites and fonts have in common.
#pragma once

#include "assets/atlas.h"
#include "assets/glyph_cache.h"
#include "base/host.h"
#include "base/text_host.h"
#include "build.h"
#include "tenter.h"

// See sprite_cache.h.
typedef struct TnSpriteCache {
    uint32_t epoch;               // counts the times that it was emptied
    uint32_t blocks, most_blocks; // that its sprites take, now and at any time since then
    uint32_t pages_needed;
    bool is_fresh; // it holds only what one frame asked for
    bool has_refused;
} TnSpriteCache;

typedef struct TnAssets {
    const TnHost *host;
    uint32_t max_texture_size;
    TnAtlas atlas;
    TnSpriteCache cache;
    TnGlyphCache glyphs;
    TnFont *default_font;
    uint32_t fonts_made;
    const TnTextHost *text_host; // NULL in a C program
    uint32_t text_epoch;         // counts the calls of tn_assets_refresh_text
    bool has_stale_text;         // every text must be marked, before the next layout
    TnSprite *sprites;           // every live one; those of one texture are neighbours
    bool has_unpacked_sprites;   // some sprite in the atlas has yet to be copied there
    bool has_refreshed_sprites;  // some live sprite has new pixels
    TN_ARRAY(uint32_t) orphans;  // GL textures of destroyed sprites, for the back end to delete
} TnAssets;

bool tn_assets_init(TnAssets *assets, const TnHost *host, uint32_t max_texture_size);
void tn_assets_free(TnAssets *assets);

void tn_assets_forget(const TnAssets *assets, const void *asset);

// Call when a font, or what a name in rich text means, has changed. It is safe at any time.
void tn_assets_refresh_text(TnAssets *assets);
