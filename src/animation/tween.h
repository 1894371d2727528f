// One step of a timeline: a property or plain values on the move, a clip, or a call.
#pragma once

#include "animation/motion.h"

typedef enum TnTweenKind {
    TN_TWEEN_PROPERTY,
    TN_TWEEN_VALUES,
    TN_TWEEN_CLIP,
    TN_TWEEN_CALL,
} TnTweenKind;

typedef struct TnTween {
    struct TnTween *next, *previous; // in its timeline, by `start`
    struct TnTween *last_passed;     // if not NULL, every step from this one to that is passed
    TnTimeline *timeline;
    TnNode *node; // NULL if it has none, or no longer
    double start;
    double end;    // earlier than `length` says, if a later step takes the property over
    double length; // with its repeats
    uint8_t kind;
    bool has_begun;  // it has read its start values
    bool is_reached; // the playhead is past its start
    bool is_passed;  // and past its end
    bool is_lost;    // it was replaced, or lost its node, and writes nothing
    bool is_orphan;  // it lost its node, so no seek brings it back
    bool has_bezier, has_shown;
    bool returns_to_clip; // so what it writes is no more authored than the clip's pose is
    TnTweenDesc desc;
    union {
        double velocity[4]; // of a spring with no `from`, at its start
        double shown[4];    // what a return last wrote, once `has_shown`
    };
    struct TnTween *older, *newer; // on its node
    struct TnClips *clips;
    uint32_t clip;
    double clip_time; // up to which events have been sent
} TnTween;

// Checks a description before it is added. `node` may be NULL for plain values.
TnError tn_tween_check(const TnNode *node, const TnTweenDesc *desc);
bool tn_has_valid_timing(const TnTweenDesc *desc);

// The node must have a TnMotion.
void tn_tween_link(TnTween *tween);
void tn_tween_unlink(TnTween *tween);

// Shows a `from` ahead of the delay, unless an earlier step moves the same property.
void tn_tween_show_start(TnTween *tween);

// Takes its property over from the tween that had it `lateness` seconds before the frame's end.
void tn_tween_reach(TnTween *tween, double lateness);

// `time` is the timeline's. It may run the user's code.
void tn_tween_render(TnTween *tween, double time, bool sends_events);

// Whether the frames of an endless step would change nothing that can be seen, and call nothing.
bool tn_tween_rests(const TnTween *tween);

// An animator at rest has to write again whatever the step has written over.
void tn_wake_animators(const TnTween *tween);

void tn_tween_lose(TnTween *tween);

// For good. It runs none of the user's code.
void tn_stop_tweens(TnMotion *motion);

// Those of a property, or those with a tag.
void tn_cancel_property(const TnNode *node, TnPropertyKey key);
void tn_cancel_tag(const TnNode *node, uint32_t tag);

// Whether a tween is writing the property, or waiting to. A dormant one is paused before it has
// shown anything.
bool tn_is_animated(const TnNode *node, TnPropertyKey key, bool counts_dormant);
