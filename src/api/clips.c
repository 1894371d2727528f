// Plays clips, animators and flipbooks.
#include "animation/animator.h"
#include "animation/flipbook.h"
#include "api/timelines.h"
#include "scene/dirty.h"

#include <string.h>

static TnError open_clip(TnUI *ui, TnNodeId id, const char *name, TnNode **node,
                         const TnAnimationClip **clip) {
    if (!tn_is_given(ui, name, "the clip's name")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_open_node(ui, id, TN_COMPONENT_NODE, name, node);
    if (error) {
        return error;
    }
    *clip = tn_clip_named(tn_clips_of(*node), name, (uint32_t)strlen(name));
    if (!*clip) {
        tn_report(ui, TN_ERROR_NO_CLIP, *node, name);
        return TN_ERROR_NO_CLIP;
    }
    uint32_t failed;
    error = tn_clip_bind(tn_animation_of(&ui->controls), *node, *clip, &failed);
    if (error && error != TN_ERROR_OUT_OF_MEMORY) {
        name =
            tn_property_names[tn_key_property(tn_clips_of(*node)->curves.items[failed].property)];
    }
    return tn_report(ui, error, *node, name);
}

TnError tn_play(TnUI *ui, TnNodeId id, const char *name, TnEndCallback *on_end, void *user) {
    TnNode *node;
    const TnAnimationClip *clip;
    TnError error = open_clip(ui, id, name, &node, &clip);
    if (error) {
        return error;
    }
    tn_open_call(ui);
    TnTimeline *timeline = tn_timeline_create(tn_animation_of(&ui->controls), true, on_end, user);
    error = timeline && tn_clip_insert(timeline, node, clip, 0) ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
    return tn_finish_start(ui, timeline, error, node);
}

TnError tn_timeline_add_clip(TnUI *ui, TnTimeline *timeline, double time, TnNodeId id,
                             const char *name) {
    TnNode *node;
    const TnAnimationClip *clip;
    TnError error = tn_open_timeline(ui, timeline, time);
    error = error ? error : open_clip(ui, id, name, &node, &clip);
    return error || tn_clip_insert(timeline, node, clip, time)
               ? error
               : tn_report(ui, TN_ERROR_OUT_OF_MEMORY, node, name);
}

TN_BIND(stopClips)
TnError tn_stop_clips(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_ANIMATIONS, __func__, &node);
    if (error) {
        return error;
    }
    tn_clips_stop(node);
    tn_mark(node, TN_DIRTY_CONTROL); // an animator poses the node again
    return tn_finish_edit(ui, TN_OK, node, __func__);
}

TnError tn_get_authored(TnUI *ui, TnNodeId id, uint32_t property, double *values) {
    tn_open_call(ui);
    TnError error = tn_get_numbers(ui, id, property, values);
    if (!error && !tn_property_is_request(property)) {
        const TnNode *node = tn_resolve(ui, id, __func__);
        tn_scene_swap_authored(&ui->scene, node, true);
        tn_property_get_numbers(node, property, values);
        tn_scene_swap_authored(&ui->scene, node, false);
    }
    tn_leave_call(ui);
    return error;
}

// The machine is made on demand, from the node's controller.
static TN_INLINE TnError open_machine(TnUI *ui, TnNodeId id, const void *result,
                                      const char *subject, TnNode **node, TnMachine **machine) {
    TnError error = tn_is_given(ui, result, "the place for the result")
                        ? tn_open_node(ui, id, TN_COMPONENT_NODE, subject, node)
                        : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    *machine = tn_machine_of(*node);
    return tn_report(ui, *machine ? TN_OK : TN_ERROR_NO_COMPONENT, *node, subject);
}

TN_BIND(getParameter)
TnError tn_animator_get(TnUI *ui, TnNodeId id, uint32_t parameter, double *value) {
    TnNode *node;
    TnMachine *machine;
    TnError error = open_machine(ui, id, value, "the parameter", &node, &machine);
    if (error) {
        return error;
    }
    error = tn_check_range(ui, parameter < machine->controller->parameters.count, node,
                           "the parameter");
    *value = error ? 0 : machine->parameters[parameter];
    return error;
}

TN_BIND(setParameter)
TnError tn_animator_set(TnUI *ui, TnNodeId id, uint32_t parameter, double value) {
    TnError error = tn_animator_get(ui, id, parameter, &(double){0});
    TnNode *node = error ? NULL : tn_resolve(ui, id, __func__);
    error = error ? error : tn_check_range(ui, isfinite(value), node, "the parameter's value");
    if (!error) {
        tn_animator_put(&ui->controls, node, parameter, value);
    }
    return error;
}

TN_BIND(playState)
TnError tn_animator_play(TnUI *ui, TnNodeId id, uint32_t state, double duration) {
    TnNode *node;
    TnMachine *machine;
    TnError error = open_machine(ui, id, ui, __func__, &node, &machine);
    if (error) {
        return error;
    }
    bool is_valid = state < machine->controller->states.count && duration >= 0 && duration <= 1e6;
    error = tn_check_range(ui, is_valid, node, "the state or its fade");
    if (!error) {
        tn_animator_go_to(&ui->controls, node, state, duration);
    }
    return error;
}

TN_BIND(animatorState)
TnError tn_animator_state(TnUI *ui, TnNodeId id, uint32_t layer, uint32_t *state) {
    TnNode *node;
    TnMachine *machine;
    TnError error = open_machine(ui, id, state, __func__, &node, &machine);
    if (error) {
        return error;
    }
    error = tn_check_range(ui, layer < machine->controller->layers.count, node, "the layer");
    *state = error ? 0 : tn_machine_state(machine, layer);
    return error;
}

TN_BIND(getFlipbookFrame)
TnError tn_get_flipbook_frame(TnUI *ui, TnNodeId id, uint32_t *frame) {
    TnNode *node;
    TnError error = tn_is_given(ui, frame, "the place for the frame")
                        ? tn_read_node(ui, id, TN_COMPONENT_FLIPBOOK, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (!error) {
        *frame = tn_flipbook_frame(tn_component(node, TN_COMPONENT_FLIPBOOK));
    }
    return error;
}

TN_BIND(setFlipbookFrame)
TnError tn_set_flipbook_frame(TnUI *ui, TnNodeId id, uint32_t frame) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_FLIPBOOK, __func__, &node);
    if (!error) {
        tn_flipbook_jump(&ui->controls, node, frame);
    }
    return error;
}
