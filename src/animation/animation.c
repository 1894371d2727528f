#include "animation/animation.h"

#include "animation/animator.h"
#include "animation/emitter.h"
#include "animation/flipbook.h"
#include "animation/layout_transition.h"
#include "animation/timeline.h"
#include "scene/dirty.h"

#include <stdlib.h>

// For a recycled row that is about to show another item.
static void restart_subtree(void *context, TnNode *node) {
    TnAnimation *animation = context;
    TnMotion *motion = tn_motion(node);
    if (motion) {
        tn_stop_tweens(motion);
        tn_release_holds(motion);
        tn_stop_glide(node);
    }
    const TnComponentType types[] = {TN_COMPONENT_ANIMATIONS, TN_COMPONENT_ANIMATOR,
                                     TN_COMPONENT_FLIPBOOK, TN_COMPONENT_PARTICLES,
                                     TN_COMPONENT_LAYOUT_TRANSITION};
    for (size_t index = 0; index < sizeof types / sizeof *types; index++) {
        if (tn_has(node, types[index])) {
            tn_control_classes[types[index]]->release(animation->controls, node);
            tn_mark(node, TN_DIRTY_CONTROL);
        }
    }
    TN_FOR_CHILDREN (child, node) {
        restart_subtree(context, child);
    }
}

void tn_animation_init(TnAnimation *animation, TnControls *controls) {
    animation->controls = controls;
    controls->animations = animation;
    controls->stop_animations = restart_subtree;
    controls->scene->swap_authored = tn_swap_authored;
}

void tn_animation_free(TnAnimation *animation) {
    for (uint32_t index = 0; index < animation->timelines.count; index++) {
        tn_asset_release(animation->timelines.items[index].timeline);
    }
    free(animation->timelines.items);
    free(animation->blended.items);
    free(animation->events.items);
}

// A listener may cause more, which are sent too.
static void send_events(TnAnimation *animation) {
    for (uint32_t index = 0; index < animation->events.count; index++) {
        TnDueEvent due = animation->events.items[index];
        tn_send(animation->controls->input, due.node, TN_EVENT_ANIMATION_EVENT,
                &(TnEvent){.index = due.id});
    }
    animation->events.count = 0;
}

void tn_animation_advance(TnAnimation *animation, double dt) {
    tn_update_each(animation->controls, TN_ANIMATORS, tn_animator_advance, dt);
    tn_update_each(animation->controls, TN_FLIPBOOKS, tn_flipbook_advance, dt);
    tn_timelines_advance(animation, dt);
    send_events(animation);
}

void tn_animation_follow_layout(TnAnimation *animation, double dt) {
    TnControls *controls = animation->controls;
    tn_update_each(controls, TN_TRANSITION_GROUPS, tn_start_glides, dt);
    tn_update_each(controls, TN_GLIDERS, tn_advance_glide, dt);
    tn_layout_settle(controls->layout, controls->scene);
    tn_update_each(controls, TN_EMITTERS, tn_emitter_advance, dt);
    tn_layout_settle(controls->layout, controls->scene);
}

bool tn_animation_needs_frame(const TnAnimation *animation) {
    const TnControls *controls = animation->controls;
    return animation->is_moving || animation->events.count ||
           controls->update_lists[TN_ANIMATORS].count ||
           controls->update_lists[TN_FLIPBOOKS].count || controls->update_lists[TN_GLIDERS].count ||
           controls->update_lists[TN_EMITTERS].count;
}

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
           (info->component == TN_COMPONENT_NODE || info->component == TN_COMPONENT_TRANSFORM3D);
}

void tn_animation_fail(TnAnimation *animation, const TnNode *node, TnError error, uint32_t index) {
    if (animation->report) {
        animation->report(node, error, index);
    } else {
        tn_controls_fail(animation->controls, node, error);
    }
}
