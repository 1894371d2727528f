// Everything that moves by itself. Values are functions of time, so that any frame rate, a seek
// and a reversal all agree.
#pragma once

#include "animation/agenda.h"
#include "controls/module.h"

typedef TN_ARRAY(struct { TnTimeline *timeline; }) TnTimelines;

// The state of the tweens module, which the other modules that animate build on.
typedef struct TnAnimation {
    TnControls *controls;
    TnTimelines timelines; // that have not ended, oldest first
    TnTimelines late;      // that were started or redirected in mid-frame, and have the rest to run
    TN_ARRAY(struct { struct TnHold *hold; }) blended; // scratch, for one animator
    TnAgenda agenda;
    uint32_t depth;        // for the cues that are added now
    uint32_t switch_round; // how many times the switches of clips have been followed
    bool has_switches;     // that have yet to be

    uint32_t frame;
    double dt;           // of the frame that is being advanced; otherwise 0
    double lag;          // inside a call or a clip's event: how much of that frame is still to come
    TnTimeline *running; // through that frame, until the user's code redirects it
    double goal;         // of its playhead
    bool is_catching_up; // animators run after tweens and clips, and must not write over them
    uint32_t serial;     // numbers timelines, events, blends and layout transitions
    bool is_moving;      // some timeline is playing, or has yet to be retired
    bool has_new_timelines, has_ended_timelines;

    // Words a failure of a clip's curve, or of an animator's state. NULL in a C program.
    void (*report)(const TnNode *node, TnError error, uint32_t index);
} TnAnimation;

static inline TnAnimation *tn_animation_of(TnControls *controls) {
    return tn_use_module(controls, TN_MODULE_TWEENS);
}

void tn_animation_reduce(TnAnimation *animation, bool is_reduced);

// Whether the node's components may play by themselves.
bool tn_may_animate(const TnNode *node);

// Whether the property is to jump, since it moves the node and motion is reduced.
bool tn_is_stilled(const TnAnimation *animation, TnPropertyKey key);

void tn_animation_fail(TnAnimation *animation, const TnNode *node, TnError error, uint32_t index);
