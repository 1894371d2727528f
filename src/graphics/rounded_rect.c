#include "graphics/graphic.h"

static bool has_shadow(const TnRoundedRect *rect) {
    return rect->shadow_color[3] > 0;
}

// Without its blur.
static TnBox shadow_box(const TnNode *node, const TnRoundedRect *rect) {
    TnBox moved = tn_box_shift(tn_node_rect(node), (float)rect->shadow_offset[TN_X],
                               (float)rect->shadow_offset[TN_Y]);
    return tn_box_grow(moved, (float)rect->shadow_spread, (float)rect->shadow_spread);
}

// In one colour, with no border. NULL if there is nothing to draw.
static TnCell *add_shape(TnMesh *mesh, TnBox box, const double radii[4], const double color[4]) {
    TnCell *cells =
        box[TN_LEFT] < box[TN_RIGHT] && box[TN_BOTTOM] < box[TN_TOP] ? tn_mesh_push(mesh) : NULL;
    if (cells) {
        uint32_t packed = tn_pack_color(color);
        cells[0].quad = (TnQuad){.box = box,
                                 .shape_colors = {packed, packed},
                                 .color = packed,
                                 .tag = TN_TAG_SHAPE | TN_TAG_WHITE};
        cells[1].shape = (TnShape){0};
        tn_fit_radii(radii, box[TN_RIGHT] - box[TN_LEFT], box[TN_TOP] - box[TN_BOTTOM],
                     cells[1].shape.radii);
    }
    return cells;
}

static void add_shadow(const TnNode *node, const TnRoundedRect *rect, TnMesh *mesh) {
    double radii[4];
    for (int corner = 0; corner < 4; corner++) {
        double radius = rect->corner_radius[corner];
        radii[corner] = tn_max(radius > 0 ? radius + rect->shadow_spread : 0, 0);
    }
    TnCell *cells = add_shape(mesh, shadow_box(node, rect), radii, rect->shadow_color);
    if (cells) {
        cells[0].quad.tag |= TN_TAG_CAST;
        cells[1].shape.blur = (float)rect->shadow_blur;
        cells[1].shape.spread = (float)rect->shadow_spread;
        for (int axis = 0; axis < 2; axis++) {
            cells[1].shape.offset[axis] = (float)rect->shadow_offset[axis];
        }
    }
}

static void add_gradient(const TnNode *node, const TnRoundedRect *rect, TnCell *cells) {
    double direction[2];
    tn_direction(rect->gradient_angle, direction);
    double length =
        fabs(direction[TN_X]) * node->size[TN_X] + fabs(direction[TN_Y]) * node->size[TN_Y];
    cells[0].quad.shape_colors[1] = tn_pack_color(rect->gradient_color);
    for (int axis = 0; axis < 2; axis++) {
        cells[1].shape.gradient[axis] = (float)(2 * direction[axis] / length);
    }
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    (void)context;
    const TnRoundedRect *rect = (const TnRoundedRect *)node->graphic;
    if (node->size[TN_X] <= 0 || node->size[TN_Y] <= 0) {
        return;
    }
    mesh->form = TN_MESH_DETAILED;
    if (has_shadow(rect)) {
        add_shadow(node, rect, mesh);
    }
    TnCell *cells = add_shape(mesh, tn_node_rect(node), rect->corner_radius, rect->graphic.color);
    if (!cells) {
        return;
    }
    cells[0].quad.shape_colors[0] = tn_pack_color(rect->border_color);
    cells[1].shape.border_width = (float)rect->border_width;
    if (rect->gradient) {
        add_gradient(node, rect, cells);
    }
}

static TnBox bounds(TnGraphicContext *context, const TnNode *node) {
    (void)context;
    const TnRoundedRect *rect = (const TnRoundedRect *)node->graphic;
    if (!has_shadow(rect)) {
        return tn_node_rect(node);
    }
    float blur = (float)rect->shadow_blur;
    return tn_box_union(tn_node_rect(node), tn_box_grow(shadow_box(node, rect), blur, blur));
}

const TnGraphicClass tn_rounded_rect_class = {
    .build = build,
    .bounds = bounds,
    .has_other_colors = true,
};
