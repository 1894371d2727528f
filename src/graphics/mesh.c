#include "graphics/mesh.h"

TnSpriteMap tn_mesh_use_sprite(TnMesh *mesh, TnSprite *sprite) {
    const double texel = (double)TN_UV_ONE / TN_PAGE_SIZE;
    if (!sprite) {
        return (TnSpriteMap){.origin = {TN_WHITE_SIZE * texel / 2, TN_WHITE_SIZE * texel / 2}};
    }
    // Textures hold their top row first, so v runs against y.
    double width = tn_sprite_size(sprite, TN_X), height = tn_sprite_size(sprite, TN_Y);
    if (!sprite->is_in_atlas) {
        mesh->own_texture = sprite;
        return (TnSpriteMap){
            .origin = {0, TN_UV_ONE},
            .step = {TN_UV_ONE / width, -TN_UV_ONE / height},
            .tag = TN_TAG_OWN_TEXTURE,
        };
    }
    return (TnSpriteMap){
        .origin = {(sprite->spot.x + 1) * texel, (sprite->spot.y + 1 + height) * texel},
        .step = {texel, -texel},
        .tag = (uint32_t)sprite->spot.page << TN_TAG_PAGE_SHIFT,
    };
}
