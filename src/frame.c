// One frame, from the changes made since the last to a draw list for src/gl. Every stage follows
// the dirty path that those changes left in the tree, so a frame in which nothing changed does
// nothing. Features join in as modules: see controls/module.h.
#include "controls/module.h"
#include "controls/selectable.h"
#include "input/pointers.h"
#include "layout/scaler.h"
#include "scene/dirty.h"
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

static void settle_layout(TnUI *ui) {
    tn_ui_refresh_text(ui);
    tn_layout_settle(&ui->layout, &ui->scene);
}

static void animate(TnUI *ui, double dt) {
    TnControls *controls = &ui->controls;
    TN_FOR_MODULES (module, controls, animate) {
        module->animate(controls, dt); // animators, flipbooks and tweens
    }
    tn_controls_reconcile(controls); // with the values that those wrote
    tn_selectables_animate(controls, dt);
    TN_FOR_MODULES (module, controls, advance) {
        settle_layout(ui);
        module->advance(controls, dt); // scrolling
    }
}

// Lets the modules answer a settled layout, and gives whether that calls for another round. One
// that must measure its own change at once, as a list does a new row, settles that as any query
// would.
static bool answer_layout(TnUI *ui, bool runs_listeners) {
    TnControls *controls = &ui->controls;
    uint32_t revision = ui->layout.revision;
    bool wants_more = false;
    TN_FOR_MODULES (module, controls, fit_layout) {
        module->fit_layout(controls); // scrollbars and viewports
    }
    if (runs_listeners) {
        TN_FOR_MODULES (module, controls, follow_layout) {
            wants_more |= module->follow_layout(controls); // recycled rows, and a lost selection
        }
        tn_controls_reconcile(controls);
    }
    return wants_more || revision != ui->layout.revision || ui->assets.has_stale_text ||
           (ui->scene.stage.dirty & TN_PATH_SETTLE);
}

// Leaves layout settled, and gives whether the modules were content with it.
static bool lay_out(TnUI *ui, bool runs_listeners) {
    for (int round = 0;; round++) {
        settle_layout(ui);
        if (round == TN_MOST_LAYOUT_ROUNDS) {
            return false;
        }
        if (!answer_layout(ui, runs_listeners)) {
            return true;
        }
    }
}

void tn_ui_update(TnUI *ui) {
    lay_out(ui, false);
}

static void finish_layout(TnUI *ui, double dt) {
    TN_FOR_MODULES (module, &ui->controls, after_layout) {
        module->after_layout(&ui->controls, dt); // layout transitions, the focus ring and particles
        settle_layout(ui);
    }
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
    ui->layout_is_unfinished = !lay_out(ui, true);
    finish_layout(ui, dt); // sizes must be final before anything is clipped or meshed
    end_stage(ui, TN_STAGE_LAYOUT);

    tn_render_update_graphics(&ui->render); // meshes only what survives clipping
    end_stage(ui, TN_STAGE_MESH);

    tn_render_update_batches(&ui->render);
    end_stage(ui, TN_STAGE_BATCH);
}

bool tn_ui_is_animating(const TnUI *ui) {
    TN_FOR_MODULES (module, &ui->controls, needs_frame) {
        if (module->needs_frame(&ui->controls)) {
            return true;
        }
    }
    return ui->layout_is_unfinished || ui->controls.animating.nodes.count ||
           ui->scene.stale_controls.count || ui->render.gliding.count ||
           tn_input_may_be_stale(&ui->input);
}

static void report(TnUI *ui, TnNodeId *failed, TnError error) {
    const TnNode *node = tn_scene_node(&ui->scene, *failed);
    if (node) {
        tn_render_fail(&ui->render, node, error);
        *failed = TN_NO_NODE;
    }
}

TnError tn_ui_frame(TnUI *ui, double dt) {
    if (ui->controls.is_in_frame) {
        return TN_ERROR_NESTED_FRAME;
    }
    ui->controls.is_in_frame = true;
    ui->render.error = TN_OK;
    run_stages(ui, dt);
    ui->controls.is_in_frame = false;
    ui->frame_work = ui->work;
    ui->work = (TnStats){0};
    report(ui, &ui->controls.failed_node, ui->controls.error);
    report(ui, &ui->scene.customs.undefined, TN_ERROR_NOT_DEFINED);
    return ui->render.error;
}
