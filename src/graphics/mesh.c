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

// The point is on the same side of all four edges.
static bool corners_hold(const TnCell corners[4], const double point[2]) {
    bool is_left = false, is_right = false;
    for (int edge = 0; edge < 4; edge++) {
        static const uint8_t next[4] = {1, 3, 0, 2};
        const TnBox from = corners[edge].quad.box, along = corners[next[edge]].quad.box - from;
        const double side = along[TN_LEFT] * (point[TN_Y] - from[TN_BOTTOM]) -
                            along[TN_BOTTOM] * (point[TN_X] - from[TN_LEFT]);
        is_left |= side > 0;
        is_right |= side < 0;
    }
    return is_left != is_right;
}

bool tn_mesh_holds(const TnMesh *mesh, const double point[2]) {
    for (uint32_t index = 0; index < mesh->cells.count; index += mesh->form) {
        const TnCell *cells = &mesh->cells.items[index];
        if (mesh->form >= TN_MESH_FREE ? corners_hold(cells, point)
                                       : tn_box_holds(cells->quad.box, point)) {
            return true;
        }
    }
    return false;
}
