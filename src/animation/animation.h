// Everything that moves by itself. Values are functions of time, so that any frame rate, a seek
// and a reversal all agree.
#pragma once

#include "controls/module.h"

// Sixty sixtieths must make a second.
#define TN_INSTANT 1e-9

typedef struct TnDueEvent {
    TnNodeId node;
    int32_t id;
} TnDueEvent;

// The state of the tweens module, which the other modules that animate build on.
typedef struct TnAnimation {
    TnControls *controls;
    TN_ARRAY(struct { TnTimeline *timeline; }) timelines; // that have not ended, oldest first
    TN_ARRAY(struct { struct TnHold *hold; }) blended;    // scratch, for one animator
    TN_ARRAY(TnDueEvent) events; // sent once every value is written, or before a timeline's call
    uint32_t events_sent;

    uint32_t frame;
    double dt;       // of the frame that is being advanced; otherwise 0
    double lag;      // inside a timeline's call: how much of that frame is still to come
    uint32_t serial; // numbers blends and layout transitions
    bool is_moving;  // some timeline is playing, or has yet to be retired
    bool has_new_timelines;

    // Words a failure of a clip's curve, or of an animator's state. NULL in a C program.
    void (*report)(const TnNode *node, TnError error, uint32_t index);
} TnAnimation;

static inline TnAnimation *tn_animation_of(TnControls *controls) {
    return tn_use_module(controls, TN_MODULE_TWEENS);
}

// Sends the clips' events that are due. A listener may cause more, which are sent too.
void tn_send_clip_events(TnAnimation *animation);

void tn_animation_reduce(TnAnimation *animation, bool is_reduced);

// Whether the node's components may play by themselves.
bool tn_may_animate(const TnNode *node);

// Whether the property is to jump, since it moves the node and motion is reduced.
bool tn_is_stilled(const TnAnimation *animation, TnPropertyKey key);

void tn_animation_fail(TnAnimation *animation, const TnNode *node, TnError error, uint32_t index);
