// Steps along one clock. A tween or clip that is started alone is a timeline too.
#pragma once

#include "animation/tween.h"

enum {
    TN_LONGEST_CHAIN = 1000 // of starts within one frame, each caused by the one before
};

struct TnTimeline {
    TnAsset asset;
    TnAnimation *animation;
    TnTween *first, *last;
    // The steps in order, to find the place of one that is not added at the end. It is made on
    // demand, and may lack the last ones.
    TN_ARRAY(struct { TnTween *step; }) index;
    double time; // it may overrun either end until the frame is over
    double duration, speed;
    double lag;     // how much of `frame` it has yet to run
    double end_lag; // how long before the end of that frame it ran out; infinite if it was stopped
    uint32_t frame;
    uint32_t serial;   // the older of two makes its calls of one moment first
    uint32_t revision; // goes up whenever the user's code redirects it
    uint32_t writers;  // its properties and clips that are not lost
    bool is_single;    // it was started alone, and ends with its writers
    bool is_listed, has_ended, was_cancelled, was_interrupted, is_skipping;
    bool is_late;     // it waits in TnAnimation.late
    TnNodeId exiting; // is destroyed at the end
    TnEndCallback *on_end;
    void *user;
};

static inline double tn_playhead(const TnTimeline *timeline) {
    return tn_clamp(timeline->time, 0, timeline->duration);
}

static inline bool tn_ends_complete(const TnTimeline *timeline) {
    return !timeline->was_cancelled && !timeline->was_interrupted;
}

// It is kept until it ends. Retain it to keep it longer. NULL when memory runs out.
TnTimeline *tn_timeline_create(TnAnimation *animation, bool is_single, TnEndCallback *on_end,
                               void *user);

// The description must have been checked. Gives NULL when memory runs out.
TnTween *tn_timeline_insert(TnTimeline *timeline, TnNode *node, TnTweenKind kind,
                            const TnTweenDesc *desc);

// `on_end` is called in the next frame.
void tn_timeline_end(TnTimeline *timeline, bool is_complete);

// In a call or a clip's event, shows the values of that very moment. It may run the user's code.
void tn_timeline_show_present(TnTimeline *timeline);

// These three start a timeline that has ended again, and may run the user's code.
void tn_timeline_pace(TnTimeline *timeline, double speed);
void tn_timeline_jump(TnTimeline *timeline, double time);
void tn_timeline_skip(TnTimeline *timeline);

// What would repeat for ever ends with its first play.
void tn_timeline_play_once(TnTimeline *timeline);

// Whether it needs no frames: it is paused, or it loops for ever with nothing to show.
bool tn_timeline_rests(const TnTimeline *timeline);

// Where its playhead is, was or will be `lateness` seconds before the end of this frame.
double tn_timeline_time_at(const TnTimeline *timeline, double lateness);

// How long before the end of this frame its playhead came to a time.
double tn_timeline_lateness(const TnTimeline *timeline, double time);

// In a call or a clip's event, whether its playhead comes to a time only later in the frame.
bool tn_is_to_come(const TnTimeline *timeline, double time);

// One that has run to its end in this frame may not have at the moment of a call or an event.
bool tn_is_under_way(const TnTimeline *timeline);

// Puts it at the present moment, which may be in mid-frame, to go on from there. False when memory
// runs out.
bool tn_timeline_wake(TnTimeline *timeline);

// Call when a step that was passed may no longer be.
void tn_timeline_forget_skips(TnTimeline *timeline);

// Call before any tween moves in a frame, so that one that is replaced takes no last step.
void tn_timeline_reach_first_steps(TnTimeline *timeline);

// To the end of the frame, or to its next call, which it puts on the agenda.
void tn_timeline_advance(TnTimeline *timeline);

// Gives whether the timeline goes on from there, or has been redirected.
bool tn_timeline_make_call(TnTween *call);
