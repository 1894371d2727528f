// Space in the texture array that sprites and glyphs share. It holds no pixels: the back end fills
// each region from its source, and does so again after a context loss.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TN_PAGE_SIZE = 1024,
    TN_MOST_PAGES = 64,
    TN_ATLAS_LEVELS = 5,
    // Sprites take whole blocks, so that no texel of any mipmap level holds two of them.
    TN_BLOCK_SIZE = 1 << (TN_ATLAS_LEVELS - 1),
};

// Glyphs are packed to the texel and have no mipmaps, so they never share a page with sprites.
typedef enum TnPageUse {
    TN_PAGE_SPRITES,
    TN_PAGE_GLYPHS
} TnPageUse;

// The top-left texel of a region, with y down.
typedef struct TnAtlasSpot {
    uint16_t x, y;
    uint8_t page;
} TnAtlasSpot;

typedef struct TnAtlas {
    struct TnPage *pages[TN_MOST_PAGES]; // NULL where unused
    uint32_t pages_in_use[2];            // by TnPageUse
    uint32_t layer_count;                // one past the highest page in use
} TnAtlas;

static inline uint32_t tn_atlas_page_count(const TnAtlas *atlas) {
    return atlas->pages_in_use[TN_PAGE_SPRITES] + atlas->pages_in_use[TN_PAGE_GLYPHS];
}

static inline int tn_blocks_for(int texels) {
    return (texels + TN_BLOCK_SIZE - 1) / TN_BLOCK_SIZE;
}

// False when no page has room and no page can be added.
bool tn_atlas_allocate(TnAtlas *atlas, TnPageUse use, int width, int height, TnAtlasSpot *spot);

// A page is reused once all of its regions are released.
void tn_atlas_release(TnAtlas *atlas, TnAtlasSpot spot);
