#include "render/passes.h"

#include "layout/transform.h"
#include "render/batcher.h"
#include "render/damage.h"
#include "render/paint_order.h"
#include "render/renderer.h"
#include "render/space.h"

#include <stdlib.h>

enum {
    CACHED_FRAMES = 128 // a cached region only grows, so it is dropped this often
};

// A texture of the host's may change at any time, and never counts as uploaded.
static bool is_refreshed(const TnSprite *sprite) {
    return sprite && sprite->desc.texture->is_live && !sprite->is_uploaded;
}

static void damage_refreshed(TnRender *render) {
    TnDrawList *list = &render->list;
    for (uint32_t number = 1; TN_HAS_MATERIALS && number <= list->materials.count; number++) {
        TnMaterial *material = tn_material_at(list, number);
        for (uint32_t index = 0; index < material->uniforms.count; index++) {
            material->has_changed |= is_refreshed(material->uniforms.items[index].texture);
        }
    }
    for (uint32_t row = 1; row < list->tables[TN_INSTANCE_TABLE].used; row++) {
        const TnRenderer *renderer = &render->renderers.items[row];
        const TnNode *node = renderer->node;
        if (node && (is_refreshed(renderer->own_texture) ||
                     (TN_HAS_MATERIALS && renderer->material &&
                      tn_material_at(list, renderer->material)->has_changed))) {
            tn_damage_graphic(render, row);
            if (TN_HAS_LAYERS && node->extras && node->extras->picture) {
                node->extras->picture->sprite->is_uploaded = false;
            }
        }
    }
}

bool tn_render_has_changed(TnRender *render) {
    TnDrawList *list = &render->list;
    TnAssets *assets = render->graphics->assets;
    bool is_painting_all = list->has_changed && render->damage.is_whole && !render->pictures.count;
    if (!is_painting_all &&
        (assets->has_refreshed_sprites || list->has_changed_materials ||
         (render->pictures.count && (list->features & TN_FEATURE_HOST_TEXTURE)))) {
        damage_refreshed(render);
    }
    for (uint32_t number = 1; TN_HAS_MATERIALS && number <= list->materials.count; number++) {
        tn_material_at(list, number)->has_changed = false;
    }
    assets->has_refreshed_sprites = list->has_changed_materials = false;
    return list->has_changed;
}

// As in CSS, a backdrop is made of what lies under the node's own rectangle.
static void measure_backdrop(TnRender *render, TnOffscreen *layer) {
    const TnDrawList *list = &render->list;
    const uint32_t clip_row = tn_clip_row_of(list, layer->own_row);
    const uint32_t space_row = clip_row ? tn_clip_at(list, clip_row)->space_row : 0;
    const TnOffscreen *outer = render->renderers.items[layer->row].layer;
    TnAffine map = tn_instance_map(list, layer->own_row);
    TnBox box = tn_affine_box(&map, tn_node_rect(layer->node));
    if (space_row) {
        box = tn_space_project(render, space_row, box);
        map = tn_world_affine(layer->node);
    }
    layer->backdrop_box = tn_box_intersection(tn_box_round_out(tn_box_grow(box, -0.02F, -0.02F)),
                                              outer ? tn_offscreen_area(outer) : list->screen);
    layer->backdrop_deviation = layer->backdrop_blur * (float)tn_affine_most_stretch(&map);
}

// What a backdrop blurs is not cached, so if any of it is damaged, all of it is painted again.
static void damage_backdrops(TnRender *render) {
    TnDamage *damage = &render->damage;
    for (uint32_t index = 0; TN_HAS_LAYERS && index < render->pictures.count && !damage->is_whole;
         index++) {
        const TnOffscreen *layer = render->pictures.items[index].picture;
        for (uint32_t at = 0; layer->backdrop_blur > 0 && at < damage->region_count; at++) {
            if (!render->renderers.items[layer->row].layer &&
                tn_box_overlaps(damage->regions[at], layer->backdrop_box) &&
                !tn_box_contains(damage->regions[at], layer->backdrop_box)) {
                tn_damage_box(render, layer->backdrop_box, 0);
                index = UINT32_MAX; // the larger region may touch one that was passed over
                break;
            }
        }
    }
}

// Single graphics come first, page by page. Then each layer comes before those that it is inside.
static uint32_t rank_of(const TnOffscreen *picture) {
    if (picture->row) {
        return UINT32_MAX - picture->node->depth;
    }
    return picture->sprite->is_in_atlas ? picture->sprite->spot.page : TN_MOST_PAGES;
}

static int compare_pictures(const void *one, const void *other) {
    uint32_t a = rank_of(*(TnOffscreen *const *)one), b = rank_of(*(TnOffscreen *const *)other);
    return (a > b) - (a < b);
}

static TnPass *add_pass(TnRender *render, TnBox area) {
    TnDrawList *list = &render->list;
    TnPass *pass = TN_PUSH(list->passes);
    if (pass) {
        *pass = (TnPass){area, &list->pass_batches, .first_batch = list->pass_batches.count};
    } else {
        tn_render_fail(render, NULL, TN_ERROR_OUT_OF_MEMORY);
    }
    return pass;
}

static void batch_entries(TnRender *render, TnPass *pass) {
    TnDrawList *list = &render->list;
    list->pass_quad_end =
        tn_build_batches(render, &render->pass_entries, &list->pass_batches, list->pass_quad_end);
    pass->batch_count = list->pass_batches.count - pass->first_batch;
}

