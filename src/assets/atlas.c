#include "assets/atlas.h"

#include "assets/stb.h"

#include <stdlib.h>

typedef struct TnPage {
    TnPageUse use;
    uint32_t region_count;
    stbrp_context packer;
    // With fewer nodes than texels across, the packer rounds widths up to a multiple of two.
    stbrp_node nodes[TN_PAGE_SIZE / 2];
} TnPage;

static int unit_of(TnPageUse use) {
    return use == TN_PAGE_SPRITES ? TN_BLOCK_SIZE : 1;
}

static bool pack(TnPage *page, int width, int height, TnAtlasSpot *spot) {
    const int unit = unit_of(page->use);
    stbrp_rect rect = {.w = (width + unit - 1) / unit, .h = (height + unit - 1) / unit};
    if (!stbrp_pack_rects(&page->packer, &rect, 1)) {
        return false;
    }
    spot->x = (uint16_t)(rect.x * unit);
    spot->y = (uint16_t)(rect.y * unit);
    return true;
}

static bool open_page(TnAtlas *atlas, uint32_t index, TnPageUse use) {
    TnPage *page = calloc(1, sizeof(TnPage));
    if (!page) {
        return false;
    }
    page->use = use;
    const int side = TN_PAGE_SIZE / unit_of(use);
    stbrp_init_target(&page->packer, side, side, page->nodes, TN_PAGE_SIZE / 2);
    atlas->pages[index] = page;
    atlas->pages_in_use[use]++;
    if (atlas->layer_count <= index) {
        atlas->layer_count = index + 1;
    }
    return true;
}

static bool claim(TnAtlas *atlas, uint32_t index, int width, int height, TnAtlasSpot *spot) {
    spot->page = (uint8_t)index;
    bool fits = pack(atlas->pages[index], width, height, spot);
    atlas->pages[index]->region_count += fits;
    return fits;
}

bool tn_atlas_allocate(TnAtlas *atlas, TnPageUse use, int width, int height, TnAtlasSpot *spot) {
    if (width > TN_PAGE_SIZE || height > TN_PAGE_SIZE) {
        return false;
    }
    uint32_t unused = TN_MOST_PAGES;
    for (uint32_t index = TN_MOST_PAGES; index-- > 0;) {
        if (!atlas->pages[index]) {
            unused = index;
        } else if (atlas->pages[index]->use == use && claim(atlas, index, width, height, spot)) {
            return true;
        }
    }
    // Sprites can do without the atlas, so they leave half of it to glyphs.
    bool may_grow = use == TN_PAGE_GLYPHS || atlas->pages_in_use[use] < TN_MOST_PAGES / 2;
    return may_grow && unused < TN_MOST_PAGES && open_page(atlas, unused, use) &&
           claim(atlas, unused, width, height, spot);
}

void tn_atlas_release(TnAtlas *atlas, TnAtlasSpot spot) {
    TnPage *page = atlas->pages[spot.page];
    if (--page->region_count == 0) {
        atlas->pages_in_use[page->use]--;
        atlas->pages[spot.page] = NULL;
        free(page);
    }
    while (atlas->layer_count && !atlas->pages[atlas->layer_count - 1]) {
        atlas->layer_count--;
    }
}
