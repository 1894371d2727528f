// The running state of one animator.
#pragma once

#include "animation/clip_player.h"
#include "animation/controller.h"

enum {
    TN_MOST_FADES = 4 // states that one layer blends at once
};

// A state that is playing.
typedef struct TnVisit {
    const TnAnimationClip *clip; // NULL for none
    uint32_t state;
    double elapsed;    // in the clip's seconds, and never wrapped
    double sent_until; // events up to then have been sent
    double age, fade;  // it has faded in once `age` reaches `fade`
    bool is_atomic;
} TnVisit;

typedef struct TnLayerState {
    TnVisit visits[TN_MOST_FADES]; // the present state comes last
    uint32_t count;
} TnLayerState;

// A trigger stays set until the end of the frame, so that each layer can use it once.
typedef struct TnTriggerUse {
    bool by_layer, by_any;
} TnTriggerUse;

typedef struct TnMachine {
    TnController *controller;
    TnClips *clips; // that the visits point into
    double *parameters;
    TnTriggerUse *uses; // one for each parameter
    double lag;         // how much of this frame it has yet to run, once it `is_late`
    double speed;       // at which it ran to the end of the frame; 0 if it came to rest
    bool is_running;
    bool is_late;      // it was started or changed after its turn in the frame
    bool has_reported; // a failure is reported once for each start
    int8_t selection_state;
    TnLayerState layers[];
} TnMachine;

static inline const TnState *tn_state_of(const TnMachine *machine, const TnVisit *visit) {
    return &machine->controller->states.items[visit->state];
}

// Writes the blend of every layer's states.
void tn_machine_pose(const TnMachine *machine, TnNode *node);

// Drops the layer's oldest state. What only it animated stays, or goes back to the authored value.
void tn_machine_drop_visit(const TnMachine *machine, const TnNode *node, TnLayerState *layer);
