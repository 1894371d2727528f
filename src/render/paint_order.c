#include "render/paint_order.h"

#include "scene/component.h"

#include <string.h>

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
    TN_FOR_RUNS (run, node) {
        if (may_hold_canvas(run->traits)) {
            TN_FOR_RUN (child, run) {
                find_canvases(render, child);
            }
        }
    }
}

void tn_collect_canvases(TnRender *render, TnScene *scene) {
    render->canvases.count = 0;
    TN_FOR_CHILDREN (root, &scene->stage) {
        find_canvases(render, root);
    }
}

static bool precedes(const TnSortedCanvas *a, const TnSortedCanvas *b) {
    if (a->order != b->order) {
        return a->order < b->order;
    }
    if (a->root->distance != b->root->distance) {
        return a->root->distance > b->root->distance;
    }
    return a->position < b->position;
}

// A merge sort. The camera moves little in a frame, so most halves are in order already, and cost
// one comparison. `spare` has room for half of the items.
static bool sort(TnSortedCanvas *items, uint32_t count, TnSortedCanvas *spare) {
    uint32_t half = count / 2;
    if (!half) {
        return false;
    }
    bool has_moved = sort(items, half, spare);
    has_moved |= sort(items + half, count - half, spare);
    if (precedes(&items[half - 1], &items[half])) {
        return has_moved;
    }
    memcpy(spare, items, half * sizeof *items);
    for (uint32_t left = 0, right = half; left < half;) {
        TnSortedCanvas *next = &items[left + right - half];
        *next =
            right < count && precedes(&items[right], &spare[left]) ? items[right++] : spare[left++];
    }
    return true;
}

bool tn_sort_canvases(TnRender *render) {
    uint32_t count = render->canvases.count;
    if (!TN_RESERVE(render->canvases, count + count / 2)) {
        tn_render_fail(render, render->canvases.items[0].node, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    return count && sort(render->canvases.items, count, render->canvases.items + count);
}

static void collect(TnRender *render, const TnNode *node) {
    bool is_mask = node->runs && tn_is_stencil_mask(node);
    uint32_t index = render->entries.count;
    if (is_mask || node->placement_row) {
        const TnMask *mask = tn_enabled(node, TN_COMPONENT_MASK);
        TnEntry *entry = TN_PUSH(render->entries);
        if (!entry) {
            tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
            return;
        }
        *entry = (TnEntry){
            .row = node->placement_row,
            .end = index + 1,
            .is_drawn = node->placement_row && (!mask || mask->show_mask_graphic),
            .is_maskable = !tn_is_unmaskable(node),
            .has_escapes = node->traits & TN_ESCAPES,
        };
    }
    TN_FOR_RUNS (run, node) {
        if (!(run->traits & TN_SHOWN)) {
            continue;
        }
        TN_FOR_RUN (child, run) {
            if ((child->traits & TN_SHOWN) && !tn_sorts_alone(child)) {
                collect(render, child);
            }
        }
    }
    if (is_mask && render->entries.count > index + 1) {
        render->entries.items[index].is_mask = true;
        render->entries.items[index].end = render->entries.count;
        render->mask_count++;
        render->list.features |= TN_FEATURE_STENCIL;
    }
}

static void mark_among_masks(TnRender *render) {
    const TnEntry *entries = render->entries.items;
    for (uint32_t index = 0, masks_met = 0, end = 0; index < render->entries.count; index++) {
        masks_met += entries[index].is_mask;
        end = entries[index].is_mask && entries[index].end > end ? entries[index].end : end;
        if (entries[index].row) {
            render->renderers.items[entries[index].row].is_among_masks =
                masks_met && (masks_met < render->mask_count || index < end);
        }
    }
}

void tn_collect_entries(TnRender *render) {
    bool had_masks = render->mask_count;
    render->entries.count = render->mask_count = render->first_overlay = 0;
    for (uint32_t index = 0; index < render->canvases.count; index++) {
        TnSortedCanvas *canvas = &render->canvases.items[index];
        canvas->is_drawn = !canvas->root->is_culled;
        if (canvas->is_drawn) {
            collect(render, canvas->node);
        }
        if (canvas->order < tn_mode_order(TN_RENDER_MODE_WORLD_SPACE) / 2) {
            render->first_overlay = render->entries.count;
        }
    }
    if (had_masks || render->mask_count) {
        mark_among_masks(render);
    }
}
