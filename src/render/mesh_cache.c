#include "render/mesh_cache.h"

#include "render/offscreen.h"
#include "render/splice.h"
#include "scene/dirty.h"

uint32_t tn_allocate_instance(TnRender *render, uint32_t cells) {
    TnGpuTable *instances = &render->list.tables[TN_INSTANCE_TABLE];
    uint32_t row = tn_table_allocate(instances, cells);
    if (!row || !TN_RESERVE(render->renderers, row + cells)) {
        tn_table_release(instances, row, cells);
        return 0;
    }
    // Row 0 is that of blank quads.
    render->renderers.items[0].node = NULL;
    while (cells--) {
        render->renderers.items[row + cells].node = NULL;
    }
    return row;
}

static TnPartialMesh *partial_mesh_of(const TnRender *render, uint32_t row) {
    TnPartialMesh *partial = render->partial_meshes.items;
    while (partial->row != row) {
        partial++;
    }
    return partial;
}

// Call before its range or texture changes.
static TN_NOINLINE void relist(TnRender *render, const TnRenderer *renderer) {
    render->damage.is_more_than_meshes = true;
    tn_splice_out(render, renderer->node->instance_row);
    tn_splice_in(render, renderer->node->instance_row);
}

// A mesh is busy after this many rebuilds in frames that change at least this many meshes.
enum {
    BUSY_REBUILDS = 8,
    CROWDED_FRAME = 8
};

