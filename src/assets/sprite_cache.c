#include "assets/sprite_cache.h"

enum {
    SPARE_PAGES = 2
};

static uint32_t blocks_of(const TnSprite *sprite) {
    return (uint32_t)(tn_blocks_for(tn_sprite_texels(sprite, 0)) *
                      tn_blocks_for(tn_sprite_texels(sprite, 1)));
}

static void pack(TnAssets *assets, TnSprite *sprite) {
    if (sprite->is_in_atlas || sprite->was_refused || !tn_sprite_suits_atlas(sprite)) {
        return;
    }
    sprite->is_in_atlas =
        tn_atlas_allocate(&assets->atlas, TN_PAGE_SPRITES, tn_sprite_texels(sprite, 0),
                          tn_sprite_texels(sprite, 1), &sprite->spot);
    sprite->was_refused = !sprite->is_in_atlas;
    assets->has_unpacked_sprites |= sprite->is_in_atlas;
    assets->cache.blocks += sprite->is_in_atlas ? blocks_of(sprite) : 0;
    assets->cache.has_refused |= sprite->was_refused;
}

// A file is sent to the GPU whole, so all of its sprites go in together. Many names can show the
// same texels, so it stops at twice what the file holds.
static void pack_siblings(TnTexture *texture) {
    const uint32_t *pages = &texture->assets->atlas.pages_in_use[TN_PAGE_SPRITES], before = *pages;
    texture->packed_in = texture->assets->cache.epoch + 1;
    double room = 2.0 * texture->width * texture->height;
    for (TnSprite *sprite = texture->sprites; sprite && sprite->desc.texture == texture && room > 0;
         sprite = sprite->next) {
        TnSprite *tight = sprite->is_variant ? NULL : tn_sprite_variant(sprite, TN_SPRITE_TIGHT);
        if (tight) {
            pack(texture->assets, tight);
            room -= (double)tn_sprite_texels(tight, 0) * tn_sprite_texels(tight, 1);
        }
    }
    // Emptying the cache now would only send the file again.
    texture->assets->cache.pages_needed += *pages - before;
}

bool tn_sprite_pack(TnSprite *sprite) {
    TnTexture *texture = sprite->desc.texture;
    if (!sprite->is_in_atlas) {
        pack(texture->assets, sprite);
        if (sprite->is_in_atlas && texture->packed_in != texture->assets->cache.epoch + 1) {
            pack_siblings(texture);
        }
    }
    return sprite->is_in_atlas;
}

void tn_sprite_unpack(TnSprite *sprite) {
    TnAssets *assets = sprite->desc.texture->assets;
    if (sprite->is_in_atlas) {
        tn_atlas_release(&assets->atlas, sprite->spot);
        assets->cache.blocks -= blocks_of(sprite);
    }
    uint32_t *orphan = sprite->gl_texture ? TN_PUSH(assets->orphans) : NULL;
    if (orphan) {
        *orphan = sprite->gl_texture;
    }
    sprite->gl_texture = 0;
    sprite->is_in_atlas = sprite->was_refused = sprite->is_uploaded = false;
}

// A few sprites that live on can each hold a page that has otherwise been emptied.
static bool is_sparse(const TnAssets *assets) {
    return assets->cache.blocks * 4 < assets->cache.most_blocks &&
           assets->atlas.layer_count > assets->atlas.pages_in_use[TN_PAGE_GLYPHS] + SPARE_PAGES;
}

// Room for as much again spaces the refills out in proportion to what they cost.
static bool is_wasteful(const TnAssets *assets) {
    uint32_t pages = assets->atlas.pages_in_use[TN_PAGE_SPRITES];
    uint32_t needed = assets->cache.pages_needed ? assets->cache.pages_needed : 1;
    return pages >= needed * 2 + SPARE_PAGES || (assets->cache.has_refused && pages > needed);
}

bool tn_sprite_cache_has_grown(TnAssets *assets) {
    TnSpriteCache *cache = &assets->cache;
    if (cache->is_fresh) {
        cache->pages_needed = assets->atlas.pages_in_use[TN_PAGE_SPRITES];
        cache->is_fresh = false;
    }
    cache->most_blocks = cache->blocks > cache->most_blocks ? cache->blocks : cache->most_blocks;
    return is_wasteful(assets) || is_sparse(assets);
}

bool tn_sprite_cache_trim(TnAssets *assets, uint32_t pages_shown) {
    TnSpriteCache *cache = &assets->cache;
    cache->pages_needed = pages_shown;
    if (!is_wasteful(assets) && !is_sparse(assets)) {
        return false;
    }
    for (TnSprite *sprite = assets->sprites; sprite; sprite = sprite->next) {
        if (sprite->is_in_atlas || sprite->was_refused) {
            tn_sprite_unpack(sprite);
        }
    }
    *cache = (TnSpriteCache){.epoch = cache->epoch + 1, .is_fresh = true};
    return true;
}
