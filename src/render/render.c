#include "render/render.h"

#include "render/batcher.h"
#include "render/paint_order.h"
#include "render/splice.h"

#include <stdlib.h>

void tn_render_init(TnRender *render, TnGraphicContext *graphics, TnScene *scene, TnStats *work,
                    bool is_reference) {
    *render = (TnRender){.graphics = graphics, .view = scene->view, .scene = scene, .work = work};
    render->is_reference = is_reference;
    render->damage.is_whole = true;
    TnGpuTable *tables = render->list.tables;
    // WebGL2 promises indices of 24 bits, and a quad takes four.
    const uint32_t indexed = (1U << 22) / TN_LINE_CELLS, side = graphics->assets->max_texture_size;
    tables[TN_QUAD_TABLE].most_lines = side < indexed ? side : indexed;
    tables[TN_ORDER_TABLE].most_lines = indexed / TN_ORDERED_PER_CELL;
    tables[TN_INSTANCE_TABLE].most_lines = indexed / 2;
    tables[TN_CLIP_TABLE].most_lines = (TN_INSTANCE_CLIP + 1) / TN_LINE_CELLS;
}

void tn_render_free(TnRender *render) {
    TnDrawList *list = &render->list;
    for (int table = 0; table < TN_TABLE_COUNT; table++) {
        tn_table_free(&list->tables[table]);
    }
    tn_materials_free(list);
    void *const arrays[] = {
        list->batches.items,
        list->passes.items,
        list->pass_batches.items,
        list->pass_pictures.items,
        render->renderers.items,
        render->canvases.items,
        render->entries.items,
        render->pass_entries.items,
        render->partial_meshes.items,
        render->pictures.items,
        render->gliding.items,
        render->splicing.listings.items,
        render->splicing.arrivals.items,
        render->mesh.cells.items,
        render->mesh.edges.items,
    };
    for (size_t index = 0; index < sizeof arrays / sizeof *arrays; index++) {
        free(arrays[index]);
    }
}

void tn_render_update_batches(TnRender *render) {
    tn_update_canvases(render);
    render->meshes_built_before = render->work->meshes_built;
    if (render->damage.is_whole) {
        tn_render_complete(render);
    }
}

static void build_list(TnRender *render, bool will_splice) {
    if (render->order_changed || render->splicing.has_spliced) {
        tn_collect_display(render);
    }
    tn_splice_start(render, will_splice);
    TnDrawList *list = &render->list;
    list->batches.count = 0;
    list->quad_count = tn_build_batches(render, &render->entries, &list->batches, 0);
    render->order_changed = render->has_moved = render->order_is_unstable = false;
}

void tn_render_complete(TnRender *render) {
    tn_update_canvases(render);
    bool may_regroup = render->has_interleaved && render->has_moved;
    if (TN_HAS_LARGE_SCENES && !render->order_changed && !may_regroup &&
        render->splicing.has_spliced) {
        tn_splice_finish(render);
    }
    if (render->order_changed || may_regroup) {
        // Blank quads are not worth having until the order changes in a scene that is already
        // shown.
        bool has_changed = render->order_changed && !render->order_is_unstable;
        build_list(render,
                   (has_changed && render->list.quad_count) || render->splicing.has_spliced);
    }
}

void tn_render_undo_splices(TnRender *render) {
    tn_render_complete(render);
    if (render->splicing.is_on) {
        build_list(render, false);
    }
}
