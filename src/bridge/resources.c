// Textures whose pixels stay in the browser, and fonts whose bytes need no copy.
#include "bridge/bridge.h"

TN_EXPORT(createTexture) TnMade tn_bridge_create_texture(uint32_t width, uint32_t height) {
    TnTexture *texture = NULL;
    TnError error = tn_texture_create(&tn_bridge.ui->assets, width, height, &texture);
    return tn_bridge_result(error, texture);
}

TN_EXPORT(createLiveSprite) TnMade tn_bridge_create_live_sprite(void) {
    TnSprite *sprite = NULL;
    TnError error = tn_guard(tn_bridge.ui, __func__);
    error = error ? error : tn_live_sprite_create(&tn_bridge.ui->assets, &sprite);
    return tn_bridge_result(error, sprite);
}

TN_EXPORT(textureOf) TnTexture *tn_bridge_texture_of(const TnSprite *sprite) {
    return sprite->desc.texture;
}

TN_EXPORT(refreshSprite)
TnError tn_bridge_refresh_sprite(TnSprite *sprite, uint32_t width, uint32_t height) {
    TnError error = tn_guard(tn_bridge.ui, __func__);
    return error ? error : tn_sprite_refresh(sprite, width, height);
}

// Takes over `bytes`.
TN_EXPORT(createFont) TnMade tn_bridge_create_font(uint8_t *bytes, uint32_t size) {
    TnFont *font = NULL;
    TnError error = tn_font_create(&tn_bridge.ui->assets, bytes, size, bytes, &font);
    return tn_bridge_result(error, font);
}