// An upload call costs as much as some hundreds of cells do. So meshes that keep changing,
// scattered among still ones, are moved next to one another, and then go up in one small call.
static void gather_if_busy(TnRender *render, TnRenderer *renderer) {
    uint32_t changed = render->meshes_built_before;
    if (!TN_HAS_LARGE_SCENES || changed < CROWDED_FRAME || changed > render->graphic_count / 4 ||
        !renderer->cell_count || renderer->rebuilds > BUSY_REBUILDS ||
        renderer->rebuilds++ < BUSY_REBUILDS) {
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

static TN_INLINE uint32_t features_of(uint32_t tag) {
    return ((tag & TN_TAG_SOURCE) == TN_TAG_OWN_TEXTURE ? TN_FEATURE_OWN_TEXTURE : 0) |
           (tag & TN_TAG_GRAY ? TN_FEATURE_GRAY : 0) | (tag & TN_TAG_TILED ? TN_FEATURE_TILED : 0) |
           (tag & TN_TAG_SHAPE ? TN_FEATURE_SHAPE : 0) |
           (tag & TN_TAG_POINT ? TN_FEATURE_POINT : 0) |
           (tn_has_glyph_look(tag) ? TN_FEATURE_GLYPH : 0);
}

// Also finds their bounds. Gives the features that the quads need.
static uint32_t store_cells(TnRender *render, TnRenderer *renderer, const TnMesh *mesh) {
    TnCell *cells = tn_table_write(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell,
                                   renderer->cell_count);
    const TnCell *source = mesh->cells.items;
    const TnMeshForm form = mesh->form;
    uint32_t features = form >= TN_MESH_FREE ? TN_FEATURE_FREE : 0, index = 0;
    TnBox bounds = TN_EMPTY_BOX;
    for (uint32_t known = 0, count = mesh->cells.count; index < count; index++) {
        const TnQuad *quad = &source[index].quad;
        cells[index] = source[index];
        if (!tn_is_quad_cell(form, index) || !(quad->tag | quad->color)) {
            continue;
        }
        if (quad->tag != known && !(index & (form - 1))) {
            features |= features_of(known = quad->tag);
        }
        bounds = tn_box_union(bounds, quad->box);
        if (quad->tag & TN_TAG_SHAPE) {
            const float blur = source[index + 1].shape.blur;
            bounds = tn_box_union(bounds, tn_box_grow(quad->box, blur, blur));
        }
    }
    for (; index < renderer->cell_count; index++) {
        cells[index] = (TnCell){0};
    }
    renderer->bounds = bounds;
    return features;
}

static TN_INLINE void note_new_mesh(TnRenderer *renderer) {
    const TnNode *node = renderer->node;
    if (TN_HAS_LAYERS && (renderer->is_flattened || node->clip_row) && node->extras &&
        node->extras->picture) {
        node->extras->picture->sprite->is_uploaded = false;
    }
}

// Users' code may draw further out than its `overflow` says. It is then found by no node's bounds.
static TN_NOINLINE void look_for_strays(TnRender *render, TnRenderer *renderer) {
    TnBox bounds = renderer->bounds;
    TnBox promised = tn_box_grow(tn_graphic_bounds(render->graphics, renderer->node), 0.5F, 0.5F);
    if (!tn_box_is_empty(bounds) && !tn_box_contains(promised, bounds)) {
        render->has_strays = true;
        tn_render_repaint(render);
    }
}

// There is room on the list. One that has become whole stays on it.
static TN_NOINLINE void note_partial(TnRender *render, TnRenderer *renderer, const TnMesh *mesh) {
    uint32_t row = renderer->node->instance_row;
    TnPartialMesh *partial = renderer->is_partial
                                 ? partial_mesh_of(render, row)
                                 : &render->partial_meshes.items[render->partial_meshes.count++];
    *partial = mesh->is_partial ? (TnPartialMesh){row, mesh->bottom, mesh->top}
                                : (TnPartialMesh){row, -INFINITY, INFINITY};
    renderer->is_partial = true;
}

TN_NOINLINE bool tn_mesh_rebuild(TnRender *render, TnRenderer *renderer, const TnSight *sight) {
    TnMesh *mesh = &render->mesh;
    bool may_be_partial = TN_HAS_LARGE_SCENES && !render->is_reference &&
                          TN_RESERVE(render->partial_meshes, render->partial_meshes.count + 1);
    render->graphics->sight = may_be_partial ? sight : NULL;
    tn_graphic_build(render->graphics, renderer->node, mesh);
    render->graphics->sight = NULL;
    render->work->meshes_built++;
    if (mesh->error || !fit_range(render, renderer, mesh)) {
        tn_render_fail(render, renderer->node,
                       mesh->error ? mesh->error : render->list.tables[TN_QUAD_TABLE].refusal);
        return false;
    }
    uint32_t features = store_cells(render, renderer, mesh);
    render->list.features |= features;
    if (renderer->own_texture != mesh->own_texture) {
        relist(render, renderer);
    }
    if (TN_HAS_LARGE_SCENES && (mesh->is_partial || renderer->is_partial)) {
        note_partial(render, renderer, mesh);
    }
    renderer->own_texture = mesh->own_texture;
    renderer->density = mesh->has_glyphs ? mesh->density : (TnDensity){0};
    renderer->is_pixel_aligned = mesh->is_pixel_aligned;
    renderer->has_shapes = features & TN_FEATURE_SHAPE;
    renderer->fills_rect = mesh->fills_rect;
    renderer->has_one_color = mesh->has_one_color;
    renderer->fades_whole = mesh->fades_whole;
    note_new_mesh(renderer);
    if (!render->has_strays && (tn_has(renderer->node, TN_COMPONENT_CUSTOM_GRAPHIC) ||
                                tn_has(renderer->node, TN_COMPONENT_CUSTOM_EFFECT))) {
        look_for_strays(render, renderer);
    }
    return true;
}

static TN_NOINLINE void recolor(TnRender *render, const TnRenderer *renderer) {
    const uint32_t color = tn_pack_color(renderer->node->graphic->color);
    for (uint32_t index = 0; index < renderer->cell_count; index++) {
        TnQuad *quad =
            tn_table_write_cell(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell + index);
        if (tn_is_quad_cell(renderer->form, index) && quad->tag) {
            quad->color = color;
        }
    }
}

TN_INLINE bool tn_mesh_patch(TnRender *render, TnRenderer *renderer) {
    const TnNode *node = renderer->node;
    const bool recolors = node->dirty & TN_DIRTY_COLOR, stretches = node->dirty & TN_DIRTY_SIZE;
    if ((recolors && !renderer->has_one_color) ||
        (stretches && (!renderer->fills_rect || node->size[TN_X] < 0 || node->size[TN_Y] < 0))) {
        return false;
    }
    if (recolors) {
        recolor(render, renderer);
    }
    if (stretches) {
        TnQuad *quad =
            tn_table_write_cell(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell);
        quad->box = renderer->bounds = tn_node_rect(node);
    }
    note_new_mesh(renderer);
    render->work->meshes_built++;
    return true;
}

void tn_mesh_release(TnRender *render, const TnRenderer *renderer) {
    if (TN_HAS_LARGE_SCENES && renderer->is_partial) {
        TnPartialMesh *partial = partial_mesh_of(render, renderer->node->instance_row);
        *partial = render->partial_meshes.items[--render->partial_meshes.count];
    }
    tn_table_release(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell,
                     renderer->cell_count);
}
