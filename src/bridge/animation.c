// Tweens and timelines, and the members of the components that animate.
#include "animation/animator.h"
#include "animation/emitter.h"
#include "animation/flipbook.h"
#include "animation/layout_transition.h"
#include "animation/timeline.h"
#include "bridge/bridge.h"
#include "scene/dirty.h"

#include <string.h>

// `user` is the number by which JavaScript knows a timeline, or the functions of a step.
TN_IMPORT(runEase) double host_run_ease(void *user, double t);
TN_IMPORT(runUpdate) void host_run_update(void *user);
TN_IMPORT(timelineEnded) void host_timeline_ended(void *user, bool is_complete);
TN_IMPORT(clipFailed) void host_clip_failed(const TnNode *node, TnError error, uint32_t index);

static double run_ease(TnUI *ui, double t, void *user) {
    (void)ui;
    return host_run_ease(user, t);
}

static void run_update(TnUI *ui, const double values[4], void *user) {
    (void)ui;
    memcpy(tn_bridge.numbers, values, 4 * sizeof(double));
    host_run_update(user);
}

static void run_end(TnUI *ui, bool is_complete, void *user) {
    (void)ui;
    host_timeline_ended(user, is_complete);
}

// JavaScript holds a reference to any but a single one, which it must forget at its end.
TN_EXPORT(createTimeline) TnTimeline *tn_bridge_create_timeline(bool is_single, void *user) {
    TnTimeline *timeline =
        tn_timeline_create(tn_animation_of(&tn_bridge.ui->controls), is_single, run_end, user);
    tn_asset_retain(is_single ? NULL : timeline);
    return timeline;
}

// The bits of `flags`.
enum {
    YOYO = 1 << 0,
    HAS_FROM = 1 << 1,
    IS_ESSENTIAL = 1 << 2,
    HAS_EASE_FUNCTION = 1 << 3,
    HAS_UPDATE = 1 << 4,
    IS_CALL = 1 << 5,
};

