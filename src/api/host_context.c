// The textures of a host that shares its context.
#include "api/calls.h"
#include "render/host_texture.h"

TnSprite *tn_wrap_texture(TnUI *ui, uint32_t gl_texture, uint32_t width, uint32_t height,
                          uint32_t flags) {
    if (tn_guard(ui, __func__)) {
        return NULL;
    }
    bool is_valid = gl_texture && width && height && flags < TN_TEXTURE_STRAIGHT << 1;
    TnSprite *sprite = NULL;
    TnError error = is_valid ? tn_live_sprite_create(&ui->assets, &sprite) : TN_ERROR_OUT_OF_RANGE;
    error = error ? error : tn_sprite_refresh(sprite, width, height);
    if (error) {
        tn_report(ui, error, NULL, is_valid ? "the texture" : "the texture's name, size or flags");
        tn_asset_release(sprite);
        return NULL;
    }
    tn_show_host_texture(&ui->render.list, sprite, gl_texture, flags);
    return sprite;
}
