#include "graphics/mesh.h"

#include "assets/sprite_cache.h"

TnSpriteMap tn_mesh_use_sprite(TnMesh *mesh, TnSprite *sprite) {
    if (!sprite) {
        return (TnSpriteMap){.tag = TN_TAG_WHITE};
    }
    // Textures hold their top row first, so v runs against y.
    double width = tn_sprite_size(sprite, TN_X), height = tn_sprite_size(sprite, TN_Y);
    if (!tn_sprite_pack(sprite)) {
        mesh->own_texture = sprite;
        return (TnSpriteMap){
            .origin = {0, TN_UV_ONE},
            .step = {TN_UV_ONE / width, -TN_UV_ONE / height},
            .tag = TN_TAG_OWN_TEXTURE,
        };
    }
    const double texel = (double)TN_UV_ONE / TN_PAGE_SIZE, pixel = texel / (1 << sprite->halvings);
    const bool is_point = sprite->desc.point_filter;
    return (TnSpriteMap){
        .origin = {sprite->spot.x * texel, sprite->spot.y * texel + height * pixel},
        .step = {pixel, -pixel},
        .tag = TN_TAG_ATLAS | sprite->spot.page | (is_point ? TN_TAG_POINT : 0) |
               (!is_point || sprite->desc.mipmaps ? TN_TAG_MIPMAPS : 0),
    };
}
