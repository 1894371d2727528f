#include "render/renderer.h"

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

static TnPartialMesh *partial_mesh_of(const TnRender *render, uint32_t row) {
    TnPartialMesh *partial = render->partial_meshes.items;
    while (partial->row != row) {
        partial++;
    }
    return partial;
}

TN_APART void tn_renderer_release(TnRender *render, TnNode *node) {
    if (!node->placement_row) {
        return;
    }
    TnRenderer *renderer = &render->renderers.items[node->placement_row];
    tn_splice_out(render, node->placement_row);
    if (renderer->is_partial) {
        *partial_mesh_of(render, node->placement_row) =
            render->partial_meshes.items[render->partial_meshes.count - 1];
        render->partial_meshes.count--;
    }
    tn_table_release(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell,
                     renderer->cell_count);
    tn_table_release(&render->list.tables[TN_PLACEMENT_TABLE], node->placement_row,
                     placement_cells(renderer->material));
    renderer->node = NULL;
    render->graphic_count--;
    node->placement_row = 0;
}

// Call before its range or texture changes.
static TN_APART void relist(TnRender *render, const TnRenderer *renderer) {
    tn_splice_out(render, renderer->node->placement_row);
    tn_splice_in(render, renderer->node->placement_row);
}

// A mesh is busy after this many rebuilds in frames that change at least this many meshes.
enum {
    BUSY_REBUILDS = 8,
    CROWDED_FRAME = 8
};

// An upload call costs as much as 500 cells do. So meshes that keep changing, scattered among
// still ones, are moved next to one another, and then go up in one small call.
static void gather_if_busy(TnRender *render, TnRenderer *renderer) {
    uint32_t changed = render->meshes_built_before;
    if (changed < CROWDED_FRAME || changed > render->graphic_count / 4 || !renderer->cell_count ||
        renderer->rebuilds > BUSY_REBUILDS || renderer->rebuilds++ < BUSY_REBUILDS) {
        return;
    }
    TnGpuTable *quads = &render->list.tables[TN_QUAD_TABLE];
    uint32_t first = tn_table_append(quads, renderer->cell_count);
    if (first) {
        relist(render, renderer);
        tn_table_release(quads, renderer->first_cell, renderer->cell_count);
        renderer->first_cell = first;
    }
}

// A mesh that has shrunk a little keeps its range, with the spare quads blank. So a counter that
// loses a digit, or a bar that empties, leaves the draw list as it is.
static bool fit_range(TnRender *render, TnRenderer *renderer, const TnMesh *mesh) {
    TnGpuTable *quads = &render->list.tables[TN_QUAD_TABLE];
    uint32_t count = mesh->cells.count;
    if (count <= renderer->cell_count && renderer->cell_count <= count * 2 + 4 &&
        renderer->form == mesh->form) {
        gather_if_busy(render, renderer);
        return true;
    }
    relist(render, renderer);
    tn_table_release(quads, renderer->first_cell, renderer->cell_count);
    uint32_t size = tn_range_size(count);
    renderer->first_cell = size ? tn_table_allocate(quads, size) : 0;
    renderer->cell_count = renderer->first_cell ? size : 0;
    renderer->form = (uint8_t)mesh->form;
    return renderer->cell_count == size;
}

// Gives the union of the quads' tags.
static uint32_t store_cells(TnRender *render, const TnRenderer *renderer, const TnMesh *mesh) {
    if (!renderer->cell_count) {
        return 0;
    }
    TnCell *cells = tn_table_write(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell,
                                   renderer->cell_count);
    uint32_t tags = 0, index = 0;
    const TnMeshForm form = mesh->form;
    for (; index < mesh->cells.count; index++) {
        cells[index] = mesh->cells.items[index];
        if (tn_is_quad_cell(form, index)) {
            tags |= cells[index].quad.tag |= renderer->node->placement_row;
        }
    }
    for (; index < renderer->cell_count; index++) {
        cells[index] = (TnCell){0};
    }
    return tags;
}

static uint32_t features_of(uint32_t tags) {
    return (tags & TN_TAG_OWN_TEXTURE ? TN_FEATURE_OWN_TEXTURE : 0) |
           (tags & TN_TAG_GRAY ? TN_FEATURE_GRAY : 0) |
           (tags & TN_TAG_TILED ? TN_FEATURE_TILED : 0) |
           (tags & TN_TAG_SHAPE ? TN_FEATURE_SHAPE : 0) |
           (tn_has_glyph_look(tags) ? TN_FEATURE_GLYPH : 0);
}

