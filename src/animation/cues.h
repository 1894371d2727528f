// What a playing clip sets off: its events, and switches, which are the keys that start other
// animation. Each is noted with its moment in the frame, so that what follows can begin right then.
#pragma once

#include "animation/clips.h"
#include "animation/motion.h"

// The stretch of a clip that has just been played, in seconds since the clip began.
typedef struct TnStretch {
    double from, to;
    double lag;  // how long before the end of the frame it came to `to`
    double pace; // the clip's seconds in one of the UI's; infinite for a jump
    bool is_reversed;
    const void *player; // as in TnCue
} TnStretch;

// Queues the events after `from` and up to `to`.
void tn_queue_events(const TnNode *node, const TnAnimationClip *clip, const TnStretch *stretch);

// Takes back the player's events from the last `lag` seconds of the frame.
void tn_recall_events(TnAnimation *animation, const void *player, double lag);

// Those that change in the stretch. All of them do in one that begins before the clip.
void tn_note_switches(const TnNode *node, const TnAnimationClip *clip, const TnStretch *stretch);

// Starts what the switches have turned on. It may run the user's code.
void tn_follow_switches(TnAnimation *animation);

void tn_send_event(const TnAnimation *animation, const TnCue *cue);

// Those that are due at the present moment. A listener may cause more, which are sent too.
void tn_send_events(TnAnimation *animation);

// How much of this frame is left for what begins to play on the node now.
double tn_lag_at(const TnAnimation *animation, const TnNode *node);
