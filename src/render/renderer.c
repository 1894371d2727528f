#include "render/renderer.h"

#include "layout/transform.h"
#include "render/clip.h"
#include "render/damage.h"
#include "render/density.h"
#include "render/glide.h"
#include "render/group.h"
#include "render/layer.h"
#include "render/mesh_cache.h"
#include "render/space.h"
#include "render/splice.h"
#include "scene/component.h"
#include "scene/dirty.h"

static uint32_t instance_cells(uint32_t material) {
    return TN_HAS_MATERIALS && material ? TN_SHADED_CELLS : 1;
}

TN_NOINLINE uint32_t tn_renderer_create(TnRender *render, TnNode *node, uint32_t material,
                                        const TnInherited *inherited) {
    uint32_t row = tn_allocate_instance(render, instance_cells(material));
    if (!row) {
        tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
        return 0;
    }
    render->renderers.items[row] = (TnRenderer){
        .node = node,
        .layer = inherited->layer ? inherited->layer->picture : NULL,
        .material = (uint16_t)material,
    };
    *(TnInstance *)tn_table_write_cell(&render->list.tables[TN_INSTANCE_TABLE], row) =
        (TnInstance){0};
    return row;
}

void tn_release_instance(TnRender *render, uint32_t row) {
    TnRenderer *renderer = &render->renderers.items[row];
    tn_damage_graphic(render, row);
    tn_table_release(&render->list.tables[TN_INSTANCE_TABLE], row,
                     instance_cells(renderer->material));
    renderer->node = NULL;
}

static bool acquire(TnRender *render, TnNode *node, uint32_t material,
                    const TnInherited *inherited) {
    node->instance_row = tn_renderer_create(render, node, material, inherited);
    if (node->instance_row) {
        render->graphic_count++;
        // A layer's backdrop takes its shape from the graphic.
        render->order_changed |=
            tn_has(node, TN_COMPONENT_MASK) || tn_has(node, TN_COMPONENT_LAYER);
        tn_splice_in(render, node->instance_row);
        node->dirty |= TN_DIRTY_MESH;
    }
    return node->instance_row;
}

TN_NOINLINE void tn_renderer_release(TnRender *render, TnNode *node) {
    const uint32_t row = node->instance_row;
    if (!row) {
        return;
    }
    const TnRenderer renderer = render->renderers.items[row];
    tn_splice_out(render, row);
    tn_release_instance(render, row);
    tn_mesh_release(render, &renderer);
    if (renderer.is_flattened || tn_has(node, TN_COMPONENT_MASK)) {
        render->order_changed = true;
    }
    if (TN_HAS_LAYERS && renderer.is_flattened) {
        tn_offscreen_release(render, &node->extras->picture);
    }
    render->graphic_count--;
    node->instance_row = tn_slot_of(node)->leaf_row = 0;
}

// An instance's tint, with its TN_INSTANCE_BOOST bits. The colour is 0 for a graphic to leave out.
typedef struct Tint {
    uint32_t color, boost;
} Tint;

