// A UI, its frames and its edits.
#include "api/calls.h"

#include <stdlib.h>

TnUI *tn_create(const TnDesc *desc) {
    TnUI *ui = desc ? calloc(1, sizeof(TnUI)) : NULL;
    if (ui && !tn_ui_init(ui, desc, &(TnHost){0})) {
        tn_destroy(ui);
        return NULL;
    }
    return ui;
}

TN_BIND(resize)
TnError tn_resize(TnUI *ui, const TnDisplay *display) {
    if (!tn_is_given(ui, display, "the display")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_guard(ui, __func__);
    return error ? error : tn_report(ui, tn_ui_resize(ui, display), NULL, "a value of the display");
}

void tn_set_hook(TnUI *ui, TnHook hook, TnHookCallback *callback, void *user) {
    if (tn_is_below(ui, hook, TN_HOOK_COUNT, "the hook")) {
        ui->hooks[hook].callback = callback;
        ui->hooks[hook].user = user;
    }
}

TN_BIND(frame)
TnError tn_frame(TnUI *ui, double dt) {
    if (ui->controls.is_in_frame) {
        return tn_report(ui, TN_ERROR_NESTED_FRAME, NULL, __func__);
    }
    if (tn_guard(ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    tn_open_call(ui);
    tn_flush_edits(ui);
    TnError error = tn_ui_frame(ui, dt >= 0 && isfinite(dt) ? dt : 0);
    tn_report(ui, error, ui->render.failed_node, "the node");
    // What a listener changed now would not be in the draw list, so the queue waits.
    tn_leave_call(ui);
    return error;
}

TN_BIND(isAnimating)
bool tn_is_animating(const TnUI *ui) {
    return ui->deferred.count || tn_ui_is_animating(ui);
}

TN_BIND(forceUpdate)
void tn_force_update(TnUI *ui) {
    if (!tn_guard(ui, __func__)) {
        tn_open_call(ui);
        tn_ui_update(ui);
        tn_leave_call(ui);
    }
}

TN_BIND(redraw)
void tn_repaint(TnUI *ui) {
    tn_render_repaint(&ui->render);
}

TN_BIND(stats)
TnStats tn_stats(const TnUI *ui) {
    if (!tn_is_in_custom(ui)) {
        tn_render_complete((TnRender *)&ui->render); // a cache, which may have been left stale
    }
    TnStats stats = ui->frame_work;
    stats.nodes = ui->scene.node_count;
    stats.graphics = ui->render.graphic_count;
    stats.quads = ui->render.list.quad_count - ui->render.splicing.blank_quads;
    stats.draw_calls = ui->render.list.batches.count;
    stats.atlas_pages = tn_atlas_page_count(&ui->assets.atlas);
    return stats;
}

void tn_begin_edit(TnUI *ui) {
    ui->open_edits++;
}

TN_BIND(reconcile)
void tn_end_edit(TnUI *ui) {
    if (!TN_FOR_JAVASCRIPT && ui->open_edits && --ui->open_edits) {
        return;
    }
    if (!tn_is_in_custom(ui)) {
        tn_open_call(ui);
        tn_controls_reconcile(&ui->controls);
        tn_leave_call(ui);
    }
}

TN_BIND(flushEdits)
TnError tn_flush_edits(TnUI *ui) {
    TnError error = tn_guard(ui, __func__);
    if (TN_HAS_CUSTOMS && !error) {
        tn_apply_deferred(&ui->controls, &ui->deferred);
    }
    return error;
}