static TnDensity density_of(const TnRender *render, const TnAffine *world, bool is_off_grid) {
    bool is_upright = tn_affine_is_upright(world);
    double x = is_upright ? fabs(world->a) : tn_affine_stretch(world, TN_X);
    double y = is_upright ? fabs(world->d) : tn_affine_stretch(world, TN_Y);
    double grid = is_off_grid ? 0 : render->grid_scale;
    if ((is_upright || world->a == 0) && fabs(x - grid) + fabs(y - grid) < grid * 1e-5) {
        return (TnDensity){(float)grid, true};
    }
    int exponent;
    frexp(tn_clamp(tn_max(x, y) * render->glyph_scale, 1e-9, 1e9) * 0.999, &exponent);
    return (TnDensity){(float)ldexp(1, exponent), false};
}

static bool suits(const TnRender *render, const TnRenderer *renderer, const TnAffine *world,
                  bool is_off_grid) {
    if (renderer->density.scale == 0) {
        return true;
    }
    TnDensity now = density_of(render, world, is_off_grid);
    return now.scale == renderer->density.scale && now.is_on_grid == renderer->density.is_on_grid;
}

// There is room on the list. One that has become whole stays on it.
static TN_APART void note_partial(TnRender *render, TnRenderer *renderer, const TnMesh *mesh) {
    uint32_t row = renderer->node->placement_row;
    TnPartialMesh *partial = renderer->is_partial
                                 ? partial_mesh_of(render, row)
                                 : &render->partial_meshes.items[render->partial_meshes.count++];
    *partial = mesh->is_partial ? (TnPartialMesh){row, mesh->bottom, mesh->top}
                                : (TnPartialMesh){row, -INFINITY, INFINITY};
    renderer->is_partial = true;
}

static TN_APART bool rebuild(TnRender *render, TnRenderer *renderer, TnDensity density,
                             const TnSight *sight) {
    TnMesh *mesh = &render->mesh;
    bool may_be_partial = !render->is_reference &&
                          TN_RESERVE(render->partial_meshes, render->partial_meshes.count + 1);
    render->graphics->sight = may_be_partial ? sight : NULL;
    tn_graphic_build(render->graphics, renderer->node, density, mesh);
    render->graphics->sight = NULL;
    render->work->meshes_built++;
    if (mesh->error || !fit_range(render, renderer, mesh)) {
        tn_render_fail(render, renderer->node,
                       mesh->error ? mesh->error : TN_ERROR_TOO_MUCH_GEOMETRY);
        return false;
    }
    uint32_t tags = store_cells(render, renderer, mesh);
    render->list.features |= features_of(tags);
    if (renderer->own_texture != mesh->own_texture) {
        relist(render, renderer);
    }
    if (mesh->is_partial || renderer->is_partial) {
        note_partial(render, renderer, mesh);
    }
    renderer->own_texture = mesh->own_texture;
    renderer->density = mesh->has_glyphs ? density : (TnDensity){0};
    renderer->is_pixel_aligned = mesh->is_pixel_aligned;
    renderer->gray = (uint8_t)(mesh->gray * 255 + 0.5F);
    renderer->has_shapes = tags & TN_TAG_SHAPE;
    renderer->has_bounds = false;
    return true;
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
    uint32_t opacity = (uint32_t)(int32_t)(alpha * 255 + 0.5F);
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
    bool is_stale =
        (node->dirty & TN_DIRTY_MESH) || !suits(render, renderer, world, inherited->is_off_grid);
    bool was_pixel_aligned = renderer->is_pixel_aligned;
    if (is_stale && !rebuild(render, renderer, density_of(render, world, inherited->is_off_grid),
                             &(TnSight){world, &inherited->clip_box})) {
        tn_renderer_release(render, node);
        return;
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

static TnBox mesh_bounds(const TnRender *render, const TnRenderer *renderer) {
    TnBox bounds = TN_EMPTY_BOX;
    for (uint32_t index = 0; index < renderer->cell_count; index++) {
        const TnCell *cell =
            tn_table_cell(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell + index);
        if (tn_is_quad_cell(renderer->form, index) && cell->quad.tag) {
            float blur = cell->quad.tag & TN_TAG_SHAPE ? cell[1].shape.blur : 0;
            bounds = tn_box_union(bounds, tn_box_grow(cell->quad.box, blur, blur));
        }
    }
    return bounds;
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
        if (!rebuild(render, renderer, renderer->density, &sight)) {
            tn_renderer_release(render, renderer->node);
        }
    }
}

TnBox tn_renderer_pixels(TnRender *render, uint32_t row) {
    if (!row) {
        return TN_EMPTY_BOX;
    }
    TnRenderer *renderer = &render->renderers.items[row];
    if (!renderer->has_bounds) {
        renderer->bounds = mesh_bounds(render, renderer);
        renderer->has_bounds = true;
    }
    TnAffine map = map_of(render, row);
    TnBox box = tn_affine_box(&map, renderer->bounds);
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
