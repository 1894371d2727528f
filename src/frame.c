// One frame, from the changes made since the last to a draw list for src/gl. Every stage follows
// the trail that those changes left in the tree, so a frame in which nothing changed does nothing.
#include "layout/scaler.h"
#include "scene/dirty.h"
#include "ui.h"

static void run_hook(TnUI *ui, TnHook hook, double dt) {
    if (ui->hooks[hook].callback && !ui->is_doomed) {
        ui->hooks[hook].callback(ui, dt, ui->hooks[hook].user);
    }
}

static void forget_all_results(TnUI *ui) {
    TN_FOR_CHILDREN (root, &ui->scene.stage) {
        tn_render_hide(&ui->render, root);
        tn_mark_subtree(root, TN_DIRTY_TRAITS | TN_DIRTY_ALL);
    }
}

void tn_force_update(TnUI *ui) {
    tn_scaler_update(&ui->scene, &ui->layout.display);
    tn_layout_settle(&ui->layout, &ui->scene);
}

static void run_stages(TnUI *ui, double dt) {
    run_hook(ui, TN_HOOK_PRE_WILL_RENDER, dt);
    tn_scaler_update(&ui->scene, &ui->layout.display);
    run_hook(ui, TN_HOOK_WILL_RENDER, dt);
    if (ui->render.is_reference) {
        forget_all_results(ui);
    }
    tn_force_update(ui); // sizes must be final before anything is clipped or meshed
    tn_render_update_graphics(&ui->render, &ui->scene); // meshes only what survives clipping
    tn_render_update_batches(&ui->render, &ui->scene);
}

TnError tn_ui_frame(TnUI *ui, double dt) {
    if (ui->is_in_frame) {
        return TN_ERROR_NESTED_FRAME;
    }
    ui->is_in_frame = true;
    ui->render.error = TN_OK;
    run_stages(ui, dt);
    ui->is_in_frame = false;
    ui->frame_work = ui->work;
    ui->work = (TnStats){0};
    return ui->render.error;
}
