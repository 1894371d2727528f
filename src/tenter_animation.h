// Part of tenter.h: tweens, timelines, clips, animators and particles. docs/tweens.md and
// docs/animation.md explain them. Times are in seconds. A callback may change or destroy anything.
#pragma once

// In place of a property: the tween moves four plain numbers, and gives them to `on_update`.
#define TN_PLAIN_VALUES ((uint32_t)TN_PROPERTY_COUNT)

typedef double TnEaseFunction(TnUI *ui, double t, void *user);
typedef void TnUpdateCallback(TnUI *ui, const double values[4], void *user);
// `is_complete` is false if it was cancelled or replaced, or if it is a lone tween whose node was
// destroyed. A timeline goes on without that node's steps.
typedef void TnEndCallback(TnUI *ui, bool is_complete, void *user);

typedef struct TnSpring {
    double stiffness, damping;
    double mass; // 0 means 1
} TnSpring;

typedef struct TnTweenDesc {
    uint32_t property; // of numbers, a vector or a colour; or TN_PLAIN_VALUES
    double to[4];
    double duration, delay;
    double repeats; // plays after the first; may be INFINITY
    bool yoyo;      // every other play runs backwards
    TnEase ease;
    uint32_t tag;      // the caller's own, for tn_cancel_tweens
    bool has_from;     // without it, a property starts from the value that it has
    bool is_essential; // it moves even while motion is reduced
    // `to` is the value that the property has now. If that is only what an earlier return shows
    // on its way, the tween goes to that one's end instead.
    bool is_return;
    double from[4];
    double repeat_delay;
    // The first of these three that is not all zeros is used in place of `ease`.
    TnEaseFunction *ease_function;
    TnSpring spring;  // it decides the duration
    double bezier[4]; // x1, y1, x2, y2, as in CSS
    TnUpdateCallback *on_update;
    TnEndCallback *on_end; // not in a timeline
    void *user;
} TnTweenDesc;

// Once its delay is over, it replaces any running or earlier tween of that property. Plain values
// may have TN_NO_NODE.
TnError tn_tween(TnUI *ui, TnNodeId node, const TnTweenDesc *desc);
TnError tn_cancel_tweens(TnUI *ui, TnNodeId node, uint32_t tag);
// Gives the error that tn_tween would, and starts nothing. So several can start all or not at all.
TnError tn_check_tween(TnUI *ui, TnNodeId node, const TnTweenDesc *desc);
// Whether a tween is writing the property, or waiting to.
bool tn_is_tweening(TnUI *ui, TnNodeId node, uint32_t property);

// Takes the node out of layout and input, runs the tween, and then destroys the node.
TnError tn_exit_node(TnUI *ui, TnNodeId node, const TnTweenDesc *desc);

// While it is set, positions, sizes, scales and rotations jump, and no particle is born.
void tn_set_reduced_motion(TnUI *ui, bool is_reduced);
bool tn_is_motion_reduced(const TnUI *ui);
// For an editor: no clip, flipbook or emitter plays by itself. Call it before any node is made.
void tn_hold_animations(TnUI *ui, bool holds);

typedef struct TnTimeline TnTimeline;

// It plays from the next frame on. Gives NULL on failure, or one reference for tn_release, which
// must come before tn_destroy. Releasing it does not stop it. `on_end` may be NULL.
TnTimeline *tn_create_timeline(TnUI *ui, TnEndCallback *on_end, void *user);
// The same for a tween or clip that is to be paused, finished or asked about. Its steps act as if
// tn_tween or tn_play had started them: they may repeat for ever, and it ends once all have been
// replaced. It takes no calls.
TnTimeline *tn_create_tween(TnUI *ui, TnEndCallback *on_end, void *user);
// The tween's `delay` is its place in the timeline.
TnError tn_timeline_add(TnUI *ui, TnTimeline *timeline, TnNodeId node, const TnTweenDesc *desc);
TnError tn_timeline_add_call(TnUI *ui, TnTimeline *timeline, double time,
                             TnUpdateCallback *callback, void *user);
TnError tn_timeline_add_clip(TnUI *ui, TnTimeline *timeline, double time, TnNodeId node,
                             const char *clip);
// As tn_exit_node: the node leaves layout and input now, and is destroyed as the timeline ends.
TnError tn_timeline_exit_node(TnUI *ui, TnTimeline *timeline, TnNodeId node);
// 0 pauses it, and a negative speed plays it backwards.
TnError tn_timeline_set_speed(TnUI *ui, TnTimeline *timeline, double speed);
// Passes calls over.
TnError tn_timeline_seek(TnUI *ui, TnTimeline *timeline, double time);
// Skips to the end, and makes the calls on the way.
TnError tn_timeline_finish(TnUI *ui, TnTimeline *timeline);
TnError tn_timeline_cancel(TnUI *ui, TnTimeline *timeline);
double tn_timeline_time(const TnTimeline *timeline);
double tn_timeline_duration(const TnTimeline *timeline);

typedef enum TnPlayState {
    TN_PLAY_RUNNING, // or paused
    TN_PLAY_COMPLETE,
    TN_PLAY_CANCELLED, // or, for a lone tween, replaced or left without its node
} TnPlayState;

