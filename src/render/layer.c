#include "render/layer.h"

#include "layout/bounds.h"
#include "layout/transform.h"
#include "render/damage.h"
#include "render/glide.h"
#include "render/group.h"
#include "render/renderer.h"
#include "scene/dirty.h"
#include "scene/extras.h"

enum {
    MARGIN = 128,         // pixels past what can be seen, in a layer that is larger than that
    LARGEST_PACKED = 256, // a larger one would waste much of a page each time that it is resized
    LONGEST_IN_3D = 2048,
};

TnBox tn_surface_of(const TnRender *render, const TnInherited *inherited) {
    if (inherited->layer) {
        return tn_offscreen_area(inherited->layer->picture);
    }
    return inherited->is_off_grid ? TN_BOUNDLESS : render->list.screen;
}

void tn_layers_leave(TnAffine *world, TnInherited *inherited) {
    while (inherited->layer) {
        const TnLayerScope *scope = inherited->layer;
        tn_group_leave(world, inherited);
        const float alpha = inherited->alpha;
        *world = tn_affine_multiply(&scope->to_outside, world);
        *inherited = scope->outside;
        inherited->alpha *= alpha;
        inherited->is_transformed = true;
        inherited->is_slanted |= tn_affine_is_slanted(world);
    }
}

TN_NOINLINE void tn_layer_release(TnRender *render, TnNode *node) {
    TnOffscreen *layer = node->extras->layer;
    if (layer->row) {
        tn_release_instance(render, layer->row);
    }
    render->order_changed = true;
    tn_offscreen_release(render, &node->extras->layer);
}

// Its graphics are to be painted somewhere else.
static void hide_content(TnRender *render, TnNode *node) {
    tn_renderer_release(render, node);
    TN_FOR_CHILDREN (child, node) {
        tn_render_hide(render, child);
    }
}

static TnFilters filters_of(const TnLayer *settings, double scale) {
    const double *color = settings->shadow_color, alpha = color[3];
    return (TnFilters){
        (float)(settings->blur * scale),
        (float)(settings->shadow_blur * scale),
        {(float)(settings->shadow_offset[TN_X] * scale),
         (float)(settings->shadow_offset[TN_Y] * scale)},
        {(float)(color[0] * alpha), (float)(color[1] * alpha), (float)(color[2] * alpha),
         (float)alpha},
    };
}

// What must be painted for all that can be seen to be right, in the node's units.
static TnBox window_of(const TnLayer *settings, const TnAffine *world, TnBox clip) {
    TnAffine inverse;
    if (tn_box_contains(clip, TN_BOUNDLESS) || !tn_affine_invert(world, &inverse)) {
        return TN_BOUNDLESS;
    }
    TnBox reach = tn_layer_bounds(settings, (TnBox){0});
    return tn_box_grow(tn_affine_box(&inverse, clip), tn_maxf(-reach[TN_LEFT], reach[TN_RIGHT]),
                       tn_maxf(-reach[TN_BOTTOM], reach[TN_TOP]));
}

typedef struct Plan {
    TnBox region;
    double origin[2], scale, wanted_scale;
} Plan;

// Its texels follow the display's pixels when its rectangle's corner is put on one.
static Plan plan_of(TnRender *render, const TnNode *node, const TnLayer *settings,
                    const TnAffine *world, const TnInherited *inherited) {
    const TnOffscreen *old = node->extras->layer;
    const TnBox rect = tn_node_rect(node);
    const TnBox content = tn_layer_bounds(settings, tn_content_bounds(render->graphics, node));
    const TnBox window = window_of(settings, world, inherited->clip_box);
    const float longest =
        inherited->is_off_grid ? LONGEST_IN_3D : (float)render->graphics->assets->max_texture_size;
    Plan plan = {.origin = {rect[TN_LEFT], rect[TN_BOTTOM]}};
    plan.wanted_scale = tn_offscreen_scale(render, node, world, inherited, false);
    for (plan.scale = plan.wanted_scale;; plan.scale /= 2) {
        const float margin = (float)(MARGIN / plan.scale);
        const TnBox all = tn_offscreen_region(content, plan.origin, plan.scale);
        const TnBox seen =
            tn_offscreen_region(tn_box_intersection(content, window), plan.origin, plan.scale);
        plan.region =
            tn_offscreen_region(tn_box_intersection(content, tn_box_grow(window, margin, margin)),
                                plan.origin, plan.scale);
        // While it slides, it keeps whatever part still holds all that can be seen.
        if (old && old->scale == plan.scale && tn_box_contains(old->region, seen) &&
            tn_box_contains(all, old->region)) {
            plan.region = old->region;
        }
        if (!(tn_maxf(plan.region[TN_RIGHT] - plan.region[TN_LEFT],
                      plan.region[TN_TOP] - plan.region[TN_BOTTOM]) > longest)) {
            return plan;
        }
    }
}

static bool is_same_plan(const TnOffscreen *picture, const Plan *plan) {
    return picture->scale == plan->scale && picture->origin[TN_X] == plan->origin[TN_X] &&
           picture->origin[TN_Y] == plan->origin[TN_Y] &&
           tn_box_contains(picture->region, plan->region) &&
           tn_box_contains(plan->region, picture->region);
}

