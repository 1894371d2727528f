// Textures, sprites and fonts.
#include "api/calls.h"
#include "assets/font.h"
#include "assets/sprite.h"

#include <stdlib.h>
#include <string.h>

static void premultiply(uint8_t *out, const uint8_t *rgba, size_t size) {
    for (size_t index = 0; index < size; index++) {
        uint32_t alpha = rgba[index | 3];
        out[index] = (uint8_t)(index % 4 == 3 ? alpha : (rgba[index] * alpha + 127) / 255);
    }
}

static TnError create_texture(TnUI *ui, uint32_t width, uint32_t height, const uint8_t *rgba,
                              TnTexture **texture) {
    TnError error = width && height ? tn_texture_create(&ui->assets, width, height, texture)
                                    : TN_ERROR_OUT_OF_RANGE;
    if (error) {
        return error;
    }
    size_t size = (size_t)width * height * 4;
    (*texture)->pixels = malloc(size);
    if (!(*texture)->pixels) {
        tn_asset_release(*texture);
        return TN_ERROR_OUT_OF_MEMORY;
    }
    premultiply((*texture)->pixels, rgba, size);
    return TN_OK;
}

TnTexture *tn_create_texture(TnUI *ui, uint32_t width, uint32_t height, const uint8_t *rgba) {
    if (!tn_is_given(ui, rgba, "the texture's data")) {
        return NULL;
    }
    TnTexture *texture = NULL;
    TnError error = create_texture(ui, width, height, rgba, &texture);
    return tn_report(ui, error, NULL, "the texture's size") ? NULL : texture;
}

TN_BIND_MAKER(createSprite)
TnSprite *tn_create_sprite(TnUI *ui, const TnSpriteDesc *desc) {
    if (!tn_is_given(ui, desc, "the sprite") ||
        !tn_is_given(ui, desc->texture, "the sprite's texture") ||
        !tn_is_own(ui, desc->texture->assets == &ui->assets, "the sprite's texture")) {
        return NULL;
    }
    TnSprite *sprite = NULL;
    tn_report_kept(ui, tn_sprite_create(desc, &sprite), NULL, "the sprite");
    return sprite;
}

TnFont *tn_create_font(TnUI *ui, const void *bytes, uint32_t size) {
    if (!tn_is_given(ui, bytes, "the font's data")) {
        return NULL;
    }
    TnFont *font = NULL;
    TnError error = TN_ERROR_FILE_TOO_LARGE;
    if (size <= TN_MAX_FILE_BYTES) {
        uint8_t *copy = malloc(size + 1);
        error = copy ? tn_font_create(&ui->assets, memcpy(copy, bytes, size), size, copy, &font)
                     : TN_ERROR_OUT_OF_MEMORY;
    }
    tn_report(ui, error, NULL, "the font");
    return font;
}

TN_BIND(retain)
void tn_retain(void *texture_sprite_or_font) {
    tn_asset_retain(texture_sprite_or_font);
}

TN_BIND(release)
void tn_release(void *texture_sprite_or_font) {
    tn_asset_release(texture_sprite_or_font);
}
