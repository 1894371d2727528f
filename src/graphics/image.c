#include "graphics/graphic.h"
#include "graphics/image_fill.h"
#include "graphics/picture.h"
#include "graphics/trim.h"
#include "scene/component.h"

static TnSprite *shown_sprite(const TnImage *image) {
    TnSprite *own =
        image->picture && image->picture->sprite ? image->picture->sprite : image->sprite;
    return image->override_sprite ? image->override_sprite : own;
}

static double units_per_pixel(const TnGraphicContext *context, const TnSprite *sprite) {
    return context->reference_pixels_per_unit / sprite->desc.pixels_per_unit;
}

static double border_sum(const TnSprite *sprite, int axis) {
    return sprite->desc.border[axis] + sprite->desc.border[2 + axis];
}

// Shrinks one dimension to the sprite's shape. The pivot divides the slack.
static TnBox aspect_box(const TnNode *node, const TnSprite *sprite) {
    double ratio = tn_sprite_size(sprite, TN_X) / tn_sprite_size(sprite, TN_Y);
    double width = tn_min(node->size[TN_X], node->size[TN_Y] * ratio);
    double height = tn_min(node->size[TN_Y], node->size[TN_X] / ratio);
    const double *pivot = node->authored.pivot;
    return (TnBox){(float)(-width * pivot[TN_X]), (float)(-height * pivot[TN_Y]),
                   (float)(width * (1 - pivot[TN_X])), (float)(height * (1 - pivot[TN_Y]))};
}

static TnObjectFit fit_of(const TnImage *image) {
    if (image->type != TN_IMAGE_TYPE_SIMPLE && image->type != TN_IMAGE_TYPE_FILLED) {
        return TN_OBJECT_FIT_FILL;
    }
    return image->preserve_aspect && image->object_fit == TN_OBJECT_FIT_FILL ? TN_OBJECT_FIT_CONTAIN
                                                                             : image->object_fit;
}

// How many of the sprite's pixels are cut off at each end of an axis.
static double crop(const TnNode *node, const TnImage *image, int axis) {
    if (fit_of(image) != TN_OBJECT_FIT_COVER || node->size[!axis] <= 0) {
        return 0;
    }
    const TnSprite *sprite = shown_sprite(image);
    double kept = tn_sprite_size(sprite, !axis) * node->size[axis] / node->size[!axis];
    return tn_max(tn_sprite_size(sprite, axis) - kept, 0) / 2;
}

static TnQuad whole_quad(const TnNode *node, const TnImage *image, const TnSpriteMap *map) {
    const TnSprite *sprite = shown_sprite(image);
    uint32_t color = tn_pack_color(image->graphic.color);
    if (!sprite) {
        return tn_sprite_quad(map, tn_node_rect(node), (TnBox){0}, color);
    }
    bool keeps_aspect = fit_of(image) == TN_OBJECT_FIT_CONTAIN;
    TnBox pixels = {0, 0, (float)tn_sprite_size(sprite, TN_X), (float)tn_sprite_size(sprite, TN_Y)};
    pixels = tn_box_grow(pixels, (float)-crop(node, image, TN_X), (float)-crop(node, image, TN_Y));
    return tn_sprite_quad(map, keeps_aspect ? aspect_box(node, sprite) : tn_node_rect(node), pixels,
                          color);
}

// The four lines that cut one axis into border, middle and border.
typedef struct Cuts {
    float at[4];
    uint16_t uv[4];
    float middle_tiles;
} Cuts;

static Cuts cut(const TnSprite *sprite, const TnSpriteMap *map, int axis, float from, float to,
                double pixel_size) {
    double size = tn_sprite_size(sprite, axis), borders = border_sum(sprite, axis);
    double low = sprite->desc.border[axis], high = sprite->desc.border[2 + axis];
    bool borders_meet = borders > 0 && borders * pixel_size >= to - from;
    double thickness = borders_meet ? (to - from) / borders : pixel_size;
    Cuts cuts = {.at = {from, (float)(from + low * thickness), 0, to}};
    cuts.at[2] = borders_meet ? cuts.at[1] : (float)(to - high * thickness);
    double pixels[4] = {0, low, size - high, size};
    if (borders >= size) {
        pixels[1] = pixels[2] = tn_inside_sprite(low, size);
    }
    for (int line = 0; line < 4; line++) {
        cuts.uv[line] = tn_sprite_uv(map, axis, pixels[line]);
    }
    double period = (size - borders) * pixel_size;
    cuts.middle_tiles = period > 0 ? (float)((cuts.at[2] - cuts.at[1]) / period) : 1;
    return cuts;
}

// The sides of a part, on one axis, that have another part beyond them.
static uint32_t joins_of(const Cuts *cuts, int part, uint32_t low, uint32_t high) {
    return (cuts->at[part] > cuts->at[0] ? low : 0) | (cuts->at[part + 1] < cuts->at[3] ? high : 0);
}

