#include "animation/flipbook.h"

#include "animation/cues.h"
#include "scene/dirty.h"

static uint32_t frame_count(const TnFlipbook *flipbook) {
    return flipbook->sprites ? ((const TnClips *)flipbook->sprites)->keys.count : 0;
}

uint32_t tn_flipbook_frame(const TnFlipbook *flipbook) {
    double last = tn_max(frame_count(flipbook), 1) - 1;
    return (uint32_t)tn_clamp(floor(flipbook->position + 1e-6), 0, last);
}

void tn_flipbook_jump(TnControls *controls, TnNode *node, uint32_t frame) {
    TnFlipbook *flipbook = tn_component(node, TN_COMPONENT_FLIPBOOK);
    flipbook->position = frame + flipbook->rate * tn_animation_of(controls)->lag;
    tn_mark(node, TN_DIRTY_CONTROL);
}

static void release(TnControls *controls, TnNode *node) {
    TnFlipbook *flipbook = tn_component(node, TN_COMPONENT_FLIPBOOK);
    TnHold *hold =
        flipbook->has_shown ? tn_hold(tn_animation_of(controls), node, TN_IMAGE_SPRITE, 0) : NULL;
    if (hold) {
        tn_hold_release(hold);
    }
    flipbook->position = flipbook->rate = 0;
    flipbook->has_shown = false;
}

static bool advance(TnControls *controls, TnNode *node, double dt) {
    TnFlipbook *flipbook = tn_enabled(node, TN_COMPONENT_FLIPBOOK);
    if (!flipbook) {
        return false;
    }
    uint32_t count = frame_count(flipbook);
    if (!count || !tn_may_animate(node)) {
        release(controls, node);
        return false;
    }
    bool has_image = tn_component(node, TN_COMPONENT_IMAGE);
    TnHold *hold = has_image ? tn_hold(tn_animation_of(controls), node, TN_IMAGE_SPRITE, 0) : NULL;
    if (!hold) {
        tn_controls_fail(controls, node, has_image ? TN_ERROR_OUT_OF_MEMORY : TN_ERROR_NO_IMAGE);
        return false;
    }
    const double rate = flipbook->rate;
    double position = tn_min(flipbook->position + dt * rate, 1e12);
    flipbook->position = flipbook->loop ? position - floor((position + 1e-6) / count) * count
                                        : tn_min(position, count - 1);
    flipbook->has_shown = true;
    uint32_t frame = tn_flipbook_frame(flipbook);
    tn_hold_show(hold, ((const TnClips *)flipbook->sprites)->keys.items[frame].value);
    flipbook->rate = flipbook->loop || frame + 1 < count ? rate : 0;
    return flipbook->rate > 0;
}

// In a frame it has had its turn, so a new rate replaces the old for the time since the change.
static void reconcile(TnControls *controls, TnNode *node) {
    if (!tn_may_animate(node)) {
        release(controls, node);
        return;
    }
    TnFlipbook *flipbook = tn_component(node, TN_COMPONENT_FLIPBOOK);
    const double rate = flipbook->playing && frame_count(flipbook) > 1 ? flipbook->frame_rate : 0;
    flipbook->position += (rate - flipbook->rate) * tn_lag_at(tn_animation_of(controls), node);
    flipbook->rate = rate;
    TnUpdateList *playing = tn_use_module(controls, TN_MODULE_FLIPBOOK);
    if (!controls->is_in_frame || advance(controls, node, 0)) {
        tn_add_to_update_list(controls, playing, node);
    }
}

const TnControlClass tn_flipbook_class = {.reconcile = reconcile, .release = release};

static void animate(TnControls *controls, double dt) {
    tn_update_each(controls, tn_module_state(controls, TN_MODULE_FLIPBOOK), advance, dt);
}

static bool needs_frame(const TnControls *controls) {
    const TnUpdateList *playing = tn_module_state(controls, TN_MODULE_FLIPBOOK);
    return playing->nodes.count;
}

static void restart(TnControls *controls, TnNode *node) {
    tn_restart_control(controls, node, TN_COMPONENT_FLIPBOOK);
}

const TnModule tn_flipbook_module = {
    .state_size = sizeof(TnUpdateList),
    .animate = animate,
    .needs_frame = needs_frame,
    .restart = restart,
};
