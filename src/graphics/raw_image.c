#include "graphics/graphic.h"

static bool is_inside_unit_square(TnBox window) {
    return tn_minf(tn_minf(window[TN_LEFT], window[TN_RIGHT]),
                   tn_minf(window[TN_BOTTOM], window[TN_TOP])) >= 0 &&
           tn_maxf(tn_maxf(window[TN_LEFT], window[TN_RIGHT]),
                   tn_maxf(window[TN_BOTTOM], window[TN_TOP])) <= 1;
}

static TnTiling tiling_of(const double uv_rect[4], bool repeats) {
    TnTiling tiling = {.count = {(float)uv_rect[2], (float)uv_rect[3]}, .clamps = repeats ? 0 : 1};
    for (int axis = 0; axis < 2; axis++) {
        // A background that has scrolled for hours keeps its precision.
        tiling.start[axis] = (float)(uv_rect[axis] - (repeats ? floor(uv_rect[axis]) : 0));
    }
    return tiling;
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    (void)context;
    if (node->size[TN_X] < 0 || node->size[TN_Y] < 0) {
        return;
    }
    const TnRawImage *image = (const TnRawImage *)node->graphic;
    TnSprite *sprite = image->texture ? tn_sprite_variant(image->texture, TN_SPRITE_WHOLE) : NULL;
    if (image->texture && !sprite) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
        return;
    }
    TnSpriteMap map = tn_mesh_use_sprite(mesh, sprite);
    for (int axis = 0; sprite && axis < 2; axis++) {
        map.step[axis] *= tn_sprite_size(sprite, axis); // from 0 to 1 instead of in pixels
    }
    const double *uv = image->uv_rect;
    TnBox window = {(float)uv[0], (float)uv[1], (float)(uv[0] + uv[2]), (float)(uv[1] + uv[3])};
    if (sprite && !is_inside_unit_square(window)) {
        mesh->form = TN_MESH_DETAILED;
        map.tag |= TN_TAG_TILED;
        window = (TnBox){0, 0, 1, 1};
    }
    for (int axis = 0; sprite && axis < 2; axis++) {
        const double size = tn_sprite_size(sprite, axis);
        if (fabsf(window[axis + 2] - window[axis]) * size < 1.0 / 16) {
            window[axis] = window[axis + 2] =
                (float)(tn_inside_sprite(window[axis] * size, size) / size);
        }
    }
    TnCell *cells = tn_mesh_push(mesh);
    if (!cells) {
        return;
    }
    cells[0].quad =
        tn_sprite_quad(&map, tn_node_rect(node), window, tn_pack_color(image->graphic.color));
    mesh->fills_rect = mesh->has_one_color = true;
    if (sprite && mesh->form == TN_MESH_DETAILED) {
        cells[1].tiling = tiling_of(uv, sprite->desc.repeats);
    }
}

static bool native_size(TnGraphicContext *context, const TnNode *node, double size[2]) {
    (void)context;
    const TnRawImage *image = (const TnRawImage *)node->graphic;
    if (!image->texture) {
        return false;
    }
    const TnTexture *texture = image->texture->desc.texture;
    size[TN_X] = rint(texture->width * image->uv_rect[2]);
    size[TN_Y] = rint(texture->height * image->uv_rect[3]);
    return true;
}

static double alpha_at(TnGraphicContext *context, const TnNode *node, const double point[2]) {
    (void)context;
    const TnRawImage *image = (const TnRawImage *)node->graphic;
    const TnSprite *sprite =
        image->texture ? tn_sprite_variant(image->texture, TN_SPRITE_WHOLE) : NULL;
    double pixel[2] = {0};
    for (int axis = 0; sprite && axis < 2; axis++) {
        const double share = point[axis] / node->size[axis] + node->authored.pivot[axis];
        const double uv = image->uv_rect[axis] + share * image->uv_rect[2 + axis];
        const double size = tn_sprite_size(sprite, axis);
        pixel[axis] = tn_inside_sprite((uv - (sprite->desc.repeats ? floor(uv) : 0)) * size, size);
    }
    return sprite ? tn_sprite_alpha(sprite, pixel[TN_X], pixel[TN_Y]) : 1;
}

const TnGraphicClass tn_raw_image_class = {
    .build = build,
    .native_size = native_size,
    .alpha_at = TN_HAS_LAYERS ? alpha_at : NULL,
};