// Tiles are repeated by the shader, so any number of them is nine quads at most.
static void build_nine_parts(const TnGraphicContext *context, const TnImage *image,
                             const TnSpriteMap *map, TnQuad quad, TnMesh *mesh) {
    double pixel_size =
        units_per_pixel(context, shown_sprite(image)) / image->pixels_per_unit_multiplier;
    Cuts x = cut(shown_sprite(image), map, TN_X, quad.box[TN_LEFT], quad.box[TN_RIGHT], pixel_size);
    Cuts y = cut(shown_sprite(image), map, TN_Y, quad.box[TN_BOTTOM], quad.box[TN_TOP], pixel_size);
    if (image->type == TN_IMAGE_TYPE_TILED) {
        mesh->form = TN_MESH_DETAILED;
        quad.tag |= TN_TAG_TILED;
    }
    for (int part = 0; part < 9; part++) {
        int column = part % 3, row = part / 3;
        TnBox box = {x.at[column], y.at[row], x.at[column + 1], y.at[row + 1]};
        bool is_drawn = box[TN_LEFT] < box[TN_RIGHT] && box[TN_BOTTOM] < box[TN_TOP] &&
                        (part != 4 || image->fill_center);
        TnCell *cells = is_drawn ? tn_mesh_push(mesh) : NULL;
        if (!cells) {
            continue;
        }
        cells[0].quad = (TnQuad){
            .box = box,
            .uv = {x.uv[column], y.uv[row], x.uv[column + 1], y.uv[row + 1]},
            .color = quad.color,
            .tag = quad.tag | joins_of(&x, column, TN_TAG_JOINS_LEFT, TN_TAG_JOINS_RIGHT) |
                   joins_of(&y, row, TN_TAG_JOINS_BOTTOM, TN_TAG_JOINS_TOP),
        };
        // With no middle, the sides that face it are part of the outline.
        static const uint32_t facing[9] = {[1] = TN_TAG_JOINS_TOP,
                                           [3] = TN_TAG_JOINS_RIGHT,
                                           [5] = TN_TAG_JOINS_LEFT,
                                           [7] = TN_TAG_JOINS_BOTTOM};
        if (!image->fill_center && x.at[1] < x.at[2] && y.at[1] < y.at[2]) {
            cells[0].quad.tag &= ~facing[part];
        }
        if (mesh->form == TN_MESH_DETAILED) {
            cells[1].tiling = (TnTiling){
                .count = {column == 1 ? x.middle_tiles : 1, row == 1 ? y.middle_tiles : 1}};
        }
    }
}

static bool has_nine_parts(const TnImage *image) {
    const TnSprite *sprite = shown_sprite(image);
    return sprite && (image->type == TN_IMAGE_TYPE_TILED ||
                      (image->type == TN_IMAGE_TYPE_SLICED &&
                       border_sum(sprite, TN_X) + border_sum(sprite, TN_Y) > 0));
}

// Where to sample. A vector sprite is drawn again for the size that it has on the display.
static TnSpriteMap map_of(const TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    TnImage *image = (TnImage *)node->graphic;
    TnSprite *sprite = shown_sprite(image);
    double units[2] = {0}; // to a pixel of the sprite
    if (sprite && sprite->desc.texture->is_vector) {
        TnBox box = whole_quad(node, image, &(TnSpriteMap){0}).box;
        const double sizes[2] = {box[TN_RIGHT] - box[TN_LEFT], box[TN_TOP] - box[TN_BOTTOM]};
        for (int axis = 0; axis < 2; axis++) {
            units[axis] =
                has_nine_parts(image)
                    ? units_per_pixel(context, sprite) / image->pixels_per_unit_multiplier
                    : sizes[axis] / (tn_sprite_size(sprite, axis) - 2 * crop(node, image, axis));
        }
    }
    return tn_use_raster(mesh, sprite, units, &image->raster);
}

// Tiles and dials cannot be cut, and users' code may paint in the margins.
static bool may_cut_margins(const TnNode *node, const TnImage *image) {
    const bool is_dial =
        image->type == TN_IMAGE_TYPE_FILLED && image->fill_method > TN_FILL_METHOD_VERTICAL;
    return shown_sprite(image) && !shown_sprite(image)->desc.texture->is_vector && !is_dial &&
           image->type != TN_IMAGE_TYPE_TILED && !tn_has(node, TN_COMPONENT_MATERIAL) &&
           !tn_has(node, TN_COMPONENT_CUSTOM_EFFECT);
}

