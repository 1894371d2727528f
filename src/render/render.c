#include "render/render.h"

#include "render/batcher.h"
#include "render/paint_order.h"
#include "render/splice.h"

#include <stdlib.h>

void tn_render_init(TnRender *render, TnGraphicContext *graphics, const TnView *view, TnStats *work,
                    bool is_reference) {
    *render =
        (TnRender){.graphics = graphics, .view = view, .work = work, .is_reference = is_reference};
    TnGpuTable *tables = render->list.tables;
    // WebGL2 promises indices of 24 bits, and a cell takes four.
    const uint32_t indexed = (1U << 22) / TN_LINE_CELLS, side = graphics->assets->max_texture_size;
    tables[TN_QUAD_TABLE].most_lines = side < indexed ? side : indexed;
    tables[TN_PLACEMENT_TABLE].most_lines = (1U << TN_TAG_ROW_BITS) / TN_LINE_CELLS;
    tables[TN_CLIP_TABLE].most_lines = (1U << TN_PLACEMENT_CLIP_BITS) / TN_LINE_CELLS;
}

void tn_render_free(TnRender *render) {
    for (int table = 0; table < TN_TABLE_COUNT; table++) {
        tn_table_free(&render->list.tables[table]);
    }
    tn_materials_free(&render->list);
    free(render->list.spans.items);
    free(render->list.batches.items);
    free(render->renderers.items);
    free(render->canvases.items);
    free(render->entries.items);
    free(render->partial_meshes.items);
    free(render->splicing.listings.items);
    free(render->splicing.arrivals.items);
    free(render->mesh.cells.items);
}

static void sort_canvases(TnRender *render, TnScene *scene) {
    tn_collect_canvases(render, scene);
    tn_sort_canvases(render);
}

static void build_list(TnRender *render, bool collects, bool will_splice) {
    if (collects || render->splicing.has_spliced) {
        tn_collect_entries(render);
    }
    tn_splice_start(render, will_splice);
    tn_build_batches(render);
    render->list.has_changed = true;
}

void tn_render_update_batches(TnRender *render, TnScene *scene) {
    bool is_sorted = render->order_changed || render->canvases_changed;
    if (is_sorted) {
        sort_canvases(render, scene);
    }
    if (render->distances_changed) {
        render->order_changed |= is_sorted || tn_sort_canvases(render);
    }
    // Which stencil masks can share their draws depends on where everything among them is.
    bool masks_may_regroup = render->mask_count && render->has_moved;
    render->order_changed |= render->culling_changed;
    if (!render->order_changed && !masks_may_regroup && render->splicing.has_spliced) {
        tn_splice_finish(render);
    }
    if (render->order_changed || masks_may_regroup) {
        // Blank quads are not worth having until the order changes in a scene that is already
        // shown.
        bool has_changed =
            render->order_changed && !render->culling_changed && !render->distances_changed;
        build_list(render, render->order_changed,
                   (has_changed && render->list.quad_count) || render->splicing.has_spliced);
    }
    render->meshes_built_before = render->work->meshes_built;
    render->list.has_changed |= render->has_moved || render->has_repainted;
    render->order_changed = render->canvases_changed = render->has_moved = render->has_repainted =
        false;
    render->culling_changed = render->distances_changed = false;
}

void tn_render_undo_splices(TnRender *render, TnScene *scene) {
    if (render->splicing.is_on) {
        sort_canvases(render, scene);
        build_list(render, true, false);
    }
}
