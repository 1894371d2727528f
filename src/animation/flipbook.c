#include "animation/flipbook.h"

#include "animation/clips.h"
#include "scene/dirty.h"

static uint32_t frame_count(const TnFlipbook *flipbook) {
    return flipbook->sprites ? ((const TnClips *)flipbook->sprites)->keys.count : 0;
}

uint32_t tn_flipbook_frame(const TnFlipbook *flipbook) {
    double last = tn_max(frame_count(flipbook), 1) - 1;
    return (uint32_t)tn_clamp(floor(flipbook->position + 1e-6), 0, last);
}

void tn_flipbook_jump(TnNode *node, uint32_t frame) {
    ((TnFlipbook *)tn_component(node, TN_COMPONENT_FLIPBOOK))->position = frame;
    tn_mark(node, TN_DIRTY_CONTROL);
}

static void release(TnControls *controls, TnNode *node) {
    TnFlipbook *flipbook = tn_component(node, TN_COMPONENT_FLIPBOOK);
    TnHold *hold =
        flipbook->has_shown ? tn_hold(controls->animations, node, TN_IMAGE_SPRITE, 0) : NULL;
    if (hold) {
        tn_hold_release(hold);
    }
    flipbook->position = 0;
    flipbook->has_shown = false;
}

bool tn_flipbook_advance(TnControls *controls, TnNode *node, double dt) {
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
    TnHold *hold = has_image ? tn_hold(controls->animations, node, TN_IMAGE_SPRITE, 0) : NULL;
    if (!hold) {
        tn_controls_fail(controls, node, has_image ? TN_ERROR_OUT_OF_MEMORY : TN_ERROR_NO_IMAGE);
        return false;
    }
    double rate = flipbook->playing && count > 1 ? flipbook->frame_rate : 0;
    double position = tn_min(flipbook->position + dt * rate, 1e12);
    flipbook->position = flipbook->loop ? position - floor((position + 1e-6) / count) * count
                                        : tn_min(position, count - 1);
    flipbook->has_shown = true;
    uint32_t frame = tn_flipbook_frame(flipbook);
    tn_hold_show(hold, ((const TnClips *)flipbook->sprites)->keys.items[frame].value);
    return rate > 0 && (flipbook->loop || frame + 1 < count);
}

static void reconcile(TnControls *controls, TnNode *node) {
    if (tn_may_animate(node)) {
        tn_add_to_update_list(controls, TN_FLIPBOOKS, node);
    } else {
        release(controls, node);
    }
}

const TnControlClass tn_flipbook_class = {.reconcile = reconcile, .release = release};
