#include "assets/sprite.h"

#include "assets/sprite_cache.h"
#include "base/geometry.h"

#include <stdlib.h>

enum {
    LARGEST_SMALL = 512
};

static void destroy_texture(TnAsset *asset) {
    TnTexture *texture = (TnTexture *)asset;
    if (!texture->is_painted) {
        tn_assets_forget(texture->assets, texture);
    }
    free(texture->pixels);
    free(texture);
}

static bool fits_device(const TnAssets *assets, double width, double height) {
    return width <= assets->max_texture_size && height <= assets->max_texture_size;
}

TnError tn_texture_create(TnAssets *assets, uint32_t width, uint32_t height, TnTexture **created) {
    if (!fits_device(assets, width, height)) {
        return TN_ERROR_IMAGE_TOO_LARGE;
    }
    TnTexture *texture = malloc(sizeof(TnTexture));
    if (!texture) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *texture = (TnTexture){.asset = {1, destroy_texture}, .assets = assets};
    texture->width = width;
    texture->height = height;
    *created = texture;
    return TN_OK;
}

static void link_sprite(TnSprite *sprite) {
    TnTexture *texture = sprite->desc.texture;
    sprite->previous = texture->sprites;
    TnSprite **place = sprite->previous ? &sprite->previous->next : &texture->assets->sprites;
    sprite->next = *place;
    *place = sprite;
    if (sprite->next) {
        sprite->next->previous = sprite;
    }
    texture->sprites = texture->sprites ? texture->sprites : sprite;
}

static void unlink_sprite(const TnSprite *sprite) {
    TnTexture *texture = sprite->desc.texture;
    *(sprite->previous ? &sprite->previous->next : &texture->assets->sprites) = sprite->next;
    if (sprite->next) {
        sprite->next->previous = sprite->previous;
    }
    if (texture->sprites == sprite) {
        texture->sprites =
            sprite->next && sprite->next->desc.texture == texture ? sprite->next : NULL;
    }
}

static void destroy_sprite(TnAsset *asset) {
    TnSprite *sprite = (TnSprite *)asset;
    if (!sprite->desc.texture->is_painted) {
        tn_assets_forget(sprite->desc.texture->assets, sprite);
    }
    unlink_sprite(sprite);
    tn_sprite_unpack(sprite);
    for (int kind = 0; kind < TN_SPRITE_VARIANTS; kind++) {
        tn_asset_release(sprite->variants[kind]);
    }
    tn_asset_release(sprite->desc.texture);
    free(sprite);
}

// Some packers write fractions. The region grows to the whole texels that they touch.
static TnError fit_axis(TnSpriteDesc *desc, int axis, double texture_size) {
    const double slack = 0.01;
    double start = floor(desc->rect[axis] + slack);
    double end = ceil(desc->rect[axis] + desc->rect[2 + axis] - slack);
    if (!(start >= 0 && start < end && end <= texture_size)) {
        return TN_ERROR_SPRITE_RECT;
    }
    desc->rect[axis] = start;
    desc->rect[2 + axis] = end - start;
    double size = end - start;
    for (int side = axis; side < 4; side += 2) {
        if (!(desc->border[side] >= 0 && desc->trim[side] >= 0)) {
            return TN_ERROR_SPRITE_BORDER;
        }
        desc->trim[side] = floor(desc->trim[side] + 0.5);
        size += desc->trim[side];
    }
    if (!fits_device(desc->texture->assets, size, 0)) {
        return TN_ERROR_IMAGE_TOO_LARGE;
    }
    return desc->border[axis] + desc->border[2 + axis] <= size ? TN_OK : TN_ERROR_SPRITE_BORDER;
}

static TnError complete(TnSpriteDesc *desc) {
    double *rect = desc->rect;
    if (rect[0] == 0 && rect[1] == 0 && rect[2] == 0 && rect[3] == 0) {
        rect[2] = desc->texture->width;
        rect[3] = desc->texture->height;
    }
    if (desc->pixels_per_unit == 0) {
        desc->pixels_per_unit = 100;
    }
    if (!(desc->pixels_per_unit > 0 && isfinite(desc->pixels_per_unit))) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    TnError error = fit_axis(desc, TN_X, desc->texture->width);
    return error ? error : fit_axis(desc, TN_Y, desc->texture->height);
}

