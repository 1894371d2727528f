// Shadow, Outline and grey-scale.
#include "graphics/graphic.h"

#include <string.h>

// An outline's copies. A shadow is the first alone.
static const float copy_signs[4][2] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

// Effects multiply one another. A mesh past this could never be drawn, so it is not built.
enum {
    MOST_CELLS = 1 << 23
};

static int copy_count(const TnComponent *effect) {
    return effect->type == TN_COMPONENT_OUTLINE ? 4 : 1;
}

static TnBox moved(const TnShadow *shadow, int copy, TnBox box) {
    return tn_box_shift(box, (float)shadow->effect_distance[TN_X] * copy_signs[copy][TN_X],
                        (float)shadow->effect_distance[TN_Y] * copy_signs[copy][TN_Y]);
}

static uint32_t recolored(const TnShadow *shadow, uint32_t effect_color, uint32_t source) {
    if (!shadow->use_graphic_alpha) {
        return effect_color;
    }
    return (effect_color & 0xFFFFFF) | (effect_color >> 24) * (source >> 24) / 255 << 24;
}

static void turn_into_copy(const TnShadow *shadow, int copy, uint32_t color, TnCell *cell,
                           TnMeshForm form) {
    TnQuad *quad = &cell->quad;
    if (tn_has_glyph_look(quad->tag)) {
        cell[form / 2].look.bottom_color =
            recolored(shadow, color, cell[form / 2].look.bottom_color);
    }
    quad->box = moved(shadow, copy, quad->box);
    quad->color = recolored(shadow, color, quad->color);
    quad->tag &= ~TN_TAG_GRAY;
    for (int index = 0; index < 2 && (quad->tag & TN_TAG_SHAPE); index++) {
        quad->shape_colors[index] = recolored(shadow, color, quad->shape_colors[index]);
    }
}

static void add_copies(TnGraphicContext *context, const TnNode *node, const TnComponent *effect,
                       TnMesh *mesh) {
    (void)context, (void)node;
    const TnShadow *shadow = (const TnShadow *)effect;
    uint32_t count = mesh->cells.count, total = count * (uint32_t)(copy_count(effect) + 1);
    if (total > MOST_CELLS || !TN_RESERVE(mesh->cells, total)) {
        mesh->error = TN_ERROR_TOO_MUCH_GEOMETRY;
        return;
    }
    mesh->cells.count = total;
    for (uint32_t start = count; start < total; start += count) {
        memcpy(&mesh->cells.items[start], mesh->cells.items, count * sizeof(TnCell));
    }
    uint32_t color = tn_pack_color(shadow->effect_color);
    for (uint32_t index = 0; index < total - count; index++) {
        if (tn_is_quad_cell(mesh->form, index)) {
            turn_into_copy(shadow, (int)(index / count), color, &mesh->cells.items[index],
                           mesh->form);
        }
    }
}

static TnBox bounds_of_copies(const TnComponent *effect, TnBox box) {
    TnBox all = box;
    for (int copy = 0; copy < copy_count(effect); copy++) {
        all = tn_box_union(all, moved((const TnShadow *)effect, copy, box));
    }
    return all;
}

// The shader does the greying, after it has multiplied the sprite by the colour.
static void drain_color(TnGraphicContext *context, const TnNode *node, const TnComponent *effect,
                        TnMesh *mesh) {
    (void)context, (void)node;
    const double amount = ((const TnGrayscale *)effect)->amount;
    for (uint32_t index = 0; index < mesh->cells.count; index++) {
        if (tn_is_quad_cell(mesh->form, index)) {
            uint32_t *tag = &mesh->cells.items[index].quad.tag;
            double gray = tn_lerp((*tag & TN_TAG_GRAY) >> TN_TAG_GRAY_SHIFT, 255, amount);
            *tag = (*tag & ~TN_TAG_GRAY) | (uint32_t)(gray + 0.5) << TN_TAG_GRAY_SHIFT;
        }
    }
}

const TnEffectClass tn_shadow_class = {add_copies, bounds_of_copies};
const TnEffectClass tn_outline_class = {add_copies, bounds_of_copies};
const TnEffectClass tn_grayscale_class = {.apply = drain_color};
