#include "render/paint_order.h"

#include "scene/component.h"

#include <stdlib.h>

static void add_canvas(TnRender *render, TnNode *node) {
    const TnCanvas *canvas = tn_component(node, TN_COMPONENT_CANVAS);
    TnSortedCanvas *sorted = TN_PUSH(render->canvases);
    if (!sorted) {
        tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    *sorted = (TnSortedCanvas){node, tn_canvas_order(canvas), render->canvases.count};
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

static int compare_canvases(const void *first, const void *second) {
    const TnSortedCanvas *a = first, *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return a->position < b->position ? -1 : 1;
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

void tn_collect_entries(TnRender *render, TnScene *scene) {
    render->canvases.count = render->entries.count = render->mask_count = 0;
    TN_FOR_CHILDREN (root, &scene->stage) {
        find_canvases(render, root);
    }
    if (render->canvases.count > 1) {
        qsort(render->canvases.items, render->canvases.count, sizeof(TnSortedCanvas),
              compare_canvases);
    }
    for (uint32_t index = 0; index < render->canvases.count; index++) {
        collect(render, render->canvases.items[index].node);
    }
}