// It changes at once, while `on_end` waits for the next frame. NULL counts as cancelled.
TnPlayState tn_timeline_state(const TnTimeline *timeline);

typedef enum TnInterpolation {
    TN_INTERPOLATION_EASED, // by the key's `ease`
    TN_INTERPOLATION_HERMITE,
    TN_INTERPOLATION_STEP,
} TnInterpolation;

typedef struct TnKeyframe {
    double time, value;
    TnSprite *sprite;              // in place of `value`
    TnInterpolation interpolation; // from this key to the next
    TnEase ease;
    double in_slope, out_slope;
    bool is_weighted; // from this key to the next; otherwise both weights are a third
    double in_weight, out_weight;
} TnKeyframe;

// One channel of one property of one node.
typedef struct TnCurveDesc {
    const char *path; // from the node that has the clip; NULL for that node
    uint32_t property, channel;
    const TnKeyframe *keys; // in order of time
    uint32_t key_count;
} TnCurveDesc;

typedef enum TnWrap {
    TN_WRAP_ONCE,
    TN_WRAP_LOOP,
    TN_WRAP_PING_PONG,
} TnWrap;

// It is sent as TN_EVENT_ANIMATION_EVENT, with `id` as the event's `index`.
typedef struct TnClipEvent {
    double time;
    int32_t id;
} TnClipEvent;

typedef struct TnClipDesc {
    const char *name;
    double duration;
    const TnCurveDesc *curves;
    const TnClipEvent *events; // in order of time
    uint32_t curve_count, event_count;
    TnWrap wrap;
} TnClipDesc;

// Sets animations.clips. Here and below, everything is copied, and the component is added.
TnError tn_set_clips(TnUI *ui, TnNodeId node, const TnClipDesc *clips, uint32_t count);
// `on_end` may be NULL.
TnError tn_play(TnUI *ui, TnNodeId node, const char *clip, TnEndCallback *on_end, void *user);
// Cancels what tn_play started, and returns to the authored values.
TnError tn_stop_clips(TnUI *ui, TnNodeId node);

// As tn_get_numbers, but gives the authored value while a clip shows another.
TnError tn_get_authored(TnUI *ui, TnNodeId node, uint32_t property, double *values);

// Sets flipbook.sprites.
TnError tn_set_flipbook(TnUI *ui, TnNodeId node, TnSprite *const *sprites, uint32_t count);
TnError tn_get_flipbook_frame(TnUI *ui, TnNodeId node, uint32_t *frame);
TnError tn_set_flipbook_frame(TnUI *ui, TnNodeId node, uint32_t frame);

// In a controller, parameters, layers and states are known by their indices.
#define TN_ANY_STATE UINT32_MAX

typedef struct TnParameter {
    double value;
    bool is_trigger; // a transition that tests it sets it back to 0
} TnParameter;

typedef struct TnAnimatorLayer {
    double weight;
    uint32_t default_state;
} TnAnimatorLayer;

typedef struct TnAnimatorState {
    const char *clip; // NULL for none
    double speed;
    uint32_t layer;
    bool keeps_values; // what its clip does not animate stays as the state before left it
} TnAnimatorState;

typedef enum TnComparison {
    TN_EQUALS,
    TN_NOT_EQUALS,
    TN_GREATER,
    TN_LESS,
} TnComparison;

typedef struct TnCondition {
    uint32_t parameter;
    TnComparison comparison;
    double value;
} TnCondition;

typedef struct TnAnimatorTransition {
    uint32_t from, to;
    uint32_t first_condition, condition_count;
    double exit_time, offset; // in lengths of the two states' clips
    double duration;
    bool has_exit_time;
    bool to_self;   // from TN_ANY_STATE: it may restart the state that is playing
    bool is_atomic; // only a transition from TN_ANY_STATE interrupts its fade
} TnAnimatorTransition;

typedef struct TnControllerDesc {
    const TnParameter *parameters;
    const TnAnimatorLayer *layers;
    const TnAnimatorState *states;
    const TnAnimatorTransition *transitions;
    const TnCondition *conditions;
    uint32_t parameter_count, layer_count, state_count, transition_count, condition_count;
    // For a selectable's normal, highlighted, pressed, selected and disabled states: one more than
    // the index of the trigger to set, or 0.
    uint32_t selectable_triggers[5];
} TnControllerDesc;

// Sets animator.controller.
TnError tn_set_controller(TnUI *ui, TnNodeId node, const TnControllerDesc *desc);
TnError tn_animator_set(TnUI *ui, TnNodeId node, uint32_t parameter, double value);
TnError tn_animator_get(TnUI *ui, TnNodeId node, uint32_t parameter, double *value);
// Fades to the state over `duration`, whatever the transitions say.
TnError tn_animator_play(TnUI *ui, TnNodeId node, uint32_t state, double duration);
// Gives the state that the layer is in, or is fading to.
TnError tn_animator_state(TnUI *ui, TnNodeId node, uint32_t layer, uint32_t *state);

TnError tn_emit_particles(TnUI *ui, TnNodeId node, uint32_t count);
TnError tn_clear_particles(TnUI *ui, TnNodeId node);
// 0 for a node that has no particles.
uint32_t tn_particle_count(TnUI *ui, TnNodeId node);