static TnError follow_plan(TnRender *render, TnNode *node, const Plan *plan) {
    const TnBox region = plan->region;
    TnOffscreen **layer = &node->extras->layer;
    if (*layer) {
        tn_damage_graphic(render, (*layer)->row);
    }
    bool is_small = (region[TN_RIGHT] - region[TN_LEFT]) * (region[TN_TOP] - region[TN_BOTTOM]) <=
                    LARGEST_PACKED * LARGEST_PACKED;
    TnError error = tn_offscreen_fit(render, layer, node, region, is_small);
    if (!error) {
        (*layer)->scale = plan->scale;
        memcpy((*layer)->origin, plan->origin, sizeof plan->origin);
        (*layer)->sprite->is_uploaded = false;
    }
    return error;
}

// Places the quad that shows the picture, and the backdrop under it.
static TnError place(TnRender *render, TnNode *node, TnLayer *settings, const TnAffine *world,
                     const TnInherited *inherited) {
    TnOffscreen *layer = node->extras->layer;
    uint32_t material = tn_material_of(render, node);
    if (layer->row && render->renderers.items[layer->row].material != material) {
        tn_release_instance(render, layer->row);
        layer->row = 0;
    }
    layer->row = layer->row ? layer->row : tn_renderer_create(render, node, material, inherited);
    if (!layer->row) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    TnRenderer *renderer = &render->renderers.items[layer->row];
    render->order_changed |= renderer->first_cell != layer->cell ||
                             (layer->backdrop_blur > 0) != (settings->backdrop_blur > 0);
    bool has_changed = tn_offscreen_write_quads(render, layer) || !renderer->cell_count ||
                       layer->backdrop_blur != (float)settings->backdrop_blur;
    renderer->first_cell = layer->cell;
    renderer->cell_count = renderer->form = TN_MESH_PLAIN;
    renderer->own_texture = layer->sprite->is_in_atlas ? NULL : layer->sprite;
    renderer->bounds =
        ((const TnQuad *)tn_table_cell(&render->list.tables[TN_QUAD_TABLE], layer->cell))->box;
    layer->backdrop_blur = (float)settings->backdrop_blur;
    render->list.features |= layer->backdrop_blur > 0 ? TN_FEATURE_BACKDROP : 0;

    const uint32_t tint = tn_pack_color((double[4]){1, 1, 1, inherited->alpha});
    TnInstance instance = tn_instance_of(render, world, inherited, tint);
    tn_table_store(&render->list.tables[TN_INSTANCE_TABLE], layer->own_row, &instance, 1);
    const TnAffine map = tn_group_apply(inherited->group, world);
    if (!inherited->is_off_grid && !inherited->is_slanted &&
        tn_affine_has_scale(&map, layer->scale)) {
        tn_group_limit_scale(inherited->group, world, 1, 1);
        bool glides = tn_glide(render, node, &settings->motion, map.tx, map.ty);
        instance.tag |= TN_INSTANCE_SNAPS_CORNER | (glides ? TN_INSTANCE_GLIDES : 0);
    }
    tn_renderer_place(render, layer->row, instance, true, has_changed);
    return TN_OK;
}

static void open_scope(const TnOffscreen *layer, TnAffine *world, TnInherited *inherited,
                       TnLayerScope *scope) {
    const TnAffine to_pixels = {layer->scale,
                                0,
                                0,
                                layer->scale,
                                -layer->origin[TN_X] * layer->scale - layer->region[TN_LEFT],
                                -layer->origin[TN_Y] * layer->scale - layer->region[TN_BOTTOM]};
    TnAffine to_units;
    tn_affine_invert(&to_pixels, &to_units);
    *scope = (TnLayerScope){(TnOffscreen *)layer, tn_affine_multiply(world, &to_units), *inherited};
    *world = to_pixels;
    const TnBox area = tn_offscreen_area(layer);
    *inherited = (TnInherited){area, area, .layer = scope, .alpha = 1,
                               .pixel_perfect = scope->outside.pixel_perfect};
}

TN_NOINLINE TnRepaint tn_layer_enter(TnRender *render, TnNode *node, TnAffine *world,
                                     TnInherited *inherited, TnLayerScope *scope,
                                     TnRepaint repaint) {
    TnLayer *settings = inherited->alpha > 0 ? tn_enabled(node, TN_COMPONENT_LAYER) : NULL;
    const TnOffscreen *old = node->extras ? node->extras->layer : NULL;
    if (!old != !settings && (old || repaint)) {
        hide_content(render, node);
    }
    if (!settings || !tn_extras_of(node) || !(old || repaint)) {
        if (old) {
            tn_layer_release(render, node);
        }
        return old ? TN_REPAINT_ALL : repaint;
    }
    const Plan plan = plan_of(render, node, settings, world, inherited);
    const bool is_new = !old || !is_same_plan(old, &plan);
    TnError error = is_new ? follow_plan(render, node, &plan) : TN_OK;
    error = error ? error : place(render, node, settings, world, inherited);
    if (error) {
        tn_render_fail(render, node, error);
        hide_content(render, node);
        if (node->extras->layer) {
            tn_layer_release(render, node);
        }
        return TN_REPAINT_ALL;
    }
    TnOffscreen *layer = node->extras->layer;
    layer->wanted_scale = plan.wanted_scale;
    layer->is_off_grid = inherited->is_off_grid;
    const TnFilters filters = filters_of(settings, layer->scale);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a needless repaint does no harm
    if (memcmp(&filters, &layer->filters, sizeof filters) != 0) {
        layer->filters = filters;
        tn_damage_needs_box(render, layer);
    }
    open_scope(layer, world, inherited, scope);
    if (is_new || repaint == TN_REPAINT_ALL) {
        return TN_REPAINT_ALL;
    }
    return node->traits & TN_HOLDS_ESCAPES ? repaint : TN_REPAINT_NONE;
}
