#include "graphics/trim.h"

#include "assets/sprite_cache.h"
#include "graphics/glyph_brush.h"

// A power of two, so that whole pixels stay exact.
static double steps_per_pixel(const TnSprite *sprite, int axis) {
    return TN_UV_ONE / tn_power_of_two_above(tn_sprite_size(sprite, axis) + 32);
}

bool tn_begin_trimmed(TnSprite *sprite, TnSpriteMap *map) {
    TnSprite *tight = tn_sprite_variant(sprite, TN_SPRITE_TIGHT);
    if (!tight || tight == sprite || !tn_sprite_pack(tight)) {
        return false;
    }
    *map = (TnSpriteMap){.step = {steps_per_pixel(sprite, TN_X), steps_per_pixel(sprite, TN_Y)}};
    return true;
}

// Where a pixel of the sprite lies along the quad. A slice of no width is wholly in or wholly out.
static float place_of(const TnQuad *quad, int axis, double uv, bool is_far) {
    const double from = quad->uv[axis], to = quad->uv[axis + 2];
    if (from == to) {
        return (is_far ? uv >= from : uv > from) ? INFINITY : -INFINITY;
    }
    return (float)tn_lerp(quad->box[axis], quad->box[axis + 2], (uv - from) / (to - from));
}

void tn_cut_margins(TnMesh *mesh, TnSprite *sprite) {
    TnSprite *tight = tn_sprite_variant(sprite, TN_SPRITE_TIGHT);
    const TnSpriteMap map = tn_mesh_use_sprite(mesh, tight);
    double start[2], steps[2];
    for (int axis = 0; axis < 2; axis++) {
        start[axis] = sprite->desc.trim[axis] - tight->desc.trim[axis];
        steps[axis] = steps_per_pixel(sprite, axis);
    }
    uint32_t kept = 0;
    for (uint32_t index = 0; index < mesh->cells.count; index++) {
        TnQuad quad = mesh->cells.items[index].quad;
        TnBox window = {0};
        for (int side = 0; side < 4; side++) {
            const int axis = side % 2;
            const double pixel = start[axis] + (side < 2 ? 0 : tn_sprite_size(tight, axis));
            window[side] = place_of(&quad, axis, pixel * steps[axis], side >= 2);
        }
        if (!tn_crop_quad(&quad, window)) {
            continue;
        }
        for (int side = 0; side < 4; side++) {
            quad.uv[side] =
                tn_sprite_uv(&map, side % 2, quad.uv[side] / steps[side % 2] - start[side % 2]);
        }
        quad.tag |= map.tag;
        mesh->cells.items[kept++].quad = quad;
    }
    mesh->cells.count = kept;
    mesh->fills_rect = false;
}
