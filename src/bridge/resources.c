#include "assets/font.h"
#include "assets/sprite.h"
#include "bridge/bridge.h"

#include <string.h>

TN_EXPORT(createTexture) intptr_t tn_bridge_create_texture(uint32_t width, uint32_t height) {
    TnTexture *texture = NULL;
    TnError error = tn_texture_create(&tn_bridge.ui->assets, width, height, &texture);
    return tn_bridge_result(error, texture);
}

// `numbers` holds the rect, the border, the trim and the pixels per unit.
TN_EXPORT(createSprite)
intptr_t tn_bridge_create_sprite(TnTexture *texture, bool point_filter, bool repeats,
                                 bool mipmaps) {
    const double *numbers = tn_bridge.numbers;
    TnSpriteDesc desc = {
        .texture = texture,
        .pixels_per_unit = numbers[12],
        .point_filter = point_filter,
        .repeats = repeats,
        .mipmaps = mipmaps,
    };
    memcpy(desc.rect, numbers, sizeof desc.rect);
    memcpy(desc.border, numbers + 4, sizeof desc.border);
    memcpy(desc.trim, numbers + 8, sizeof desc.trim);
    TnSprite *sprite = NULL;
    TnError error = tn_sprite_create(&desc, &sprite);
    return tn_bridge_result(error, sprite);
}

TN_EXPORT(createLiveSprite) intptr_t tn_bridge_create_live_sprite(void) {
    TnSprite *sprite = NULL;
    TnError error = tn_live_sprite_create(&tn_bridge.ui->assets, &sprite);
    return tn_bridge_result(error, sprite);
}

TN_EXPORT(textureOf) TnTexture *tn_bridge_texture_of(const TnSprite *sprite) {
    return sprite->desc.texture;
}

TN_EXPORT(refreshSprite)
TnError tn_bridge_refresh_sprite(TnSprite *sprite, uint32_t width, uint32_t height) {
    return tn_sprite_refresh(sprite, width, height);
}

// Takes over `bytes`.
TN_EXPORT(createFont) intptr_t tn_bridge_create_font(uint8_t *bytes, uint32_t size) {
    TnFont *font = NULL;
    TnError error = tn_font_create(&tn_bridge.ui->assets, bytes, size, bytes, &font);
    return tn_bridge_result(error, font);
}

TN_EXPORT(retain) void tn_bridge_retain(void *asset) {
    tn_asset_retain(asset);
}

TN_EXPORT(release) void tn_bridge_release(void *asset) {
    tn_asset_release(asset);
}
