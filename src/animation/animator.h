// A state machine over a node's clips. Transitions fire at their own moments within a frame.
#pragma once

#include "animation/machine.h"

// The node's machine, made on demand. NULL if it has no controller, or memory runs out.
TnMachine *tn_machine_of(TnNode *node);

// The node must have a machine, and the indices must be in range.
void tn_animator_put(TnControls *controls, TnNode *node, uint32_t parameter, double value);
void tn_animator_go_to(TnControls *controls, TnNode *node, uint32_t state, double fade);
uint32_t tn_machine_state(const TnMachine *machine, uint32_t layer);

// Runs those that are late to the end of the frame, and gives whether there were any. Without
// `may_run`, they lose that time instead.
bool tn_animators_catch_up(TnControls *controls, bool may_run);