TnError tn_sprite_create(const TnSpriteDesc *desc, TnSprite **created) {
    TnSpriteDesc whole_desc = *desc;
    TnError error = complete(&whole_desc);
    if (error) {
        return error;
    }
    TnSprite *sprite = malloc(sizeof(TnSprite));
    if (!sprite) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *sprite = (TnSprite){
        .asset = {1, destroy_sprite},
        .desc = whole_desc,
        .stays_apart = desc->repeats || desc->texture->is_live,
    };
    link_sprite(sprite);
    tn_asset_retain(desc->texture);
    *created = sprite;
    return TN_OK;
}

TnError tn_live_sprite_create(TnAssets *assets, TnSprite **created) {
    TnTexture *texture;
    TnError error = tn_texture_create(assets, 1, 1, &texture);
    if (error) {
        return error;
    }
    texture->is_live = true;
    error = tn_sprite_create(&(TnSpriteDesc){.texture = texture}, created);
    tn_asset_release(texture);
    return error;
}

TnError tn_sprite_refresh(TnSprite *sprite, uint32_t width, uint32_t height) {
    TnTexture *texture = sprite->desc.texture;
    if (!fits_device(texture->assets, width, height)) {
        return TN_ERROR_IMAGE_TOO_LARGE;
    }
    sprite->desc.rect[2] = texture->width = width ? width : 1;
    sprite->desc.rect[3] = texture->height = height ? height : 1;
    sprite->is_uploaded = false;
    texture->assets->has_refreshed_sprites = true;
    return TN_OK;
}

double tn_sprite_alpha(const TnSprite *sprite, double x, double y) {
    const TnSpriteDesc *desc = &sprite->desc;
    const TnTexture *texture = desc->texture;
    x -= desc->trim[TN_LEFT];
    y -= desc->trim[TN_BOTTOM];
    if (!(x >= 0 && y >= 0 && x < desc->rect[2] && y < desc->rect[3])) {
        return 0;
    }
    int column = (int)(desc->rect[TN_X] + x),
        row = (int)texture->height - 1 - (int)(desc->rect[TN_Y] + y);
    int alpha = texture->pixels
                    ? texture->pixels[((size_t)row * texture->width + (size_t)column) * 4 + 3]
                    : texture->assets->host->read_alpha(texture, column, row);
    return alpha < 0 ? 1 : alpha / 255.0;
}

bool tn_sprite_is_whole(const TnSprite *sprite) {
    const TnSpriteDesc *desc = &sprite->desc;
    double width = desc->texture->width, height = desc->texture->height;
    return desc->rect[2] == width && tn_sprite_size(sprite, TN_X) == width &&
           desc->rect[3] == height && tn_sprite_size(sprite, TN_Y) == height;
}

static bool is_within(const TnSprite *sprite, int texels) {
    return tn_sprite_texels(sprite, TN_X) <= texels && tn_sprite_texels(sprite, TN_Y) <= texels;
}

bool tn_sprite_suits_atlas(const TnSprite *sprite) {
    return !sprite->stays_apart && is_within(sprite, TN_PAGE_SIZE);
}

static bool is_own_variant(const TnSprite *sprite, TnSpriteVariant kind) {
    const double *trim = sprite->desc.trim;
    return kind == TN_SPRITE_WHOLE   ? tn_sprite_is_whole(sprite)
           : kind == TN_SPRITE_TIGHT ? trim[0] <= 1 && trim[1] <= 1 && trim[2] <= 1 && trim[3] <= 1
                                     : tn_sprite_suits_atlas(sprite);
}

TnSprite *tn_sprite_variant(TnSprite *sprite, TnSpriteVariant kind) {
    TnSprite **variant = &sprite->variants[kind];
    if (*variant || is_own_variant(sprite, kind)) {
        return *variant ? *variant : sprite;
    }
    TnSpriteDesc desc = sprite->desc;
    for (int side = 0; side < 4; side++) {
        desc.border[side] = 0;
        desc.rect[side] = kind == TN_SPRITE_WHOLE ? 0 : desc.rect[side];
        desc.trim[side] =
            kind == TN_SPRITE_SMALL ? desc.trim[side] : kind == TN_SPRITE_TIGHT && desc.trim[side];
    }
    desc.repeats = desc.repeats && kind != TN_SPRITE_SMALL;
    if (tn_sprite_create(&desc, variant) == TN_OK) {
        (*variant)->is_variant = true;
        while (kind == TN_SPRITE_SMALL && !is_within(*variant, LARGEST_SMALL)) {
            (*variant)->halvings++;
        }
    }
    return *variant;
}
