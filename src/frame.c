// One frame, from the changes made since the last to a draw list for src/gl. Every stage follows
// the dirty path that those changes left in the tree, so a frame in which nothing changed does
// nothing.
#include "controls/selectable.h"
#include "input/pointers.h"
#include "layout/scaler.h"
#include "lists/recycled_list.h"
#include "navigation/focus_ring.h"
#include "navigation/lost_selection.h"
#include "scene/dirty.h"
#include "scrolling/scroll_rect.h"
#include "text_upkeep.h"

enum {
    LONGEST_WAIT = 256 // frames
};

static void run_hook(TnUI *ui, TnHook hook, double dt) {
    if (ui->hooks[hook].callback && !ui->is_doomed) {
        ui->hooks[hook].callback(ui, dt, ui->hooks[hook].user);
    }
}

static void end_stage(const TnUI *ui, TnStage stage) {
    if (ui->on_stage) {
        ui->on_stage(stage);
    }
}

static void forget_all_results(TnUI *ui) {
    TN_FOR_CHILDREN (root, &ui->scene.stage) {
        tn_render_hide(&ui->render, root);
        tn_mark_subtree(root, TN_CHANGE_TRAITS | TN_DIRTY_ALL);
    }
}

// There may be room by now. Each failure doubles the wait, as an attempt rebuilds everything.
static void retry_what_lacked_room(TnUI *ui) {
    TnRender *render = &ui->render;
    uint32_t frames = render->lacked_room ? render->frames_short_of_room + 1 : 0;
    render->frames_short_of_room = frames;
    if (frames && ((frames & (frames - 1)) == 0 || frames % LONGEST_WAIT == 0)) {
        render->lacked_room = false;
        ui->assets.has_stale_text = true;
        forget_all_results(ui);
    }
}

void tn_force_update(TnUI *ui) {
    tn_ui_refresh_text(ui);
    tn_scroll_follow_layout(&ui->controls);
}

static void animate(TnUI *ui, double dt) {
    tn_animation_advance(&ui->animation, dt);
    tn_controls_reconcile(&ui->controls); // with the values that the tweens wrote
    tn_update_each(&ui->controls, TN_ANIMATING, tn_selectable_animate, dt);
    tn_scroll_advance(&ui->controls, dt);
}

static void lay_out(TnUI *ui) {
    tn_force_update(ui);
    tn_lists_update(&ui->controls);
    if (tn_selection_recover(&ui->controls, false)) {
        tn_force_update(ui); // it may have been scrolled into view
        tn_lists_update(&ui->controls);
    }
    tn_controls_reconcile(&ui->controls); // with the values that the scroll views gave their bars
    tn_force_update(ui);
    tn_focus_ring_update(&ui->controls);
    tn_layout_settle(&ui->layout, &ui->scene);
}

static void run_stages(TnUI *ui, double dt) {
    tn_input_advance(&ui->input, dt); // the rest of input was handled as it arrived
    animate(ui, dt);
    end_stage(ui, TN_STAGE_ANIMATION);
    run_hook(ui, TN_HOOK_PRE_WILL_RENDER, dt);
    tn_scaler_update(&ui->scene, &ui->layout.display);
    run_hook(ui, TN_HOOK_WILL_RENDER, dt);
    end_stage(ui, TN_STAGE_HOOKS);
    if (ui->render.is_reference) {
        forget_all_results(ui);
    }
    retry_what_lacked_room(ui);
    lay_out(ui); // sizes must be final before anything is clipped or meshed
    tn_animation_follow_layout(&ui->animation, dt);
    end_stage(ui, TN_STAGE_LAYOUT);
    tn_render_update_graphics(&ui->render); // meshes only what survives clipping
    end_stage(ui, TN_STAGE_MESH);
    tn_render_update_batches(&ui->render);
    end_stage(ui, TN_STAGE_BATCH);
}

bool tn_ui_is_animating(const TnUI *ui) {
    const TnControls *controls = &ui->controls;
    return tn_animation_needs_frame(&ui->animation) || controls->update_lists[TN_ANIMATING].count ||
           controls->is_scrolling || controls->lists_are_stale || ui->scene.stale_controls.count ||
           ui->render.gliding.count || tn_input_may_be_stale(&ui->input);
}

static void report(TnUI *ui, TnNodeId *failed, TnError error) {
    const TnNode *node = tn_scene_node(&ui->scene, *failed);
    if (node) {
        tn_render_fail(&ui->render, node, error);
        *failed = TN_NO_NODE;
    }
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
    report(ui, &ui->controls.failed_node, ui->controls.error);
    report(ui, &ui->scene.customs.undefined, TN_ERROR_NOT_DEFINED);
    return ui->render.error;
}
