#include "render/render.h"

#include "render/batcher.h"
#include "render/paint_order.h"

#include <stdlib.h>

void tn_render_init(TnRender *render, TnGraphicContext *graphics, const TnView *view, TnStats *work,
                    bool is_reference) {
    *render =
        (TnRender){.graphics = graphics, .view = view, .work = work, .is_reference = is_reference};
    TnGpuTable *tables = render->list.tables;
    tables[TN_QUAD_TABLE].most_lines = graphics->assets->max_texture_size;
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
    free(render->mesh.cells.items);
}

void tn_render_update_batches(TnRender *render, TnScene *scene) {
    if (render->order_changed) {
        tn_collect_canvases(render, scene);
    }
    if (render->order_changed || render->distances_changed) {
        render->order_changed |= tn_sort_canvases(render);
    }
    render->order_changed |= render->culling_changed;
    if (render->order_changed) {
        tn_collect_entries(render);
    }
    // Which stencil masks can share their draws depends on where everything is.
    bool masks_may_regroup = render->mask_count && render->has_moved;
    if (render->order_changed || render->spans_changed || masks_may_regroup) {
        tn_build_batches(render);
        render->list.has_changed = true;
    }
    render->meshes_built_before = render->work->meshes_built;
    render->list.has_changed |= render->has_moved;
    render->order_changed = render->spans_changed = render->has_moved = false;
    render->culling_changed = render->distances_changed = false;
}