static void plan_pictures(TnRender *render) {
    TnDrawList *list = &render->list;
    if (list->pass_pictures.count > 1) {
        qsort(list->pass_pictures.items, list->pass_pictures.count,
              sizeof *list->pass_pictures.items, compare_pictures);
    }
    TnPass *pass = NULL;
    for (uint32_t index = 0, open_rank = TN_MOST_PAGES; index < list->pass_pictures.count;
         index++) {
        const TnOffscreen *picture = list->pass_pictures.items[index].picture;
        const uint32_t rank = rank_of(picture);
        pass = rank < TN_MOST_PAGES && rank == open_rank ? pass : add_pass(render, TN_EMPTY_BOX);
        if (!pass) {
            return;
        }
        open_rank = rank;
        pass->first_picture = index - pass->picture_count++;
        pass->area = tn_box_union(pass->area, tn_offscreen_area(picture));
        if (picture->row) {
            tn_collect_layer(render, picture);
            batch_entries(render, pass);
        } else {
            tn_batch_picture(render, picture, pass->first_batch);
            pass->batch_count = list->pass_batches.count - pass->first_batch;
        }
    }
}

static void find_stale_pictures(TnRender *render) {
    TnDrawList *list = &render->list;
    list->pass_pictures.count = 0;
    if (!TN_RESERVE(list->pass_pictures, render->pictures.count)) {
        tn_render_fail(render, NULL, TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    for (uint32_t index = 0; index < render->pictures.count; index++) {
        TnOffscreen *picture = render->pictures.items[index].picture;
        if (!picture->sprite->is_uploaded) {
            list->pass_pictures.items[list->pass_pictures.count++].picture = picture;
        }
        if (picture->backdrop_blur > 0) {
            measure_backdrop(render, picture);
        }
    }
}

// With more than this share of the graphics, finding them costs more than drawing the cached list.
static bool is_many(const TnRender *render, uint32_t graphics) {
    return graphics * 4 > render->graphic_count;
}

static void clear_passes(TnDrawList *list, uint32_t first_drawn) {
    list->passes.count = list->pass_batches.count = 0;
    list->pass_quad_start = first_drawn;
    list->pass_quad_end = list->quad_count;
}

static bool redraw_cached_regions(TnRender *render) {
    TnDrawList *list = &render->list;
    const TnDamage *damage = &render->damage;
    if (!damage->cached_regions || damage->region_count || damage->is_more_than_meshes ||
        render->pictures.count || render->frame % CACHED_FRAMES == 0 ||
        list->pass_quad_start != list->quad_count) {
        return false;
    }
    list->passes.count = 0;
    for (uint32_t bits = damage->cached_regions; bits; bits &= bits - 1) {
        list->passes.items[list->passes.count++] = render->region_cache.passes[__builtin_ctz(bits)];
    }
    return true;
}

// False if they turn out to hold many of the graphics.
static bool plan_regions(TnRender *render) {
    const TnDamage *damage = &render->damage;
    TnRegionCache *cache = &render->region_cache;
    bool is_cached =
        TN_HAS_LARGE_SCENES && !damage->is_more_than_meshes && render->frame % CACHED_FRAMES;
    damage_backdrops(render);
    clear_passes(&render->list, render->list.quad_count);
    for (uint32_t index = 0; index < damage->region_count && !damage->is_whole; index++) {
        tn_collect_region(render, damage->regions[index]);
        TnPass *pass = add_pass(render, damage->regions[index]);
        if (!pass || is_many(render, render->pass_entries.count)) {
            return false;
        }
        batch_entries(render, pass);
        cache->passes[index] = *pass;
        // How masks and multiplied graphics share draw calls depends on which meshes overlap.
        is_cached = is_cached && pass->batch_count == 1 &&
                    pass->batches->items[pass->first_batch].blend != TN_BLEND_MULTIPLY;
        for (uint32_t at = 0; is_cached && at < render->pass_entries.count; at++) {
            render->renderers.items[render->pass_entries.items[at].row].region =
                cache->first_number + index;
        }
    }
    cache->count = is_cached && !damage->is_whole ? damage->region_count : 0;
    return !damage->is_whole;
}

// The cached list is drawn once, in a box that holds all of the regions.
static void plan_display(TnRender *render) {
    TnDrawList *list = &render->list;
    TnDamage *damage = &render->damage;
    while (damage->region_count > 1) {
        const TnBox last = damage->regions[--damage->region_count];
        damage->regions[0] = tn_box_union(damage->regions[0], last);
    }
    damage_backdrops(render);
    tn_render_complete(render);
    clear_passes(list, 0);
    TnPass *pass = add_pass(render, damage->is_whole ? list->screen : damage->regions[0]);
    if (pass) {
        *pass = (TnPass){pass->area, &list->batches, .batch_count = list->batches.count};
    }
}

void tn_render_plan(TnRender *render, bool is_preserved) {
    TnDamage *damage = &render->damage;
    tn_update_canvases(render);
    damage->is_whole |= !is_preserved || render->is_reference;
    if (TN_HAS_LAYERS) {
        find_stale_pictures(render);
    }
    if (!TN_HAS_LARGE_SCENES || damage->is_whole || !redraw_cached_regions(render)) {
        tn_damage_cached_regions(render);
        render->region_cache.first_number += TN_MOST_REGIONS;
        render->region_cache.count = 0;
        if (damage->is_whole || is_many(render, damage->graphics) || !plan_regions(render)) {
            plan_display(render);
        }
    }
    render->list.display_passes = render->list.passes.count;
    if (TN_HAS_LAYERS) {
        plan_pictures(render);
    }
    tn_damage_reset(damage, !is_preserved);
    render->list.has_changed = false;
}
