// Builds clips and controllers piece by piece, as JavaScript checks their JSON. Each function that
// adds gives false when memory runs out.
#include "animation/clips.h"

#include "animation/clip_player.h"
#include "animation/controller.h"
#include "bridge/bridge.h"

TN_IMPORT(clipFailed) void host_clip_failed(const TnNode *node, TnError error, uint32_t index);

TN_EXPORT(watchClips) void tn_bridge_watch_clips(void) {
    tn_animation_of(&tn_bridge.ui->controls)->report = host_clip_failed;
}

// With no timeline it only checks, and on failure leaves the index of the curve in the scratch.
TN_EXPORT(addClipStep)
TnError tn_bridge_add_clip_step(TnTimeline *timeline, TnNode *node, uint32_t index, double delay) {
    const TnAnimationClip *clip = &tn_clips_of(node)->clips.items[index];
    if (tn_guard(tn_bridge.ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    if (!timeline) {
        return tn_clip_bind(tn_animation_of(&tn_bridge.ui->controls), node, clip,
                            (void *)tn_bridge.scratch);
    }
    return tn_clip_insert(timeline, node, clip, delay) ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

TN_EXPORT(createClips) TnClips *tn_bridge_create_clips(void) {
    return tn_clips_create(&tn_bridge.ui->host);
}

TN_EXPORT(addClip)
bool tn_bridge_add_clip(TnClips *clips, const char *name, uint32_t length, double duration,
                        TnWrap wrap) {
    return tn_clips_add_clip(clips, name, length, duration, wrap);
}

TN_EXPORT(addCurve)
bool tn_bridge_add_curve(TnClips *clips, const char *path, uint32_t length, uint32_t property,
                         uint32_t channel) {
    return tn_clips_add_curve(clips, path, length, property, channel);
}

TN_EXPORT(addKeyframe)
bool tn_bridge_add_keyframe(TnClips *clips, double time, double value, TnSprite *sprite,
                            TnInterpolation interpolation, TnEase ease, double in_slope,
                            double out_slope, bool is_weighted, double in_weight,
                            double out_weight) {
    return tn_clips_add_key(clips, &(TnKeyframe){time, value, sprite, interpolation, ease, in_slope,
                                                 out_slope, is_weighted, in_weight, out_weight});
}

TN_EXPORT(addClipEvent) bool tn_bridge_add_clip_event(TnClips *clips, double time, int32_t id) {
    return tn_clips_add_event(clips, (TnClipEvent){time, id});
}

TN_EXPORT(createController) TnController *tn_bridge_create_controller(void) {
    return tn_controller_create(&tn_bridge.ui->host);
}

// `selection_state` is the one that sets this trigger, or -1.
TN_EXPORT(addParameter)
bool tn_bridge_add_parameter(TnController *controller, double value, bool is_trigger,
                             int32_t selection_state) {
    if (selection_state >= 0) {
        controller->selectable_triggers[selection_state] = controller->parameters.count + 1;
    }
    return TN_APPEND(controller->parameters, ((TnParameter){value, is_trigger}));
}

TN_EXPORT(addAnimatorLayer)
bool tn_bridge_add_animator_layer(TnController *controller, double weight, uint32_t default_state) {
    return TN_APPEND(controller->layers, ((TnAnimatorLayer){weight, default_state}));
}

TN_EXPORT(addState)
bool tn_bridge_add_state(TnController *controller, const char *clip, uint32_t length, double speed,
                         uint32_t layer, bool keeps_values) {
    return tn_controller_add_state(controller, &(TnAnimatorState){clip, speed, layer, keeps_values},
                                   length);
}

TN_EXPORT(addCondition)
bool tn_bridge_add_condition(TnController *controller, uint32_t parameter, TnComparison comparison,
                             double value) {
    return TN_APPEND(controller->conditions, ((TnCondition){parameter, comparison, value}));
}

// Its conditions are the latest `count`. A negative `exit_time` means none.
TN_EXPORT(addTransition)
bool tn_bridge_add_transition(TnController *controller, uint32_t from, uint32_t to, uint32_t count,
                              double exit_time, double offset, double duration, bool to_self,
                              bool is_atomic) {
    TnAnimatorTransition transition = {from,
                                       to,
                                       controller->conditions.count - count,
                                       count,
                                       exit_time,
                                       offset,
                                       duration,
                                       exit_time >= 0,
                                       to_self,
                                       is_atomic};
    return TN_APPEND(controller->transitions, transition);
}
