#include "graphics/glyph_brush.h"

#include <string.h>

enum {
    // These are sizes of an em in texels.
    SMALLEST_UNPHASED = 36, // from here up, a quarter of a pixel in spacing cannot be seen
    LARGEST_AUTOMATIC_BITMAP = 96,
    LARGEST_BITMAP = 640,
    // Off the pixel grid, sizes are powers of two between these. So however a text is animated,
    // it takes no more than a few copies of each glyph.
    SMALLEST_TIER = 32,
    LARGEST_TIER = 256,

    SMALLEST_SPREAD = 4,
    LARGEST_SPREAD = 64,
    WIDEST_INK = TN_PAGE_SIZE - 2 * LARGEST_SPREAD - 8,
};

void tn_brush_start(TnBrush *brush, const TnText *text, double size) {
    // A size that is being animated is almost never a multiple of a half.
    bool is_steady = fabs(size * 2 - floor(size * 2 + 0.5)) < 1e-4;
    TnGlyphMode mode = text->glyph_mode;
    brush->mesh->is_pixel_aligned =
        brush->density.is_on_grid &&
        (mode == TN_GLYPH_MODE_BITMAP || (mode == TN_GLYPH_MODE_AUTOMATIC && is_steady));
    brush->largest_bitmap = mode == TN_GLYPH_MODE_BITMAP    ? INFINITY
                            : brush->mesh->is_pixel_aligned ? LARGEST_AUTOMATIC_BITMAP
                                                            : 0;
}

static float tier_of(const TnBrush *brush, float largest) {
    float tier = SMALLEST_TIER, pixels = brush->em * brush->density.scale;
    while (tier < LARGEST_TIER && tier < pixels * 0.75F) {
        tier *= 2;
    }
    float reach = (brush->coat.growth + brush->coat.blur) / brush->em;
    while (tier > 4 && (tier > largest || reach * tier + 2 > LARGEST_SPREAD)) {
        tier /= 2;
    }
    return tier;
}

void tn_brush_prepare(TnBrush *brush, float width, bool is_colored) {
    const TnTextCoat *coat = &brush->coat;
    float pixels = brush->em * brush->density.scale, largest = WIDEST_INK / (width + 0.5F);
    bool is_field = coat->is_backing || (pixels > brush->largest_bitmap && !is_colored);
    brush->is_snapped =
        !is_field && brush->mesh->is_pixel_aligned && pixels <= tn_minf(largest, LARGEST_BITMAP);
    float size = brush->is_snapped ? pixels : tier_of(brush, largest);
    brush->texels_per_unit = brush->is_snapped ? brush->density.scale : size / brush->em;
    brush->units_per_texel = 1 / brush->texels_per_unit;
    brush->size = (uint16_t)tn_clamp(size * TN_SIZE_STEPS + 0.5, 1, UINT16_MAX);
    brush->has_phases = size < SMALLEST_UNPHASED;
    brush->spread = 0;
    if (is_field) {
        float reach = (coat->growth + coat->blur) * brush->texels_per_unit + 2;
        brush->spread = SMALLEST_SPREAD;
        while (brush->spread < LARGEST_SPREAD && (float)brush->spread < reach) {
            brush->spread *= 2;
        }
    }
}

static uint32_t color_at(const TnBrush *brush, float y) {
    double share = tn_clamp((brush->top - y) / (brush->top - brush->bottom), 0, 1);
    uint32_t color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        color |= (uint32_t)(tn_lerp(brush->color >> shift & 255, brush->bottom_color >> shift & 255,
                                    share) +
                            0.5)
                 << shift;
    }
    return color;
}

static TN_APART void add_look(const TnBrush *brush, TnCell *cell, float baseline) {
    float spread = brush->spread, scale = brush->texels_per_unit;
    float blur = tn_minf(brush->coat.blur * scale, spread);
    cell[1].look = (TnGlyphLook){
        .range = 2 * spread,
        .growth = tn_minf(brush->coat.growth * scale, spread - blur),
        .blur = blur,
        .bottom_color = color_at(brush, cell->quad.box.y0 - baseline),
    };
    cell->quad.color = color_at(brush, cell->quad.box.y1 - baseline);
    cell->quad.tag |= TN_TAG_GLYPH;
}

TN_INLINE void tn_brush_paint(const TnBrush *brush, TnFace *face, uint32_t glyph, uint32_t faked,
                              float x, float baseline) {
    float pen_x = x * brush->texels_per_unit, pen_y = baseline * brush->texels_per_unit;
    uint32_t phase = 0;
    if (brush->is_snapped) {
        float pen = pen_x + (brush->has_phases ? 0.5F / TN_GLYPH_PHASES : 0.5F);
        pen_x = floorf(pen);
        pen_y = floorf(pen_y + 0.5F);
        phase =
            brush->has_phases ? (uint32_t)(int32_t)tn_maxf(0, (pen - pen_x) * TN_GLYPH_PHASES) : 0;
    }
    TnGlyphKey key = {face, glyph, brush->size, phase, faked, brush->spread};
    const TnGlyph *found = tn_glyph_cache_find(brush->assets, key);
    if (!found) {
        brush->mesh->error = brush->assets->glyphs.refusal;
        return;
    }
    TnCell *cell = found->width ? tn_mesh_push(brush->mesh) : NULL;
    if (!cell) {
        return;
    }
    TnBoxLanes box = {tn_box_shift(found->box, pen_x, pen_y)};
    box.floats *= brush->units_per_texel;
    cell->quad.box = box.box;
    // No corner is large enough to carry into the next.
    uint64_t corners;
    memcpy(&corners, found->corners, sizeof corners);
    corners *= TN_UV_ONE / TN_PAGE_SIZE / 2;
    memcpy(cell->quad.uv, &corners, sizeof corners);
    cell->quad.color = brush->color;
    cell->quad.tag = (uint32_t)found->spot.page << TN_TAG_PAGE_SHIFT;
    if (brush->mesh->form == TN_MESH_DETAILED) {
        add_look(brush, cell, baseline);
    }
}

void tn_brush_fill(const TnBrush *brush, TnBox box, TnSprite *sprite) {
    TnSpriteMap map = tn_mesh_use_sprite(brush->mesh, sprite);
    TnCell *cell = tn_mesh_push(brush->mesh);
    if (!cell) {
        return;
    }
    TnBox pixels = {0};
    if (sprite) {
        pixels =
            (TnBox){0, 0, (float)tn_sprite_size(sprite, TN_X), (float)tn_sprite_size(sprite, TN_Y)};
    }
    cell->quad = tn_sprite_quad(&map, box, pixels, brush->color);
    if (brush->mesh->form == TN_MESH_DETAILED) {
        cell[1] = (TnCell){0};
    }
}
