#include "render/renderer.h"

#include "render/kept_mesh.h"
#include "render/splice.h"
#include "scene/component.h"
#include "scene/dirty.h"

static uint32_t placement_cells(uint32_t material) {
    return material ? TN_SHADED_CELLS : 1;
}

static TN_APART bool acquire(TnRender *render, TnNode *node, uint32_t material) {
    TnGpuTable *placements = &render->list.tables[TN_PLACEMENT_TABLE];
    uint32_t cells = placement_cells(material), row = tn_table_allocate(placements, cells);
    if (!row || !TN_RESERVE(render->renderers, row + cells)) {
        tn_table_release(placements, row, cells);
        tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    render->renderers.items[row] = (TnRenderer){.node = node, .material = (uint16_t)material};
    while (--cells) {
        render->renderers.items[row + cells].node = NULL;
    }
    render->graphic_count++;
    render->order_changed |= tn_has(node, TN_COMPONENT_MASK);
    tn_splice_in(render, row);
    node->placement_row = row;
    node->dirty |= TN_DIRTY_MESH;
    return true;
}

TN_APART void tn_renderer_release(TnRender *render, TnNode *node) {
    if (!node->placement_row) {
        return;
    }
    TnRenderer *renderer = &render->renderers.items[node->placement_row];
    tn_splice_out(render, node->placement_row);
    tn_mesh_release(render, renderer);
    tn_table_release(&render->list.tables[TN_PLACEMENT_TABLE], node->placement_row,
                     placement_cells(renderer->material));
    renderer->node = NULL;
    render->graphic_count--;
    node->placement_row = 0;
}

static TN_APART float power_of_two_above(double scale) {
    int exponent;
    frexp(tn_clamp(scale, 1e-9, 1e9) * 0.999, &exponent);
    return (float)ldexp(1, exponent);
}

static TN_INLINE TnDensity density_of(const TnRender *render, const TnAffine *world,
                                      bool is_off_grid) {
    bool is_upright = tn_affine_is_upright(world);
    double x = is_upright ? fabs(world->a) : tn_affine_stretch(world, TN_X);
    double y = is_upright ? fabs(world->d) : tn_affine_stretch(world, TN_Y);
    double grid = is_off_grid ? 0 : render->grid_scale;
    bool is_on_grid =
        (is_upright || world->a == 0) && fabs(x - grid) + fabs(y - grid) < grid * 1e-5;
    return (TnDensity){is_on_grid ? (float)grid
                                  : power_of_two_above(tn_max(x, y) * render->glyph_scale),
                       is_on_grid};
}

static bool suits(const TnRender *render, const TnRenderer *renderer, const TnAffine *world,
                  bool is_off_grid) {
    if (renderer->density.scale == 0) {
        return true;
    }
    TnDensity now = density_of(render, world, is_off_grid);
    return now.scale == renderer->density.scale && now.is_on_grid == renderer->density.is_on_grid;
}

// A placement's tint, with its TN_PLACEMENT_BOOST bits. The colour is 0 for a graphic to leave out.
typedef struct Tint {
    uint32_t color, boost;
} Tint;

static TN_APART Tint custom_tint(const TnNode *node, float alpha) {
    const TnCanvasRenderer *settings = tn_enabled(node, TN_COMPONENT_CANVAS_RENDERER);
    double color[4];
    for (int channel = 0; channel < 4; channel++) {
        color[channel] =
            (settings ? settings->color[channel] : 1) * (1 - node->graphic->tint_loss[channel]);
    }
    uint32_t boost = 0;
    while (boost < 3 && tn_max(color[0], tn_max(color[1], color[2])) > 1 << boost) {
        boost++;
    }
    for (int channel = 0; channel < 4; channel++) {
        color[channel] = tn_clamp(color[channel] / (channel < 3 ? 1 << boost : 1), 0, 1);
    }
    color[3] *= alpha * (1 - node->graphic->fade_loss);
    uint32_t packed = tn_pack_color(color);
    bool is_transparent = !(packed >> 24) || tn_graphic_is_transparent(node);
    if (settings ? settings->cull || (is_transparent && settings->cull_transparent_mesh)
                 : is_transparent) {
        return (Tint){0};
    }
    return (Tint){packed ? packed : 0xFFFFFF, boost << TN_PLACEMENT_BOOST_SHIFT};
}

static TN_INLINE Tint tint_of(const TnNode *node, float alpha) {
    if (tn_has(node, TN_COMPONENT_CANVAS_RENDERER) || (node->traits & TN_TINTED)) {
        return custom_tint(node, alpha);
    }
    uint32_t opacity = (uint32_t)tn_floor_to_int(alpha * 255 + 0.5F);
    return (Tint){opacity && !tn_graphic_is_transparent(node) ? opacity << 24 | 0xFFFFFF : 0, 0};
}

static inline TnPlacement placement_of(const TnRenderer *renderer, const TnAffine *world,
                                       const TnInherited *inherited, Tint tint) {
    TnPlacement placement = {
        (float)world->a,
        (float)world->b,
        (float)world->c,
        (float)world->d,
        (float)world->tx,
        (float)world->ty,
        tint.color,
        tint.boost | inherited->clip_row | (uint32_t)renderer->gray << TN_PLACEMENT_GRAY_SHIFT,
    };
    if (renderer->is_pixel_aligned) {
        placement.tag |= TN_PLACEMENT_SNAPS_ORIGIN;
    } else if (inherited->pixel_perfect && renderer->density.scale == 0 &&
               tn_affine_is_upright(world)) {
        placement.tag |= TN_PLACEMENT_SNAPS_EDGES;
    }
    placement.tag |= inherited->glides ? TN_PLACEMENT_GLIDES : 0;
    return placement;
}

// Gives the number of the node's material. A graphic that changes it needs another placement.
static TN_APART uint32_t follow_material(TnRender *render, TnNode *node) {
    const TnMaterialUse *use = tn_enabled(node, TN_COMPONENT_MATERIAL);
    bool is_named = use && use->name.length;
    uint32_t material =
        is_named ? tn_material_find(&render->list, use->name.bytes, use->name.length) : 0;
    if (is_named && !material && (!node->placement_row || (node->dirty & TN_DIRTY_PAINT))) {
        tn_render_fail(render, node, TN_ERROR_NO_MATERIAL);
    }
    if (node->placement_row && render->renderers.items[node->placement_row].material != material) {
        tn_renderer_release(render, node);
    }
    return material;
}

static TN_APART void write_shading(TnRender *render, const TnRenderer *renderer) {
    const TnNode *node = renderer->node;
    const TnMaterialUse *use = tn_component(node, TN_COMPONENT_MATERIAL);
    uint32_t channels = renderer->form == TN_MESH_CHANNELS ? render->channels : 0;
    TnShading shading = {.rect = tn_node_rect(node),
                         .channels = {(float)(channels & 1), (float)(channels >> 1)}};
    for (int index = 0; index < 4; index++) {
        shading.parameters[index] = (float)use->parameters[index];
    }
    *(TnShading *)tn_table_write(&render->list.tables[TN_PLACEMENT_TABLE], node->placement_row + 1,
                                 TN_SHADED_CELLS - 1) = shading;
}

void tn_renderer_update(TnRender *render, TnNode *node, const TnAffine *world,
                        const TnInherited *inherited, bool repaints) {
    bool may_be_shaded =
        tn_has(node, TN_COMPONENT_MATERIAL) ||
        (node->placement_row && render->renderers.items[node->placement_row].material);
    uint32_t material = may_be_shaded ? follow_material(render, node) : 0;
    repaints = repaints || !node->placement_row;
    Tint tint = tint_of(node, inherited->alpha);
    if (!tint.color || (!node->placement_row && !acquire(render, node, material))) {
        tn_renderer_release(render, node);
        return;
    }
    TnRenderer *renderer = &render->renderers.items[node->placement_row];
    bool is_stale = (node->dirty & TN_DIRTY_MESH) ||
                    !suits(render, renderer, world, inherited->is_off_grid) ||
                    ((node->dirty & TN_DIRTY_SIZE) && !tn_mesh_stretch(render, renderer));
    bool was_pixel_aligned = renderer->is_pixel_aligned;
    if (is_stale) {
        render->mesh.density = density_of(render, world, inherited->is_off_grid);
        if (!tn_mesh_rebuild(render, renderer, &(TnSight){world, &inherited->clip_box})) {
            tn_renderer_release(render, node);
            return;
        }
    }
    if (repaints || renderer->is_pixel_aligned != was_pixel_aligned) {
        TnGpuTable *placements = &render->list.tables[TN_PLACEMENT_TABLE];
        *(TnPlacement *)tn_table_write_cell(placements, node->placement_row) =
            placement_of(renderer, world, inherited, tint);
    }
    if (material) {
        write_shading(render, renderer);
    }
    render->has_repainted = true;
    render->has_moved |= renderer->is_among_masks;
}

static TnAffine map_of(const TnRender *render, uint32_t row) {
    const TnPlacement *at = tn_table_cell(&render->list.tables[TN_PLACEMENT_TABLE], row);
    TnAffine map = {at->a, at->b, at->c, at->d, at->tx, at->ty};
    if (at->tag & TN_PLACEMENT_GLIDES) {
        map.tx += render->list.glide[TN_X];
        map.ty += render->list.glide[TN_Y];
    }
    if (at->tag & TN_PLACEMENT_SNAPS_ORIGIN) {
        map.tx = floor(map.tx + 0.5);
        map.ty = floor(map.ty + 0.5);
    }
    return map;
}

void tn_renderers_follow_view(TnRender *render) {
    for (uint32_t index = render->partial_meshes.count; index-- > 0;) {
        const TnPartialMesh partial = render->partial_meshes.items[index];
        TnRenderer *renderer = &render->renderers.items[partial.row];
        const TnClip *clip = tn_clip_of(&render->list, partial.row);
        const TnAffine map = map_of(render, partial.row);
        const TnSight sight = {&map, clip ? &clip->box : &render->list.screen};
        TnBox seen = tn_sight_box(&sight);
        if (seen.y0 >= partial.bottom && seen.y1 <= partial.top) {
            continue;
        }
        render->has_moved = true;
        render->mesh.density = renderer->density;
        if (!tn_mesh_rebuild(render, renderer, &sight)) {
            tn_renderer_release(render, renderer->node);
        }
    }
}

TnBox tn_renderer_pixels(TnRender *render, uint32_t row) {
    if (!row) {
        return TN_EMPTY_BOX;
    }
    TnRenderer *renderer = &render->renderers.items[row];
    TnAffine map = map_of(render, row);
    TnBox box = tn_affine_box(&map, tn_mesh_bounds(render, renderer));
    float fringe = renderer->has_shapes ? 1 : 0;
    return tn_box_round_out(tn_box_grow(box, fringe, fringe));
}

void tn_renderers_forget_glyphs(TnRender *render) {
    for (uint32_t row = 1; row < render->list.tables[TN_PLACEMENT_TABLE].used; row++) {
        const TnRenderer *renderer = &render->renderers.items[row];
        if (renderer->node && renderer->density.scale != 0) {
            renderer->node->dirty |= TN_DIRTY_MESH;
            tn_lay_trail(renderer->node, TN_PENDING_DRAW);
        }
    }
}
