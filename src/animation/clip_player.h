// Joins a node's clips to the properties that they write, for `play` and for the animator.
#pragma once

#include "animation/clips.h"
#include "animation/hold.h"
#include "animation/tween.h"

// Those of the node's enabled `animations`, or NULL.
TnClips *tn_clips_of(const TnNode *node);

// Looks up the nodes that one of those clips names. If a curve has no target, the others still get
// theirs, and `*failed` is its index.
TnError tn_clip_bind(TnAnimation *animation, TnNode *node, const TnAnimationClip *clip,
                     uint32_t *failed);

// Looks again for a target that is missing, so that a node which takes its place is animated.
TnHold *tn_curve_rebind(TnNode *node, const TnAnimationClip *clip, uint32_t curve);

// The hold that a curve of a bound clip writes, or NULL.
TnHold *tn_curve_hold(const TnMotion *motion, uint32_t curve);

// The value of a curve that has a hold, at a place in its clip. While motion is reduced, a loop
// stands still, and any other move is at its end unless the time is negative.
double tn_curve_sample(const TnMotion *motion, const TnAnimationClip *clip, uint32_t curve,
                       double time, bool is_reversed);

// Whether a loop has no events, and moves nothing that can be seen.
bool tn_loop_rests(const TnNode *node, const TnClips *clips, const TnAnimationClip *clip);

// Shows the authored values of all that the node's clips have written.
void tn_clips_release(const TnNode *node);

// Adds a bound clip as a step. In a timeline of several steps, a loop plays once.
TnTween *tn_clip_insert(TnTimeline *timeline, TnNode *node, const TnAnimationClip *clip,
                        double delay);

void tn_clip_render(TnTween *tween, double elapsed, bool sends_events);

// Cancels the clips that `play` started, and shows the authored values.
void tn_clips_stop(TnNode *node);
