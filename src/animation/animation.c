#include "animation/animation.h"

#include "animation/scheduler.h"
#include "animation/timeline.h"
#include "scene/dirty.h"

#include <stdlib.h>

static TnAnimation *state_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_TWEENS);
}

static void init(TnControls *controls) {
    state_of(controls)->controls = controls;
}

static void free_state(TnControls *controls) {
    TnAnimation *animation = state_of(controls);
    for (uint32_t index = 0; index < animation->timelines.count; index++) {
        tn_asset_release(animation->timelines.items[index].timeline);
    }
    free(animation->timelines.items);
    free(animation->late.items);
    free(animation->blended.items);
    free(animation->agenda.items);
}

static void animate(TnControls *controls, double dt) {
    tn_timelines_advance(state_of(controls), dt);
}

static bool needs_frame(const TnControls *controls) {
    const TnAnimation *animation = state_of(controls);
    for (uint32_t index = 0; animation->is_moving && index < animation->timelines.count; index++) {
        if (!tn_timeline_rests(animation->timelines.items[index].timeline)) {
            return true;
        }
    }
    return animation->agenda.count;
}

static void restart(TnControls *controls, TnNode *node) {
    (void)controls;
    if (tn_motion(node)) {
        tn_stop_tweens(tn_motion(node));
    }
}

const TnModule tn_tweens_module = {
    .state_size = sizeof(TnAnimation),
    .init = init,
    .free = free_state,
    .animate = animate,
    .needs_frame = needs_frame,
    .restart = restart,
};

void tn_animation_reduce(TnAnimation *animation, bool is_reduced) {
    TnScene *scene = animation->controls->scene;
    if (scene->reduces_motion != is_reduced) {
        scene->reduces_motion = is_reduced;
        TN_FOR_CHILDREN (root, &scene->stage) {
            tn_mark(root, TN_DIRTY_CONTROLS); // streams of particles may start again
        }
    }
}

bool tn_may_animate(const TnNode *node) {
    return tn_is_active_in_hierarchy(node) && !tn_scene_of(node)->holds_animations;
}

bool tn_is_stilled(const TnAnimation *animation, TnPropertyKey key) {
    if (!animation->controls->scene->reduces_motion || key == TN_PLAIN_VALUES) {
        return false;
    }
    const TnPropertyInfo *info = tn_key_info(key);
    return info->storage == TN_STORAGE_NUMBER &&
           (info->component == TN_COMPONENT_NODE || info->component == TN_COMPONENT_TRANSFORM3D ||
            info->component == TN_COMPONENT_SCROLL_RECT);
}

void tn_animation_fail(TnAnimation *animation, const TnNode *node, TnError error, uint32_t index) {
    if (animation->report) {
        animation->report(node, error, index);
    } else {
        tn_controls_fail(animation->controls, node, error);
    }
}
