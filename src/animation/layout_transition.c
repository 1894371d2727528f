#include "animation/layout_transition.h"

#include "animation/easing.h"
#include "animation/timeline.h"
#include "input/pointers.h"
#include "layout/query.h"
#include "navigation/lost_selection.h"
#include "scene/dirty.h"
#include "scene/extras.h"
#include "scene/position.h"

typedef struct Transitions {
    TnUpdateList groups, gliders;
} Transitions;

static Transitions *state_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_LAYOUT_TRANSITIONS);
}

static void shift(TnNode *node, double share) {
    const TnMotion *motion = tn_motion(node);
    for (int axis = 0; axis < 2; axis++) {
        node->extras->shift.glide[axis] = motion->glide_from[axis] * share;
    }
    tn_mark(node, TN_CHANGE_POSITION);
}

static void stop_glide(TnNode *node) {
    TnMotion *motion = tn_motion(node);
    if (motion->glide_group) {
        motion->glide_group = 0;
        shift(node, 0);
    }
}

// Whether its parent's layout transition has seen it.
static bool is_followed(const TnNode *node) {
    const TnLayoutTransition *transition = tn_enabled(node->parent, TN_COMPONENT_LAYOUT_TRANSITION);
    return transition && transition->serial && tn_motion(node) &&
           transition->serial == tn_motion(node)->glide_group;
}

static bool advance_glide(TnControls *controls, TnNode *node, double dt) {
    const TnLayoutTransition *transition = tn_enabled(node->parent, TN_COMPONENT_LAYOUT_TRANSITION);
    TnMotion *motion = tn_motion(node);
    motion->glide_time += dt;
    bool goes_on = is_followed(node) && motion->glide_time < transition->duration - TN_INSTANT &&
                   !controls->scene->reduces_motion;
    shift(node,
          goes_on ? 1 - tn_ease(transition->ease, motion->glide_time / transition->duration) : 0);
    return goes_on;
}

// `carried` is how far the group's own pivot has taken its members.
static void follow_child(TnControls *controls, TnNode *child, uint32_t group, TnPair carried) {
    TnMotion *motion =
        tn_make_shiftable(child) ? tn_motion_of(tn_animation_of(controls), child) : NULL;
    if (!motion) {
        return;
    }
    TnShift *it = &child->extras->shift;
    TnPair back = -tn_pair(it->rearranged) - carried;
    it->rearranged[TN_X] = it->rearranged[TN_Y] = 0;
    if (!(child->traits & TN_ACTIVE)) {
        stop_glide(child);
    } else if (motion->glide_group != group) {
        motion->glide_group = group; // it is new here, and appears in its place
    } else if ((child->traits & TN_MEMBER) && fabs(back[TN_X]) + fabs(back[TN_Y]) > 1e-6) {
        for (int axis = 0; axis < 2; axis++) {
            motion->glide_from[axis] = it->glide[axis] + back[axis];
        }
        motion->glide_time = 0;
        tn_add_to_update_list(controls, &state_of(controls)->gliders, child);
    }
}

static bool start_glides(TnControls *controls, TnNode *node, double dt) {
    (void)dt;
    TnLayoutTransition *transition = tn_enabled(node, TN_COMPONENT_LAYOUT_TRANSITION);
    if (!transition || !transition->serial) {
        return false;
    }
    // A group that grows about its pivot moves, though its members may stay still on the display.
    // Any other move, such as scrolling, takes them along. So does a glide of the group itself.
    bool was_resized = transition->last_size[TN_X] != node->size[TN_X] ||
                       transition->last_size[TN_Y] != node->size[TN_Y];
    bool glides =
        (node->traits & TN_MEMBER) && tn_has(node->parent, TN_COMPONENT_LAYOUT_TRANSITION);
    TnPair place = tn_placed_position(node);
    TnPair carried = was_resized && !glides && !(node->traits & TN_TRANSFORMED)
                         ? place - tn_pair(transition->last_position)
                         : (TnPair){0, 0};
    if (transition->was_arranged) {
        if (!node->group) {
            tn_controls_fail(controls, node, TN_ERROR_NO_GROUP);
        }
        TN_FOR_CHILDREN (child, node) {
            follow_child(controls, child, transition->serial, carried);
        }
    }
    transition->was_arranged = false;
    memcpy(transition->last_position, &place, sizeof place);
    memcpy(transition->last_size, node->size, sizeof node->size);
    return true;
}

