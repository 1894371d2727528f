#include "assets/sprite.h"

#include "base/geometry.h"

#include <stdlib.h>

// A larger sprite would waste much of a page, and is drawn from a texture of its own.
enum {
    LARGEST_PACKED = 512
};

static void destroy_texture(TnAsset *asset) {
    TnTexture *texture = (TnTexture *)asset;
    tn_assets_forget(texture->assets, texture);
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

static void destroy_sprite(TnAsset *asset) {
    TnSprite *sprite = (TnSprite *)asset;
    TnAssets *assets = sprite->desc.texture->assets;
    tn_assets_forget(assets, sprite);
    *(sprite->previous ? &sprite->previous->next : &assets->sprites) = sprite->next;
    if (sprite->next) {
        sprite->next->previous = sprite->previous;
    }
    if (sprite->is_in_atlas) {
        tn_atlas_release(&assets->atlas, sprite->spot);
    }
    uint32_t *orphan = sprite->gl_texture ? TN_PUSH(assets->orphans) : NULL;
    if (orphan) {
        *orphan = sprite->gl_texture;
    }
    tn_asset_release(sprite->whole);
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

static void pack(TnAssets *assets, TnSprite *sprite) {
    const TnSpriteDesc *desc = &sprite->desc;
    int width = (int)tn_sprite_size(sprite, TN_X), height = (int)tn_sprite_size(sprite, TN_Y);
    if (desc->point_filter || desc->repeats || desc->mipmaps || desc->texture->is_live ||
        width * height > LARGEST_PACKED * LARGEST_PACKED) {
        return;
    }
    sprite->is_in_atlas =
        tn_atlas_allocate(&assets->atlas, TN_PAGE_SPRITES, width + 2, height + 2, &sprite->spot);
    assets->has_unpacked_sprites |= sprite->is_in_atlas;
}

TnError tn_sprite_create(TnAssets *assets, const TnSpriteDesc *desc, TnSprite **created) {
    TnSpriteDesc whole_desc = *desc;
    TnError error = complete(&whole_desc);
    if (error) {
        return error;
    }
    TnSprite *sprite = malloc(sizeof(TnSprite));
    if (!sprite) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *sprite = (TnSprite){.asset = {1, destroy_sprite}, .desc = whole_desc, .next = assets->sprites};
    if (sprite->next) {
        sprite->next->previous = sprite;
    }
    assets->sprites = sprite;
    tn_asset_retain(desc->texture);
    pack(assets, sprite);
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
    error = tn_sprite_create(assets, &(TnSpriteDesc){.texture = texture}, created);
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

TnSprite *tn_sprite_whole(TnSprite *sprite) {
    if (tn_sprite_is_whole(sprite)) {
        return sprite;
    }
    if (!sprite->whole) {
        const TnSpriteDesc *part = &sprite->desc;
        TnSpriteDesc desc = {
            .texture = part->texture,
            .point_filter = part->point_filter,
            .repeats = part->repeats,
            .mipmaps = part->mipmaps,
        };
        tn_sprite_create(part->texture->assets, &desc, &sprite->whole);
    }
    return sprite->whole;
}
