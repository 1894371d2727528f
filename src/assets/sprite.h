// A texture is a source of pixels. A sprite is a part of one, copied to where the GPU samples it.
#pragma once

#include "assets/assets.h"
#include "base/asset.h"

struct TnTexture {
    TnAsset asset;
    TnAssets *assets;
    uint32_t width, height;
    uint8_t *pixels;    // premultiplied, top row first; NULL when the host holds the image
    bool is_vector;     // the host can draw it again at any size
    bool is_live;       // its pixels and size may change, so it never enters the atlas
    bool is_painted;    // its pixels come from the renderer; see render/offscreen.h
    TnSprite *sprites;  // the first of its own, in the list of all
    uint32_t packed_in; // one more than the sprite cache's epoch, once they have been packed
};

// Other ways to keep a sprite's pixels, for those who can use them.
typedef enum TnSpriteVariant {
    TN_SPRITE_WHOLE, // all of the same texture
    TN_SPRITE_TIGHT, // with one texel of each trimmed margin
    TN_SPRITE_SMALL, // halved until it fits the atlas, for use among glyphs
    TN_SPRITE_VARIANTS
} TnSpriteVariant;

struct TnSprite {
    TnAsset asset;
    TnSpriteDesc desc;
    TnSprite *previous, *next;
    TnSprite *variants[TN_SPRITE_VARIANTS]; // made on demand
    bool is_variant;
    bool stays_apart; // from the atlas, whatever its size
    uint8_t halvings;
    bool is_in_atlas, was_refused;
    TnAtlasSpot spot;
    bool is_uploaded;
    uint32_t gl_texture; // outside the atlas
    // The host's own GL texture, which is sampled in place, and its TnTextureFlag bits.
    uint32_t host_texture, host_flags;
};

// It starts with no pixels, and frees any that it is given.
TnError tn_texture_create(TnAssets *assets, uint32_t width, uint32_t height, TnTexture **created);

TnError tn_sprite_create(const TnSpriteDesc *desc, TnSprite **created);

// A sprite whose image the host may redraw or resize, as it reports with tn_sprite_refresh.
TnError tn_live_sprite_create(TnAssets *assets, TnSprite **created);
TnError tn_sprite_refresh(TnSprite *sprite, uint32_t width, uint32_t height);

// Its size in pixels, trimmed margins included.
static inline double tn_sprite_size(const TnSprite *sprite, int axis) {
    return sprite->desc.rect[2 + axis] + sprite->desc.trim[axis] + sprite->desc.trim[2 + axis];
}

// At a pixel from its bottom-left: 0 outside it, and 1 where the pixels are unknown.
double tn_sprite_alpha(const TnSprite *sprite, double x, double y);

bool tn_sprite_is_whole(const TnSprite *sprite);

// How many texels it is kept in.
static inline int tn_sprite_texels(const TnSprite *sprite, int axis) {
    return (((int)tn_sprite_size(sprite, axis) - 1) >> sprite->halvings) + 1;
}

bool tn_sprite_suits_atlas(const TnSprite *sprite);

// It lives as long as this sprite, and may be this sprite. NULL if memory runs out.
TnSprite *tn_sprite_variant(TnSprite *sprite, TnSpriteVariant kind);
