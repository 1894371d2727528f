// What a UI's textures, sprites and fonts have in common.
#pragma once

#include "assets/atlas.h"
#include "assets/glyph_cache.h"
#include "base/host.h"
#include "base/text_host.h"
#include "tenter.h"

typedef struct TnAssets {
    const TnHost *host;
    uint32_t max_texture_size;
    TnAtlas atlas;
    TnGlyphCache glyphs;
    TnFont *default_font;
    uint32_t fonts_made;
    const TnTextHost *text_host; // NULL in a C program
    uint32_t text_epoch;         // counts the calls of tn_assets_refresh_text
    bool has_stale_text;         // every text must be marked, before the next layout
    TnSprite *sprites;           // every live one, newest first
    bool has_unpacked_sprites;   // some sprite in the atlas has yet to be copied there
    TN_ARRAY(uint32_t) orphans;  // GL textures of destroyed sprites, for the back end to delete
} TnAssets;

bool tn_assets_init(TnAssets *assets, const TnHost *host, uint32_t max_texture_size);
void tn_assets_free(TnAssets *assets);

void tn_assets_forget(const TnAssets *assets, const void *asset);

// Call when a font, or what a name in rich text means, has changed. It is safe at any time.
void tn_assets_refresh_text(TnAssets *assets);
