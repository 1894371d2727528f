#include "assets/glyph_cache.h"

#include "assets/font.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAGES_ALWAYS_KEPT = 2
};

static uint32_t *slot_for(const TnGlyphCache *cache, TnGlyphKey key) {
    uint32_t mixed = (key.glyph << 14 ^ (uint32_t)key.size << 2 ^ key.phase) +
                     (uint32_t)(uintptr_t)key.font * 31;
    for (uint32_t probe = mixed * 2654435761U >> 8;; probe++) {
        uint32_t *slot = &cache->slots[probe & (cache->slot_count - 1)];
        if (!*slot) {
            return slot;
        }
        const TnGlyphKey *held = &cache->glyphs.items[*slot - 1].key;
        if (held->glyph == key.glyph && held->size == key.size && held->phase == key.phase &&
            held->font == key.font) {
            return slot;
        }
    }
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
            *slot_for(cache, cache->glyphs.items[index].key) = index + 1;
        }
    }
    return TN_RESERVE(cache->glyphs, cache->glyphs.count + 1);
}

static float pixels_per_unit(TnGlyphKey key) {
    return key.font->ems_per_unit * (float)key.size / TN_SIZE_STEPS;
}

static float pen_shift(TnGlyphKey key) {
    return (float)key.phase / TN_GLYPH_PHASES;
}

static TnGlyph measure(const TnHost *host, TnGlyphKey key) {
    int32_t box[4] = {0};
    if (key.font) {
        float scale = pixels_per_unit(key);
        stbtt_GetGlyphBitmapBoxSubpixel(&key.font->info, (int)key.glyph, scale, scale,
                                        pen_shift(key), 0, &box[0], &box[1], &box[2], &box[3]);
    } else {
        host->measure_cluster(key.glyph, (float)key.size / TN_SIZE_STEPS, box);
    }
    if (box[2] <= box[0] || box[3] <= box[1]) {
        return (TnGlyph){.key = key};
    }
    // A freak glyph that is larger than a page is cropped to one.
    const int64_t most = TN_PAGE_SIZE - TN_WHITE_SIZE;
    int64_t width = (int64_t)box[2] - box[0] + 2, height = (int64_t)box[3] - box[1] + 2;
    return (TnGlyph){
        .key = key,
        .left = (int16_t)(box[0] - 1),
        .top = (int16_t)(box[1] - 1),
        .width = (uint16_t)(width < most ? width : most),
        .height = (uint16_t)(height < most ? height : most),
    };
}

static const TnGlyph *add(TnAssets *assets, TnGlyphKey key) {
    TnGlyphCache *cache = &assets->glyphs;
    TnGlyph glyph = measure(assets->host, key);
    if (!make_room(cache) ||
        (glyph.width && !tn_atlas_allocate(&assets->atlas, TN_PAGE_GLYPHS, glyph.width,
                                           glyph.height, &glyph.spot))) {
        return NULL;
    }
    cache->glyphs.items[cache->glyphs.count] = glyph;
    *slot_for(cache, key) = ++cache->glyphs.count;
    return &cache->glyphs.items[cache->glyphs.count - 1];
}

const TnGlyph *tn_glyph_cache_find(TnAssets *assets, TnGlyphKey key) {
    const TnGlyphCache *cache = &assets->glyphs;
    uint32_t found = cache->slots ? *slot_for(cache, key) : 0;
    return found ? &cache->glyphs.items[found - 1] : add(assets, key);
}

static void clear(TnAssets *assets) {
    TnGlyphCache *cache = &assets->glyphs;
    for (uint32_t index = 0; index < cache->glyphs.count; index++) {
        if (cache->glyphs.items[index].width) {
            tn_atlas_release(&assets->atlas, cache->glyphs.items[index].spot);
        }
    }
    free(cache->slots);
    cache->slots = NULL;
    cache->glyphs.count = cache->slot_count = cache->uploaded_count = 0;
    cache->has_dead_font = false;
    cache->is_fresh = true;
}

bool tn_glyph_cache_trim(TnAssets *assets) {
    TnGlyphCache *cache = &assets->glyphs;
    uint32_t pages = assets->atlas.pages_in_use[TN_PAGE_GLYPHS];
    if (cache->is_fresh) {
        cache->pages_needed = pages;
        cache->is_fresh = false;
    }
    // Room for half as much again spaces the rebuilds out in proportion to what they cost.
    if (cache->has_dead_font || pages > cache->pages_needed * 3 / 2 + PAGES_ALWAYS_KEPT) {
        clear(assets);
    }
    return cache->is_fresh;
}

void tn_glyph_cache_free(TnAssets *assets) {
    clear(assets);
    free(assets->glyphs.glyphs.items);
}

void tn_glyph_rasterize(const TnGlyph *glyph, uint32_t *texels) {
    // Coverage is drawn into the front of the buffer, then widened in place from the back.
    uint8_t *coverage = (uint8_t *)texels;
    size_t count = (size_t)glyph->width * glyph->height;
    float scale = pixels_per_unit(glyph->key);
    memset(coverage, 0, count);
    stbtt_MakeGlyphBitmapSubpixel(&glyph->key.font->info, coverage + glyph->width + 1,
                                  glyph->width - 2, glyph->height - 2, glyph->width, scale, scale,
                                  pen_shift(glyph->key), 0, (int)glyph->key.glyph);
    while (count-- > 0) {
        texels[count] = coverage[count] * 0x01010101U;
    }
}
