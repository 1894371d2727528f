#include "assets/glyph_cache.h"

#include "assets/assets.h"
#include "assets/glyph_image.h"
#include "assets/stb.h"

#include <stdlib.h>

enum {
    SPARE_PAGES = 2
};

static TN_HOT uint32_t form_of(TnGlyphKey key) {
    return key.size | (uint32_t)key.phase << 16 | (uint32_t)key.synthesized << 18 |
           (uint32_t)key.spread << 20;
}

static TN_HOT uint32_t *slot_for(const TnGlyphCache *cache, TnGlyphKey key) {
    uint32_t mixed =
        (key.glyph * 40503 + form_of(key) + (uint32_t)(uintptr_t)key.face) * 2654435761U;
    for (uint32_t probe = (uint32_t)((uint64_t)mixed * cache->slot_count >> 32);; probe++) {
        uint32_t *slot = &cache->slots[probe & (cache->slot_count - 1)];
        if (!*slot) {
            return slot;
        }
        const TnGlyphKey *held = &cache->glyphs.items[*slot - 1].key;
        if (held->glyph == key.glyph && form_of(*held) == form_of(key) && held->face == key.face) {
            return slot;
        }
    }
}

static TN_NOINLINE void enter(TnGlyphCache *cache, uint32_t index) {
    *slot_for(cache, cache->glyphs.items[index].key) = index + 1;
}

static bool make_room(TnGlyphCache *cache) {
    if (!cache->slots || cache->glyphs.count * 2 >= cache->slot_count) {
        uint32_t slot_count = cache->slot_count ? cache->slot_count * 2 : 1024;
        uint32_t *slots = calloc(slot_count, sizeof(uint32_t));
        if (!slots) {
            return false;
        }
        free(cache->slots);
        cache->slots = slots;
        cache->slot_count = slot_count;
        for (uint32_t index = 0; index < cache->glyphs.count; index++) {
            enter(cache, index);
        }
    }
    return TN_RESERVE(cache->glyphs, cache->glyphs.count + 1);
}

// Filtering reads half a texel past a quad, so the quad ends in the middle of the clear frame.
static void describe_quad(TnAtlasGlyph *glyph) {
    const float left = glyph->left, top = (float)-glyph->top;
    const int x = glyph->spot.x * 2, y = glyph->spot.y * 2;
    glyph->box = (TnBox){left, top - (float)glyph->height, left + (float)glyph->width, top};
    glyph->box = tn_box_grow(glyph->box, -0.5F, -0.5F);
    glyph->corners[0] = (uint16_t)(x + 1);
    glyph->corners[1] = (uint16_t)(y + glyph->height * 2 - 1);
    glyph->corners[2] = (uint16_t)(x + glyph->width * 2 - 1);
    glyph->corners[3] = (uint16_t)(y + 1);
}

// The glyph must then be the next in the cache.
static bool shelve(TnAssets *assets, TnAtlasGlyph *glyph) {
    TnGlyphCache *cache = &assets->glyphs;
    TnShelf *shelf = tn_shelf_for(&cache->shelves, &assets->atlas, glyph->width, glyph->height,
                                  !glyph->key.face && !glyph->key.spread);
    if (shelf) {
        glyph->spot = shelf->spot;
        glyph->spot.x += shelf->used;
        glyph->previous = shelf->last;
        shelf->used += glyph->width;
        shelf->last = cache->glyphs.count + 1;
    }
    return shelf;
}

TnError tn_glyph_cache_add(TnAssets *assets, TnGlyphKey key) {
    TnGlyphCache *cache = &assets->glyphs;
    uint32_t failures = tn_stb_failures();
    TnAtlasGlyph glyph = tn_glyph_measure(assets->text_host, key);
    if (tn_stb_failures() != failures || !make_room(cache)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    if (glyph.width && !shelve(assets, &glyph)) {
        bool is_full = tn_atlas_page_count(&assets->atlas) == TN_MOST_PAGES;
        return is_full ? TN_ERROR_ATLAS_FULL : TN_ERROR_OUT_OF_MEMORY;
    }
    describe_quad(&glyph);
    cache->glyphs.items[cache->glyphs.count] = glyph;
    enter(cache, cache->glyphs.count++);
    return TN_OK;
}

TN_HOT const TnAtlasGlyph *tn_glyph_cache_find(const TnGlyphCache *cache, TnGlyphKey key) {
    uint32_t found = cache->slots ? *slot_for(cache, key) : 0;
    return found ? &cache->glyphs.items[found - 1] : NULL;
}

void tn_glyph_cache_clear(TnAssets *assets) {
    TnGlyphCache *cache = &assets->glyphs;
    tn_shelves_clear(&cache->shelves, &assets->atlas);
    free(cache->slots);
    cache->slots = NULL;
    cache->glyphs.count = cache->slot_count = cache->uploaded_count = 0;
    cache->is_fresh = true;
}

void tn_glyph_cache_keep(TnAssets *assets) {
    assets->glyphs.pages_needed = assets->atlas.pages_in_use[TN_PAGE_GLYPHS];
    assets->glyphs.is_fresh = false;
}

bool tn_glyph_cache_trim(TnAssets *assets) {
    TnGlyphCache *cache = &assets->glyphs;
    uint32_t pages = assets->atlas.pages_in_use[TN_PAGE_GLYPHS];
    if (cache->is_fresh) {
        tn_glyph_cache_keep(assets);
    }
    // Room for half as much again spaces the rebuilds out in proportion to what they cost.
    if (pages > cache->pages_needed * 3 / 2 + SPARE_PAGES) {
        tn_glyph_cache_clear(assets);
    }
    return cache->is_fresh;
}

void tn_glyph_cache_free(TnAssets *assets) {
    tn_glyph_cache_clear(assets);
    free(assets->glyphs.glyphs.items);
    free(assets->glyphs.shelves.items);
}
