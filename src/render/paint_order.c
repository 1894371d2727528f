#include "render/paint_order.h"

#include "layout/transform.h"
#include "render/renderer.h"
#include "scene/component.h"

#include <stdlib.h>

static void add_canvas(TnRender *render, TnNode *node) {
    const TnCanvas *canvas = tn_component(node, TN_COMPONENT_CANVAS);
    TnSortedCanvas *sorted = TN_PUSH(render->canvases);
    if (!sorted) {
        tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    const TnNode *root = tn_root_of(node);
    int64_t order = tn_canvas_order(canvas) + tn_mode_order(tn_render_mode(render->view, root));
    *sorted = (TnSortedCanvas){node, tn_canvas_of(root), order, render->canvases.count,
                               !tn_canvas_of(root)->is_culled};
}

static bool may_hold_canvas(uint32_t traits) {
    return (traits & TN_SHOWN) && (traits & TN_ESCAPES);
}

static void find_canvases(TnRender *render, TnNode *node) {
    if (!may_hold_canvas(node->traits)) {
        return;
    }
    if (tn_sorts_alone(node)) {
        add_canvas(render, node);
    }
    TN_FOR_CHUNKS(chunk, node) {
        if (may_hold_canvas(chunk->traits)) {
            TN_FOR_CHUNK(child, chunk) {
                find_canvases(render, child);
            }
        }
    }
}

static int compare_canvases(const void *one, const void *other) {
    const TnSortedCanvas *a = one, *b = other;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    if (TN_HAS_SPACES && a->root->distance != b->root->distance) {
        return a->root->distance > b->root->distance ? -1 : 1;
    }
    return (a->position > b->position) - (a->position < b->position);
}

// Gives whether the order has changed.
static bool sort_canvases(TnRender *render) {
    TnSortedCanvas *canvases = render->canvases.items;
    for (uint32_t index = 1; index < render->canvases.count; index++) {
        if (compare_canvases(&canvases[index - 1], &canvases[index]) > 0) {
            qsort(canvases, render->canvases.count, sizeof *canvases, compare_canvases);
            return true;
        }
    }
    return false;
}

void tn_update_canvases(TnRender *render) {
    if (render->canvases_changed) {
        render->canvases.count = 0;
        TN_FOR_CHILDREN (root, &render->scene->stage) {
            find_canvases(render, root);
        }
    }
    if (render->canvases_changed || render->distances_changed || render->culling_changed) {
        bool has_reordered = sort_canvases(render) || render->canvases_changed;
        if (TN_HAS_SPACES &&
            (render->culling_changed || (render->distances_changed && has_reordered))) {
            render->order_changed = render->order_is_unstable = true;
            tn_render_repaint(render);
        }
        for (uint32_t index = 0; index < render->canvases.count; index++) {
            render->canvases.items[index].is_drawn = !render->canvases.items[index].root->is_culled;
        }
    }
    render->canvases_changed = render->distances_changed = render->culling_changed = false;
}

typedef struct Collector {
    TnRender *render;
    TnEntries *entries;
    const TnNode *painted; // the layer whose content is wanted
    TnBox region;
    bool tests_depth;
} Collector;

static bool add_entry(const Collector *collector, const TnNode *node, uint32_t row, bool is_layer) {
    const TnMask *mask = is_layer ? NULL : tn_enabled(node, TN_COMPONENT_MASK);
    TnEntry *entry = TN_PUSH(*collector->entries);
    if (!entry) {
        tn_render_fail(collector->render, node, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    *entry = (TnEntry){
        .row = row,
        .end = collector->entries->count,
        .is_drawn = row && (!mask || mask->show_mask_graphic),
        .is_maskable = is_layer || !tn_is_unmaskable(node),
        .is_layer = is_layer,
        .tests_depth = collector->tests_depth,
        .has_escapes = node->traits & TN_ESCAPES,
    };
    return true;
}

static void collect(const Collector *collector, const TnNode *node, const TnAffine *parent_world);

// With a map to the display, it skips the children whose bounds miss the region.
static void collect_children(const Collector *collector, const TnNode *node,
                             const TnAffine *world) {
    TnAffine inverse;
    world = world && tn_affine_invert(world, &inverse) ? world : NULL;
    const TnBox window =
        world ? tn_box_allow_for_rounding(
                    tn_affine_box(&inverse, tn_box_grow(collector->region, TN_FRINGE, TN_FRINGE)))
              : TN_BOUNDLESS;
    TN_FOR_CHUNKS(chunk, node) {
        if (!(chunk->traits & TN_SHOWN) ||
            (world && !tn_box_overlaps(tn_chunk_bounds(chunk), window))) {
            continue;
        }
        for (const TnSlot *slot = chunk->slots, *end = slot + chunk->count; slot < end; slot++) {
            const TnNode *child = slot->node;
            if ((!world || tn_box_overlaps(tn_slot_bounds(chunk, slot), window)) &&
                (child->traits & TN_SHOWN) && !tn_sorts_alone(child)) {
                collect(collector, child, world);
            }
        }
    }
}

static void collect(const Collector *collector, const TnNode *node, const TnAffine *parent_world) {
    const TnOffscreen *layer = tn_layer_of(node);
    if (layer && node != collector->painted) {
        add_entry(collector, node, layer->row, true);
        return;
    }
    TnEntries *entries = collector->entries;
    const bool is_mask = node->chunks && tn_is_stencil_mask(node);
    const uint32_t index = entries->count;
    const bool is_wanted =
        is_mask || (node->instance_row &&
                    (!parent_world ||
                     tn_box_overlaps(tn_renderer_pixels(collector->render, node->instance_row),
                                     collector->region)));
    if (is_wanted && !add_entry(collector, node, node->instance_row, false)) {
        return;
    }
    if (node->chunks) {
        const bool is_flat = parent_world && !tn_is_tilted(node);
        const TnAffine world = is_flat ? tn_extend_affine(parent_world, node) : TN_IDENTITY;
        collect_children(collector, node, is_flat ? &world : NULL);
    }
    if (is_mask && entries->count > index + 1) {
        entries->items[index].is_mask = true;
        entries->items[index].end = entries->count;
        collector->render->list.features |=
            TN_FEATURE_STENCIL | (collector->painted ? TN_FEATURE_MASK_TEXTURE : 0);
    }
}

static void collect_canvases(TnRender *render, TnEntries *entries, const TnBox *region) {
    Collector collector = {render, entries, .region = region ? *region : TN_BOUNDLESS};
    entries->count = 0;
    for (uint32_t index = 0; index < render->canvases.count; index++) {
        const TnSortedCanvas *canvas = &render->canvases.items[index];
        const TnNode *node = canvas->node;
        collector.tests_depth = canvas->order < tn_mode_order(TN_RENDER_MODE_WORLD_SPACE) / 2;
        const bool is_flat = region && !collector.tests_depth && tn_is_flat(node);
        const TnAffine parent =
            is_flat && !tn_is_root(node) ? tn_world_affine(node->parent) : TN_IDENTITY;
        if (canvas->is_drawn) {
            collect(&collector, node, is_flat ? &parent : NULL);
        }
    }
}

static uint32_t group_row_of(const TnDrawList *list, uint32_t row) {
    const uint32_t clip_row = tn_clip_row_of(list, row);
    return clip_row ? tn_clip_at(list, clip_row)->group_row : 0;
}

// Which draw call a graphic is in depends on where it is if it is multiplied, or is painted between
// the first stencil mask and the last.
static void mark_interleaved(TnRender *render) {
    const TnEntry *entries = render->entries.items;
    uint32_t masks = 0, multiplied = 0, marked = 0;
    for (uint32_t index = 0; index < render->entries.count; index++) {
        masks += entries[index].is_mask;
    }
    for (uint32_t index = 0, masks_met = 0, end = 0; index < render->entries.count; index++) {
        const uint32_t row = entries[index].row;
        masks_met += entries[index].is_mask;
        end = entries[index].is_mask && entries[index].end > end ? entries[index].end : end;
        if (!row) {
            continue;
        }
        TnRenderer *renderer = &render->renderers.items[row];
        multiplied += renderer->blend == TN_BLEND_MULTIPLY;
        renderer->is_interleaved = renderer->blend == TN_BLEND_MULTIPLY ||
                                   (masks_met && (masks_met < masks || index < end));
        if (TN_HAS_LARGE_SCENES && renderer->is_interleaved) {
            const uint32_t group = group_row_of(&render->list, row);
            render->interleaved_group = !marked++ || group == render->interleaved_group ? group : 0;
        }
    }
    render->has_interleaved = masks > 1 || multiplied > 1;
}

void tn_collect_display(TnRender *render) {
    collect_canvases(render, &render->entries, NULL);
    mark_interleaved(render);
}

void tn_collect_region(TnRender *render, TnBox region) {
    collect_canvases(render, &render->pass_entries, &region);
}

void tn_collect_layer(TnRender *render, const TnOffscreen *layer) {
    render->pass_entries.count = 0;
    collect(&(Collector){render, &render->pass_entries, .painted = layer->node}, layer->node, NULL);
}
