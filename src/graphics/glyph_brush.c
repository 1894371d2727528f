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
        brush->mesh->density.is_on_grid &&
        (mode == TN_GLYPH_MODE_BITMAP ||
         (mode == TN_GLYPH_MODE_AUTOMATIC && is_steady && brush->stretch == 1));
    brush->largest_bitmap = mode == TN_GLYPH_MODE_BITMAP    ? INFINITY
                            : brush->mesh->is_pixel_aligned ? LARGEST_AUTOMATIC_BITMAP
                                                            : 0;
}

static float tier_of(const TnBrush *brush, float largest) {
    float tier = SMALLEST_TIER, pixels = brush->em * brush->mesh->density.scale;
    while (tier < LARGEST_TIER && tier < pixels * 0.75F) {
        tier *= 2;
    }
    float reach = (fabsf(brush->pass.growth) + brush->pass.blur) / brush->em;
    while (tier > 4 && (tier > largest || reach * tier + 2 > LARGEST_SPREAD)) {
        tier /= 2;
    }
    return tier;
}

void tn_brush_prepare(TnBrush *brush, float width, bool is_colored) {
    const TnTextPass *pass = &brush->pass;
    float pixels = brush->em * brush->mesh->density.scale, largest = WIDEST_INK / (width + 0.5F);
    bool is_field =
        pass->is_underlay || ((pixels > brush->largest_bitmap || pass->growth != 0) && !is_colored);
    brush->is_snapped =
        !is_field && brush->mesh->is_pixel_aligned && pixels <= tn_minf(largest, LARGEST_BITMAP);
    float size = brush->is_snapped ? pixels : tier_of(brush, largest);
    brush->texels_per_unit = brush->is_snapped ? brush->mesh->density.scale : size / brush->em;
    brush->units_per_texel = 1 / brush->texels_per_unit;
    brush->size = (uint16_t)tn_clamp(size * TN_SIZE_STEPS + 0.5, 1, UINT16_MAX);
    brush->has_phases = size < SMALLEST_UNPHASED;
    brush->spread = 0;
    if (is_field) {
        float reach = (fabsf(pass->growth) + pass->blur) * brush->texels_per_unit + 2;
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

static void add_look(const TnBrush *brush, TnCell *cell, float baseline) {
    float spread = brush->spread, scale = brush->texels_per_unit;
    float blur = tn_minf(brush->pass.blur * scale, spread);
    cell[1].look = (TnGlyphLook){
        .range = 2 * spread,
        .growth = tn_minf(brush->pass.growth * scale, spread - blur),
        .blur = blur,
        .bottom_color = color_at(brush, cell->quad.box[TN_BOTTOM] - baseline),
    };
    cell->quad.color = color_at(brush, cell->quad.box[TN_TOP] - baseline);
    cell->quad.tag |= TN_TAG_GLYPH;
}

static TN_HOT void write_quad(TnQuad *quad, const TnAtlasGlyph *image, TnBox pen,
                              float units_per_texel, uint32_t color) {
    quad->box = (image->box + pen) * units_per_texel;
    // No corner is large enough to carry into the next.
    uint64_t corners;
    memcpy(&corners, image->corners, sizeof corners);
    corners *= TN_UV_ONE / TN_PAGE_SIZE / 2;
    memcpy(quad->uv, &corners, sizeof corners);
    quad->color = color;
    quad->tag = image->spot.page;
}

// Where a line's glyphs go, in the brush's units.
typedef struct Pen {
    float left, em, baseline;
} Pen;

// Writes quads up to the first glyph that the cache lacks, and gives that glyph, with its key in
// `missing`. It makes no call, so its loop stays in registers.
static TN_NOINLINE const TnGlyph *paint_cached(const TnBrush *brush, const TnGlyph *glyph,
                                               const TnGlyph *end, const Pen *place,
                                               TnGlyphKey *missing) {
    TnMesh *mesh = brush->mesh;
    const TnGlyphCache cache = brush->assets->glyphs;
    const Pen pen = *place;
    const bool is_snapped = brush->is_snapped, has_phases = is_snapped && brush->has_phases;
    const uint32_t phase_mask = has_phases ? TN_GLYPH_PHASES - 1 : 0, form = mesh->form,
                   color = brush->color;
    const float scale = brush->texels_per_unit, units_per_texel = brush->units_per_texel,
                bias = has_phases   ? 0.5F / TN_GLYPH_PHASES
                       : is_snapped ? 0.5F
                                    : 0;
    const float y = is_snapped ? floorf(pen.baseline * scale + 0.5F) : pen.baseline * scale;
    const uint16_t size = brush->size, spread = brush->spread;
    TnCell *cell = mesh->cells.items + mesh->cells.count;
    for (; glyph < end; glyph++) {
        if (glyph->kind > TN_GLYPH_FROM_HOST) {
            continue;
        }
        float x = (pen.left + glyph->x * pen.em) * scale + bias;
        const TnGlyphKey key = {glyph->face,
                                glyph->id,
                                size,
                                (uint32_t)tn_floor_to_int(x * TN_GLYPH_PHASES) & phase_mask,
                                glyph->synthesized,
                                spread};
        const TnAtlasGlyph *image = tn_glyph_cache_find(&cache, key);
        if (!image) {
            *missing = key;
            break;
        }
        if (image->width) {
            x = is_snapped ? floorf(x) : x;
            write_quad(&cell->quad, image, (TnBox){x, y, x, y}, units_per_texel, color);
            cell += form;
        }
    }
    mesh->cells.count = (uint32_t)(cell - mesh->cells.items);
    return glyph;
}

// Gives the quads from the cell `first` on their looks and their stretch.
static TN_NOINLINE void finish_quads(const TnBrush *brush, uint32_t first, float baseline) {
    TnMesh *mesh = brush->mesh;
    for (uint32_t index = first; index < mesh->cells.count; index += mesh->form) {
        TnCell *cell = &mesh->cells.items[index];
        if (mesh->form == TN_MESH_DETAILED) {
            add_look(brush, cell, baseline);
        }
        cell->quad.box[TN_LEFT] *= brush->stretch;
        cell->quad.box[TN_RIGHT] *= brush->stretch;
    }
}

void tn_brush_paint(const TnBrush *brush, const TnGlyph *glyph, uint32_t count, float left,
                    float em, float baseline) {
    TnMesh *mesh = brush->mesh;
    const uint32_t first = mesh->cells.count;
    if (!TN_RESERVE(mesh->cells, first + count * mesh->form)) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
        return;
    }
    const Pen pen = {left / brush->stretch, em / brush->stretch, baseline};
    const TnGlyph *end = glyph + count;
    TnGlyphKey missing = {0};
    while ((glyph = paint_cached(brush, glyph, end, &pen, &missing)) < end) {
        const TnError error = tn_glyph_cache_add(brush->assets, missing);
        if (error) {
            mesh->error = error;
            glyph++;
        }
    }
    if (mesh->form == TN_MESH_DETAILED || brush->stretch != 1) {
        finish_quads(brush, first, baseline);
    }
}

void tn_brush_fill(const TnBrush *brush, TnBox box, TnSprite *sprite) {
    sprite = sprite ? tn_sprite_variant(sprite, TN_SPRITE_SMALL) : NULL;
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

bool tn_crop_quad(TnQuad *quad, TnBox window) {
    const TnBox whole = quad->box, part = tn_box_intersection(whole, window);
    const TnQuad old = *quad;
    if (!tn_box_overlaps(whole, window)) {
        return false;
    }
    for (int side = 0; side < 4; side++) {
        int axis = side % 2;
        double share = (part[side] - whole[axis]) / (whole[axis + 2] - whole[axis]);
        quad->uv[side] = tn_round_uv(tn_lerp(old.uv[axis], old.uv[axis + 2], share));
    }
    quad->box = part;
    return true;
}
