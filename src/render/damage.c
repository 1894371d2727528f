#include "render/damage.h"

#include "render/offscreen.h"
#include "render/renderer.h"

enum {
    MOST_ADDITIONS = 96,
    // After this many busy frames, the next is taken to be one too, and no regions are worked out.
    MOST_BUSY_FRAMES = 3,
};

static float area_of(TnBox box) {
    return (box[TN_RIGHT] - box[TN_LEFT]) * (box[TN_TOP] - box[TN_BOTTOM]);
}

// A region that the box overlaps or, if there is no room for another, the one that grows least.
static uint32_t region_to_join(const TnDamage *damage, TnBox box) {
    uint32_t best = TN_MOST_REGIONS;
    float least = damage->region_count < TN_MOST_REGIONS ? 0 : INFINITY;
    for (uint32_t index = 0; index < damage->region_count; index++) {
        TnBox region = damage->regions[index];
        if (tn_box_overlaps(region, box)) {
            return index;
        }
        float growth = area_of(tn_box_union(region, box)) - area_of(region) - area_of(box);
        best = growth <= least ? index : best;
        least = tn_minf(least, growth);
    }
    return best;
}

static void add_region(TnRender *render, TnBox box, uint32_t graphics) {
    TnDamage *damage = &render->damage;
    render->list.has_changed = true;
    box = tn_box_intersection(tn_box_round_out(box), tn_box_round_out(render->list.screen));
    if (!(box[TN_LEFT] < box[TN_RIGHT] && box[TN_BOTTOM] < box[TN_TOP])) {
        return;
    }
    for (uint32_t index; (index = region_to_join(damage, box)) < TN_MOST_REGIONS;) {
        box = tn_box_union(box, damage->regions[index]);
        damage->regions[index] = damage->regions[--damage->region_count];
    }
    damage->regions[damage->region_count++] = box;
    damage->graphics += graphics;
    float area = 0;
    for (uint32_t index = 0; index < damage->region_count; index++) {
        area += area_of(damage->regions[index]);
    }
    damage->is_whole |= ++damage->additions > MOST_ADDITIONS ||
                        damage->busy_frames >= MOST_BUSY_FRAMES ||
                        area > area_of(render->list.screen) / 2 || render->has_strays;
}

void tn_damage_box(TnRender *render, TnBox box, uint32_t graphics) {
    render->damage.is_more_than_meshes = true;
    add_region(render, box, graphics);
}

void tn_damage_cached_regions(TnRender *render) {
    for (uint32_t bits = render->damage.cached_regions; TN_HAS_LARGE_SCENES && bits;
         bits &= bits - 1) {
        add_region(render, render->region_cache.passes[__builtin_ctz(bits)].area, 0);
    }
}

void tn_damage_reset(TnDamage *damage, bool is_whole) {
    const uint32_t busy_frames = damage->additions > MOST_ADDITIONS ? damage->busy_frames + 1 : 0;
    *damage = (TnDamage){.busy_frames = busy_frames, .is_whole = is_whole};
}

bool tn_damage_needs_box(TnRender *render, TnOffscreen *layer) {
    render->list.has_changed = true;
    if (TN_HAS_LAYERS && layer && layer->sprite && layer->sprite->is_uploaded) {
        layer->sprite->is_uploaded = false;
        tn_damage_row(render, layer->row);
    }
    return !layer && !render->damage.is_whole && !render->damage.is_covered;
}

// Seen nearly edge on, the fringe of a corner can reach any distance.
static TnBox pixels_of(TnRender *render, uint32_t row) {
    const bool is_in_3d = tn_instance_at(&render->list, row)->tag & TN_INSTANCE_OFF_GRID;
    return is_in_3d ? render->list.screen : tn_renderer_pixels(render, row);
}

void tn_damage_row(TnRender *render, uint32_t row) {
    if (tn_damage_needs_box(render, render->renderers.items[row].layer)) {
        tn_damage_box(render, pixels_of(render, row), 1);
    }
}

void tn_damage_mesh_row(TnRender *render, uint32_t row) {
    const TnRenderer *renderer = &render->renderers.items[row];
    if (!tn_damage_needs_box(render, renderer->layer)) {
        return;
    }
    const TnRegionCache *cache = &render->region_cache;
    const uint32_t index = renderer->region - cache->first_number;
    const TnBox box = tn_box_intersection(pixels_of(render, row), render->list.screen);
    render->damage.cached_regions |= index < cache->count ? 1U << index : 0;
    if (index >= cache->count || !tn_box_contains(cache->passes[index].area, box)) {
        add_region(render, box, 1);
    }
}
