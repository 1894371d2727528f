// When the selected control is destroyed, hidden or disabled, a neighbour takes its place, so that
// keys and gamepads have somewhere to go on from.
#pragma once

#include "controls/controls.h"

// The selected node is being hidden or disabled.
void tn_selection_note_loss(TnControls *controls, const TnNode *selected);

// A subtree is about to go, perhaps with the selection or with the node that a dialog returns to.
void tn_selection_note_removal(TnControls *controls, const TnNode *subtree);

// Selects the neighbour, and gives whether it did. It runs the user's code. After a click, or
// out of view, the neighbour waits until a direction is pressed, which `is_move` says.
bool tn_selection_recover(TnControls *controls, bool is_move);
