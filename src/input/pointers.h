// Mice, pens and fingers: presses, clicks, drags and the wheel.
#pragma once

#include "input/input.h"

// Each gives whether the UI used it.
bool tn_input_pointer(TnInput *input, TnPointerAction action, const TnPointerInput *at);
// `turn` has the pointer and the notches. Only a real wheel gives a `delta` too.
bool tn_input_wheel(TnInput *input, TnEvent turn);

// Runs each frame: the scene may change under a pointer that is at rest, and a press may be held.
void tn_input_advance(TnInput *input, double dt);

// Whether that has anything to do.
bool tn_input_may_be_stale(const TnInput *input);

// NULL if no pointer has that id.
TnPointer *tn_find_pointer(TnInput *input, int32_t id);

// Whether it is over a graphic, or is held down since it was.
bool tn_pointer_is_on_ui(const TnInput *input, const TnPointer *pointer);

// Whether the selection, or the target of a press, lies inside the node.
bool tn_input_holds(const TnInput *input, const TnNode *node);

// Has every pointer leave the subtree, cancels the presses on it, and clears a selection in it.
void tn_input_let_go(TnInput *input, TnNodeId subtree);

void tn_input_free(TnInput *input);
