// Properties that move to a value over time.
#pragma once

#include "controls/controls.h"

typedef struct TnTweens {
    TnControls *controls;
    TN_ARRAY(struct { struct TnTween *tween; }) running;
    bool has_waiting; // some have yet to start
} TnTweens;

TnError tn_tweens_add(TnTweens *tweens, TnNode *node, const TnTweenDesc *desc);

// The properties stay as they are.
void tn_tweens_cancel(TnNode *node, uint32_t tag);

// Whether a tween writes the property, or is waiting to.
bool tn_is_animated(const TnNode *node, TnPropertyKey key);

// A tween ends here once its node is destroyed or its component removed.
void tn_tweens_advance(TnTweens *tweens, double dt);

void tn_tweens_free(TnTweens *tweens);
