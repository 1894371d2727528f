// How a selectable's state shows: by tint, sprite or scale.
#pragma once

#include "controls/selectable.h"

// Starts a fade from the present look to that of the present state, even if they are the same.
void tn_transition_begin(TnControls *controls, TnNode *node);

void tn_transition_jump(TnControls *controls, TnNode *node);

// Whether its settings now ask for another look than the one it is heading for. Either way, the
// present look is put on the present target.
bool tn_transition_is_stale(TnControls *controls, TnNode *node);

// True while the fade has further to go.
bool tn_transition_step(TnControls *controls, TnNode *node, double dt);

void tn_transition_clear(TnControls *controls, TnNode *node, TnSelectable *selectable);

// Multiplies a graphic's alpha, apart from its tint. The node may be NULL or have no graphic.
void tn_fade_graphic(TnNode *node, float alpha);