// `numbers` holds to, from, the Bézier, the spring, duration, delay, repeats and repeatDelay. A key
// of -1 means plain values. With no timeline it only checks. The step's end is left in `numbers`.
TN_EXPORT(addStep)
TnError tn_bridge_add_step(TnTimeline *timeline, TnNode *node, int32_t key, TnEase ease,
                           uint32_t flags, void *user) {
    const double *numbers = tn_bridge.numbers;
    TnTweenDesc desc = {.property = key < 0 ? TN_PLAIN_VALUES : (uint32_t)key,
                        .spring = {numbers[12], numbers[13], numbers[14]},
                        .duration = numbers[15],
                        .delay = numbers[16],
                        .repeats = numbers[17],
                        .repeat_delay = numbers[18],
                        .ease = ease,
                        .yoyo = flags & YOYO,
                        .has_from = flags & HAS_FROM,
                        .is_essential = flags & IS_ESSENTIAL,
                        .ease_function = flags & HAS_EASE_FUNCTION ? run_ease : NULL,
                        .on_update = flags & HAS_UPDATE ? run_update : NULL,
                        .user = user};
    memcpy(desc.to, numbers, sizeof desc.to);
    memcpy(desc.from, numbers + 4, sizeof desc.from);
    memcpy(desc.bezier, numbers + 8, sizeof desc.bezier);
    if (!timeline) {
        return tn_tween_check(node, &desc);
    }
    TnTweenKind kind = flags & IS_CALL ? TN_TWEEN_CALL
                       : key < 0       ? TN_TWEEN_VALUES
                                       : TN_TWEEN_PROPERTY;
    const TnTween *tween = tn_timeline_insert(timeline, node, kind, &desc);
    tn_bridge.numbers[0] = tween ? tween->end : 0;
    return tween ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

// The same for a clip. On failure, `numbers` holds the index of the curve.
TN_EXPORT(addClipStep)
TnError tn_bridge_add_clip_step(TnTimeline *timeline, TnNode *node, uint32_t index, double delay) {
    const TnAnimationClip *clip = &tn_clips_of(node)->clips.items[index];
    if (!timeline) {
        uint32_t failed;
        TnError error = tn_clip_bind(tn_animation_of(&tn_bridge.ui->controls), node, clip, &failed);
        tn_bridge.numbers[0] = failed;
        return error;
    }
    const TnTween *tween = tn_clip_insert(timeline, node, clip, delay);
    tn_bridge.numbers[0] = tween ? tween->end : 0;
    return tween ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

TN_EXPORT(paceTimeline) void tn_bridge_pace_timeline(TnTimeline *timeline, double speed) {
    tn_timeline_pace(timeline, speed);
}

TN_EXPORT(seekTimeline) void tn_bridge_seek_timeline(TnTimeline *timeline, double time) {
    tn_timeline_jump(timeline, time);
}

// Gives whether it has ended with nothing replaced.
TN_EXPORT(endTimeline) bool tn_bridge_end_timeline(TnTimeline *timeline, bool skips) {
    tn_asset_retain(timeline); // a call may run a frame
    if (skips) {
        tn_timeline_skip(timeline);
    } else {
        tn_timeline_end(timeline, false);
    }
    bool is_complete = !timeline->was_cancelled && !timeline->was_interrupted;
    tn_asset_release(timeline);
    return is_complete;
}

// Its time, its duration, and whether it has ended.
TN_EXPORT(readTimeline) void tn_bridge_read_timeline(const TnTimeline *timeline) {
    tn_bridge.numbers[0] = tn_timeline_time(timeline);
    tn_bridge.numbers[1] = timeline->duration;
    tn_bridge.numbers[2] = timeline->has_ended;
}

TN_EXPORT(beginExit) TnError tn_bridge_begin_exit(TnTimeline *timeline, TnNode *node) {
    return tn_begin_exit(timeline, node);
}

TN_EXPORT(reduceMotion) void tn_bridge_reduce_motion(bool is_reduced) {
    tn_animation_reduce(tn_animation_of(&tn_bridge.ui->controls), is_reduced);
}

// Call it before any node is made.
TN_EXPORT(holdAnimations) void tn_bridge_hold_animations(bool holds) {
    tn_bridge.ui->scene.holds_animations = holds;
}

TN_EXPORT(swapAuthored) void tn_bridge_swap_authored(const TnNode *node, bool shows_authored) {
    tn_scene_swap_authored(&tn_bridge.ui->scene, node, shows_authored);
}

TN_EXPORT(watchClips) void tn_bridge_watch_clips(void) {
    tn_animation_of(&tn_bridge.ui->controls)->report = host_clip_failed;
}

TN_EXPORT(stopClips) void tn_bridge_stop_clips(TnNode *node) {
    tn_clips_stop(node);
    tn_mark(node, TN_DIRTY_CONTROL); // an animator poses the node again
}

// The node must have a controller. These two give NaN when memory runs out. A `value` of NaN only
// reads.
TN_EXPORT(animatorParameter)
double tn_bridge_animator_parameter(TnNode *node, uint32_t parameter, double value) {
    const TnMachine *machine = tn_machine_of(node);
    if (machine && !isnan(value)) {
        tn_animator_put(&tn_bridge.ui->controls, node, parameter, value);
    }
    return machine ? machine->parameters[parameter] : NAN;
}

TN_EXPORT(animatorState) double tn_bridge_animator_state(TnNode *node, uint32_t layer) {
    const TnMachine *machine = tn_machine_of(node);
    return machine ? (double)tn_machine_state(machine, layer) : NAN;
}

TN_EXPORT(playState) void tn_bridge_play_state(TnNode *node, uint32_t state, double fade) {
    tn_animator_go_to(&tn_bridge.ui->controls, node, state, fade);
}

// A negative `frame` only reads.
TN_EXPORT(flipbookFrame) uint32_t tn_bridge_flipbook_frame(TnNode *node, int32_t frame) {
    TnFlipbook *flipbook = tn_component(node, TN_COMPONENT_FLIPBOOK);
    if (frame >= 0) {
        tn_flipbook_jump(node, (uint32_t)frame);
    }
    return tn_flipbook_frame(flipbook);
}

TN_EXPORT(emitParticles) TnError tn_bridge_emit_particles(TnNode *node, uint32_t count) {
    return tn_emitter_burst(&tn_bridge.ui->controls, node, count);
}

TN_EXPORT(clearParticles) void tn_bridge_clear_particles(TnNode *node) {
    tn_emitter_clear(node);
}

TN_EXPORT(particleCount) uint32_t tn_bridge_particle_count(const TnNode *node) {
    return tn_emitter_count(node);
}