static void build_parts(const TnGraphicContext *context, const TnImage *image,
                        const TnSpriteMap *map, const TnQuad *whole, TnMesh *mesh) {
    if (has_nine_parts(image)) {
        build_nine_parts(context, image, map, *whole, mesh);
    } else if (image->type == TN_IMAGE_TYPE_FILLED) {
        tn_image_fill(image, whole, mesh);
    } else if (tn_mesh_push(mesh)) {
        mesh->cells.items[0].quad = *whole;
        mesh->fills_rect = fit_of(image) == TN_OBJECT_FIT_FILL && !image->raster;
    }
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    if (node->size[TN_X] < 0 || node->size[TN_Y] < 0) {
        return;
    }
    const TnImage *image = (const TnImage *)node->graphic;
    tn_find_picture(context->assets, node);
    TnSpriteMap map;
    const bool is_trimmed =
        may_cut_margins(node, image) && tn_begin_trimmed(shown_sprite(image), &map);
    map = is_trimmed ? map : map_of(context, node, mesh);
    TnQuad whole = whole_quad(node, image, &map);
    whole.box =
        mesh->is_pixel_aligned ? tn_whole_pixels(whole.box, mesh->density.scale) : whole.box;
    build_parts(context, image, &map, &whole, mesh);
    mesh->has_one_color = true;
    if (is_trimmed) {
        tn_cut_margins(mesh, shown_sprite(image));
    }
}

static double preferred_size(TnGraphicContext *context, const TnNode *node, int axis) {
    const TnImage *image = (const TnImage *)node->graphic;
    tn_find_picture(context->assets, node);
    if (!shown_sprite(image)) {
        return 0;
    }
    bool stretches = image->type == TN_IMAGE_TYPE_SLICED || image->type == TN_IMAGE_TYPE_TILED;
    double pixels = stretches ? border_sum(shown_sprite(image), axis)
                              : tn_sprite_size(shown_sprite(image), axis);
    return pixels * units_per_pixel(context, shown_sprite(image));
}

static bool native_size(TnGraphicContext *context, const TnNode *node, double size[2]) {
    tn_find_picture(context->assets, node);
    const TnSprite *sprite = shown_sprite((const TnImage *)node->graphic);
    for (int axis = 0; sprite && axis < 2; axis++) {
        size[axis] = tn_sprite_size(sprite, axis) * units_per_pixel(context, sprite);
    }
    return sprite != NULL;
}

// The sprite's pixel at a place along one axis of the drawn box.
static double pixel_at(const TnGraphicContext *context, const TnNode *node, int axis, float from,
                       float to, double at) {
    const TnImage *image = (const TnImage *)node->graphic;
    const TnSprite *sprite = shown_sprite(image);
    double size = tn_sprite_size(sprite, axis);
    if (!has_nine_parts(image)) {
        double cropped = crop(node, image, axis);
        return tn_lerp(cropped, size - cropped, (at - from) / (to - from));
    }
    double pixel_size = units_per_pixel(context, sprite) / image->pixels_per_unit_multiplier;
    Cuts cuts = cut(sprite, &(TnSpriteMap){0}, axis, from, to, pixel_size);
    const double pixels[4] = {0, sprite->desc.border[axis], size - sprite->desc.border[2 + axis],
                              size};
    int part = (at >= cuts.at[1]) + (at > cuts.at[2]);
    double share = (at - cuts.at[part]) / (cuts.at[part + 1] - cuts.at[part]);
    if (part == 1 && image->type == TN_IMAGE_TYPE_TILED) {
        share = share * cuts.middle_tiles - floor(share * cuts.middle_tiles);
    }
    return tn_lerp(pixels[part], pixels[part + 1], share);
}

static double sprite_alpha_at(const TnGraphicContext *context, const TnNode *node,
                              const double point[2]) {
    const TnImage *image = (const TnImage *)node->graphic;
    if (!shown_sprite(image)) {
        return 1;
    }
    TnBox box = whole_quad(node, image, &(TnSpriteMap){0}).box;
    double x = pixel_at(context, node, TN_X, box[TN_LEFT], box[TN_RIGHT], point[TN_X]);
    double y = pixel_at(context, node, TN_Y, box[TN_BOTTOM], box[TN_TOP], point[TN_Y]);
    return tn_sprite_alpha(shown_sprite(image), x, y);
}

// A fill or a hollow frame leaves out parts of the sprite.
static double alpha_at(TnGraphicContext *context, const TnNode *node, const double point[2]) {
    const TnImage *image = (const TnImage *)node->graphic;
    const TnSpriteMap map = {0};
    const TnQuad whole = whole_quad(node, image, &map);
    tn_mesh_reset(&context->probe);
    build_parts(context, image, &map, &whole, &context->probe);
    return tn_mesh_holds(&context->probe, point) ? sprite_alpha_at(context, node, point) : 0;
}

static bool is_solid_at(const TnGraphicContext *context, const TnNode *node,
                        const double point[2]) {
    const double least = ((const TnImage *)node->graphic)->alpha_hit_test_minimum_threshold;
    return least == 0 || sprite_alpha_at(context, node, point) >= least;
}

const TnGraphicClass tn_image_class = {
    .is_solid_at = is_solid_at,
    .alpha_at = TN_HAS_LAYERS ? alpha_at : NULL,
    .build = build,
    .preferred_size = preferred_size,
    .native_size = native_size,
};