static void release(TnControls *controls, TnNode *node) {
    (void)controls;
    ((TnLayoutTransition *)tn_component(node, TN_COMPONENT_LAYOUT_TRANSITION))->serial = 0;
}

// What is rearranged out of sight does not glide.
static void reconcile(TnControls *controls, TnNode *node) {
    TnLayoutTransition *transition = tn_component(node, TN_COMPONENT_LAYOUT_TRANSITION);
    TnAnimation *animation = tn_animation_of(controls);
    if (!tn_may_animate(node)) {
        transition->serial = 0;
    } else if (!transition->serial) {
        transition->serial = ++animation->serial;
        transition->was_arranged = true;
        tn_use_module(controls, TN_MODULE_LAYOUT_TRANSITIONS);
        tn_add_to_update_list(controls, &state_of(controls)->groups, node);
    }
}

const TnControlClass tn_layout_transition_class = {.reconcile = reconcile, .release = release};

static void after_layout(TnControls *controls, double dt) {
    tn_update_each(controls, &state_of(controls)->groups, start_glides, dt);
    tn_update_each(controls, &state_of(controls)->gliders, advance_glide, dt);
}

static bool needs_frame(const TnControls *controls) {
    return state_of(controls)->gliders.nodes.count;
}

static void restart(TnControls *controls, TnNode *node) {
    if (tn_motion(node)) {
        stop_glide(node);
    }
    tn_restart_control(controls, node, TN_COMPONENT_LAYOUT_TRANSITION);
}

const TnModule tn_layout_transitions_module = {
    .state_size = sizeof(Transitions),
    .after_layout = after_layout,
    .needs_frame = needs_frame,
    .restart = restart,
};

TnError tn_begin_exit(TnTimeline *timeline, TnNode *node) {
    TnControls *controls = timeline->animation->controls;
    // It stays where it was last laid out, and not where the exits of its siblings would put it.
    if (node->dirty & TN_DIRTY_RECT) {
        tn_layout_settle(controls->layout, controls->scene);
    }
    TnRectTransform rect = tn_effective_rect(node);
    for (int axis = 0; axis < 2 && is_followed(node); axis++) {
        rect.anchored_position[axis] -= node->extras->shift.rearranged[axis];
    }
    // It hangs from the group's pivot, which stays put if the group shrinks without it.
    for (int axis = 0; axis < 2; axis++) {
        const double pivot = node->parent->authored.pivot[axis];
        rect.anchored_position[axis] += (rect.anchor_min[axis] - pivot) * node->parent->size[axis];
        rect.anchor_min[axis] = rect.anchor_max[axis] = pivot;
    }
    TnError error = tn_component_add(node, TN_COMPONENT_CANVAS_GROUP);
    if (!error && (node->traits & TN_MEMBER)) {
        error = tn_component_add(node, TN_COMPONENT_LAYOUT_ELEMENT);
        tn_put_number(node, TN_LAYOUT_ELEMENT_ENABLED, 1);
        tn_put_number(node, TN_LAYOUT_ELEMENT_IGNORE_LAYOUT, 1);
        tn_put_number(node, TN_CONTENT_SIZE_FITTER_ENABLED, 0); // it may have yielded to the group
        tn_property_set_numbers(node, TN_NODE_ANCHOR_MIN, rect.anchor_min);
        tn_property_set_numbers(node, TN_NODE_ANCHOR_MAX, rect.anchor_max);
        tn_property_set_numbers(node, TN_NODE_ANCHORED_POSITION, rect.anchored_position);
        tn_property_set_numbers(node, TN_NODE_SIZE_DELTA, rect.size_delta);
        tn_put_number(node, TN_NODE_ROTATION, rect.rotation);
    }
    if (error) {
        return error;
    }
    tn_put_number(node, TN_CANVAS_GROUP_BLOCKS_RAYCASTS, 0);
    node->traits |= TN_INTERNAL;
    timeline->exiting = tn_id_of(node);
    tn_timeline_play_once(timeline);
    if (tn_extras_of(node)) {
        node->extras->is_exiting = true;
        tn_mark(node, TN_DIRTY_CONTROLS); // a focusScope in it closes
    }
    tn_selection_note_removal(controls, node);
    tn_input_let_go(controls->input, timeline->exiting);
    return TN_OK;
}