static TN_NOINLINE Tint custom_tint(const TnNode *node, float alpha) {
    const TnCanvasRenderer *settings = tn_enabled(node, TN_COMPONENT_CANVAS_RENDERER);
    double color[4];
    for (int channel = 0; channel < 4; channel++) {
        color[channel] = (settings ? settings->color[channel] : 1) *
                         (1 - node->graphic->tint_complement[channel]);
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
    return (Tint){packed ? packed : 0xFFFFFF, boost << TN_INSTANCE_BOOST_SHIFT};
}

static TN_INLINE Tint tint_of(const TnNode *node, float alpha) {
    if (tn_has(node, TN_COMPONENT_CANVAS_RENDERER) || (node->traits & TN_TINTED)) {
        return custom_tint(node, alpha);
    }
    uint32_t opacity = (uint32_t)tn_floor_to_int(alpha * 255 + 0.5F);
    return (Tint){opacity && !tn_graphic_is_transparent(node) ? opacity << 24 | 0xFFFFFF : 0, 0};
}

TN_INLINE TnInstance tn_instance_of(TnRender *render, const TnAffine *world,
                                    const TnInherited *inherited, uint32_t tint) {
    render->list.features |= inherited->is_slanted ? TN_FEATURE_SLANT : 0;
    return (TnInstance){
        (float)world->a,
        (float)world->b,
        (float)world->c,
        (float)world->d,
        (float)world->tx,
        (float)world->ty,
        tint,
        inherited->clip_row | (inherited->has_own_alpha ? TN_INSTANCE_OWN_ALPHA : 0) |
            (inherited->is_off_grid ? TN_INSTANCE_OFF_GRID : 0),
    };
}

// Gives the number of the node's material.
TN_NOINLINE uint32_t tn_material_of(TnRender *render, const TnNode *node) {
    const TnMaterialUse *use = tn_enabled(node, TN_COMPONENT_MATERIAL);
    bool is_named = use && use->name.length;
    uint32_t material =
        is_named ? tn_material_find(&render->list, use->name.bytes, use->name.length) : 0;
    if (is_named && !material && (!node->instance_row || (node->dirty & TN_DIRTY_PAINT))) {
        tn_render_fail(render, node, TN_ERROR_NO_MATERIAL);
    }
    return material;
}

static TN_NOINLINE bool write_shading(TnRender *render, uint32_t row) {
    const TnRenderer *renderer = &render->renderers.items[row];
    const TnMaterialUse *use = tn_component(renderer->node, TN_COMPONENT_MATERIAL);
    uint32_t channels = renderer->form == TN_MESH_CHANNELS ? render->channels : 0;
    TnShading shading = {.rect = tn_node_rect(renderer->node),
                         .channels = {(float)(channels & 1), (float)(channels >> 1)}};
    for (int index = 0; index < 4; index++) {
        shading.parameters[index] = (float)use->parameters[index];
    }
    return tn_table_store(&render->list.tables[TN_INSTANCE_TABLE], row + 1, &shading,
                          TN_SHADED_CELLS - 1);
}

// Gives the instance's bit for it. True in `has_changed` if the batch has to change.
static TN_NOINLINE uint32_t follow_blend(TnRender *render, TnRenderer *renderer, bool blends,
                                         bool *has_changed) {
    const TnCanvasRenderer *settings = tn_enabled(renderer->node, TN_COMPONENT_CANVAS_RENDERER);
    TnBlendMode mode = blends && settings ? settings->blend : TN_BLEND_MODE_NORMAL;
    TnBlend blend = mode == TN_BLEND_MODE_MULTIPLY ? TN_BLEND_MULTIPLY
                    : mode == TN_BLEND_MODE_SCREEN ? TN_BLEND_SCREEN
                                                   : TN_BLEND_OVER;
    if (renderer->blend != blend) {
        renderer->blend = (uint8_t)blend;
        *has_changed = render->order_changed = true;
    }
    render->list.features |= mode == TN_BLEND_MODE_ADD ? TN_FEATURE_ADD : 0;
    return mode == TN_BLEND_MODE_ADD ? TN_INSTANCE_ADDS : 0;
}

TN_INLINE void tn_renderer_place(TnRender *render, uint32_t row, TnInstance instance, bool blends,
                                 bool has_new_mesh) {
    TnRenderer *renderer = &render->renderers.items[row];
    bool has_changed = has_new_mesh;
    if (renderer->blend || tn_has(renderer->node, TN_COMPONENT_CANVAS_RENDERER)) {
        instance.tag |= follow_blend(render, renderer, blends, &has_changed);
    }
    if (TN_HAS_MATERIALS && renderer->material) {
        has_changed |= write_shading(render, row);
    }
    TnInstance *kept = tn_instance_at(&render->list, row);
    if (!tn_cells_match(kept, &instance)) {
        tn_damage_graphic(render, row);
        *(TnInstance *)tn_table_write_cell(&render->list.tables[TN_INSTANCE_TABLE], row) = instance;
        has_changed = true;
    }
    if (has_changed) {
        tn_damage_graphic(render, row);
        render->has_moved |= renderer->is_interleaved;
    }
}

// Overlapping quads would show through each other, so while they are faded they are painted apart.
static TN_NOINLINE void follow_opacity(TnRender *render, TnRenderer *renderer,
                                       const TnAffine *world, const TnInherited *inherited,
                                       uint32_t tint) {
    TnNode *node = renderer->node;
    TnGroup *group = inherited->has_own_alpha ? NULL : inherited->group;
    if (group) {
        group->minds_opacity = true;
    }
    bool flattens = renderer->fades_whole && !renderer->is_partial &&
                    !tn_has(node, TN_COMPONENT_MASK) &&
                    (tint >> 24 < 255 || (group && group->alpha < 1));
    if (flattens || renderer->is_flattened) {
        tn_damage_graphic(render, node->instance_row);
        flattens =
            flattens && !tn_offscreen_of_graphic(render, node, world, inherited, TN_USE_COLOR);
        renderer = &render->renderers.items[node->instance_row];
        if (!flattens && node->extras) {
            tn_offscreen_release(render, &node->extras->picture);
        }
        render->order_changed |= renderer->is_flattened != flattens;
        renderer->is_flattened = flattens;
    }
}

static uint32_t snapping_of(TnRender *render, const TnRenderer *renderer, const TnAffine *world,
                            const TnInherited *inherited) {
    TnNode *node = renderer->node;
    if (renderer->is_pixel_aligned) {
        const TnAffine map = tn_group_apply(inherited->group, world);
        bool glides = node->graphic->component.type == TN_COMPONENT_TEXT &&
                      tn_glide(render, node, &((TnText *)node->graphic)->motion, map.tx, map.ty);
        return TN_INSTANCE_SNAPS_ORIGIN | (glides ? TN_INSTANCE_GLIDES : 0);
    }
    return inherited->pixel_perfect && renderer->density.scale == 0 && !inherited->is_slanted &&
                   tn_affine_is_upright(world)
               ? TN_INSTANCE_SNAPS_EDGES
               : 0;
}

// False if it cannot be built.
static TN_INLINE bool update_mesh(TnRender *render, TnRenderer *renderer, const TnAffine *world,
                                  const TnInherited *inherited, bool *has_changed) {
    const TnNode *node = renderer->node;
    const bool has_density = renderer->density.scale != 0;
    bool is_stale = node->dirty & TN_DIRTY_MESH;
    if (has_density) {
        const TnDensity now = render->mesh.density = tn_density_of(render, world, inherited);
        is_stale |=
            now.scale != renderer->density.scale || now.is_on_grid != renderer->density.is_on_grid;
    }
    *has_changed = is_stale || (node->dirty & TN_DIRTY_SHAPE);
    if (*has_changed) {
        tn_damage_mesh(render, node->instance_row);
    }
    if (*has_changed && (is_stale || !TN_HAS_LARGE_SCENES || !tn_mesh_patch(render, renderer))) {
        if (!has_density) {
            render->mesh.density = tn_density_of(render, world, inherited);
        }
        if (!tn_mesh_rebuild(render, renderer, &(TnSight){world, &inherited->clip_box})) {
            return false;
        }
    }
    if (TN_HAS_LARGE_SCENES && inherited->group && renderer->density.scale != 0) {
        tn_hold_density(render, renderer->density, world, inherited);
    }
    return true;
}

TN_NOINLINE void tn_renderer_update(TnRender *render, TnNode *node, const TnAffine *world,
                                    const TnInherited *inherited, bool repaints) {
    const bool is_layer =
        TN_HAS_LAYERS && inherited->layer && inherited->layer->picture->node == node;
    uint32_t material =
        tn_has(node, TN_COMPONENT_MATERIAL) && !is_layer ? tn_material_of(render, node) : 0;
    if (node->instance_row && render->renderers.items[node->instance_row].material != material) {
        tn_renderer_release(render, node); // it needs an instance of another size
    }
    repaints = repaints || !node->instance_row;
    Tint tint = tint_of(node, inherited->alpha);
    if (!tint.color || (!node->instance_row && !acquire(render, node, material, inherited))) {
        tn_renderer_release(render, node);
        return;
    }
    const uint32_t row = node->instance_row;
    TnRenderer *renderer = &render->renderers.items[row];
    const bool was_pixel_aligned = renderer->is_pixel_aligned, faded_whole = renderer->fades_whole;
    bool has_new_mesh;
    if (!update_mesh(render, renderer, world, inherited, &has_new_mesh)) {
        tn_renderer_release(render, node);
        return;
    }
    render->graphics_placed++;
    const bool minds_opacity = TN_HAS_LAYERS && (faded_whole || renderer->fades_whole);
    if (TN_HAS_LAYERS && renderer->fades_whole) {
        uint32_t alpha = (uint32_t)((tint.color >> 24) * node->graphic->color[3] + 0.5);
        tint.color = (tint.color & 0xFFFFFF) | alpha << 24;
    }
    if (repaints || material || minds_opacity || renderer->is_pixel_aligned != was_pixel_aligned) {
        TnInstance instance = tn_instance_of(render, world, inherited, tint.color);
        instance.tag |= tint.boost | snapping_of(render, renderer, world, inherited);
        tn_renderer_place(render, row, instance, !is_layer, has_new_mesh);
    } else if (has_new_mesh) {
        tn_damage_mesh(render, row);
        render->has_moved |= renderer->is_interleaved;
    }
    if (minds_opacity) {
        follow_opacity(render, renderer, world, inherited, tint.color);
    }
}

TnAffine tn_instance_map(const TnDrawList *list, uint32_t row) {
    const TnInstance *at = tn_instance_at(list, row);
    const TnAffine map = {at->a, at->b, at->c, at->d, at->tx, at->ty};
    const uint32_t clip_row = tn_clip_row_of(list, row);
    if (!TN_HAS_LARGE_SCENES || !clip_row || !tn_clip_at(list, clip_row)->group_row) {
        return map;
    }
    const TnAffine change = tn_change_of(list, tn_clip_at(list, clip_row)->group_row);
    return tn_affine_multiply(&change, &map);
}

TnBox tn_instance_pixels(const TnRender *render, uint32_t row, TnBox box, bool has_fringe) {
    const TnDrawList *list = &render->list;
    const uint32_t tag = tn_instance_at(list, row)->tag, clip_row = tn_clip_row_of(list, row);
    const TnAffine map = tn_instance_map(list, row);
    const bool is_snapped = tag & (TN_INSTANCE_SNAPS_ORIGIN | TN_INSTANCE_SNAPS_CORNER);
    const float reach = has_fringe ? TN_FRINGE : (is_snapped ? 0.51F : 0);
    if (tn_affine_is_slanted(&map)) {
        // A pixel across each edge. At the corners of a sheared quad, that is much more.
        const double area = tn_max(fabs(map.a * map.d - map.b * map.c), 1e-12);
        box = tn_box_grow(box, (float)(tn_affine_stretch(&map, TN_Y) / area),
                          (float)(tn_affine_stretch(&map, TN_X) / area));
    }
    box = tn_box_grow(tn_affine_box(&map, box), reach, reach);
    if (!clip_row) {
        return tn_box_round_out(box);
    }
    box = tn_box_intersection(box, tn_clip_box(list, clip_row));
    const uint32_t space_row = tn_clip_at(list, clip_row)->space_row;
    return TN_HAS_SPACES && space_row ? tn_space_project(render, space_row, box)
                                      : tn_box_round_out(box);
}

TN_NOINLINE TnBox tn_renderer_pixels(TnRender *render, uint32_t row) {
    if (!row) {
        return TN_EMPTY_BOX;
    }
    TnRenderer *renderer = &render->renderers.items[row];
    return tn_instance_pixels(render, row, renderer->bounds,
                              renderer->has_shapes || renderer->is_flattened ||
                                  renderer->form >= TN_MESH_FREE);
}

void tn_renderers_follow_view(TnRender *render) {
    for (uint32_t index = render->partial_meshes.count; index-- > 0;) {
        const TnPartialMesh partial = render->partial_meshes.items[index];
        TnRenderer *renderer = &render->renderers.items[partial.row];
        const uint32_t tag = tn_instance_at(&render->list, partial.row)->tag;
        const TnBox surface = renderer->layer              ? tn_offscreen_area(renderer->layer)
                              : tag & TN_INSTANCE_OFF_GRID ? TN_BOUNDLESS
                                                           : render->list.screen;
        const TnBox clip =
            tn_box_intersection(tn_clip_box(&render->list, tag & TN_INSTANCE_CLIP), surface);
        const TnAffine map = tn_instance_map(&render->list, partial.row);
        const TnSight sight = {&map, &clip};
        TnBox seen = tn_sight_box(&sight);
        if (seen[TN_BOTTOM] >= partial.bottom && seen[TN_TOP] <= partial.top) {
            continue;
        }
        render->has_moved = true;
        render->mesh.density = renderer->density;
        if (tn_mesh_rebuild(render, renderer, &sight)) {
            tn_damage_graphic(render, partial.row);
        } else {
            tn_renderer_release(render, renderer->node);
        }
    }
}

void tn_renderers_forget_glyphs(TnRender *render) {
    for (uint32_t row = 1; row < render->list.tables[TN_INSTANCE_TABLE].used; row++) {
        const TnRenderer *renderer = &render->renderers.items[row];
        if (renderer->node && renderer->density.scale != 0) {
            renderer->node->dirty |= TN_DIRTY_MESH;
            tn_mark_path(renderer->node, TN_PATH_DRAW);
        }
    }
}
