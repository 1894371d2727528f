// Two pointers that press one handler of `pinch`. While it lasts, they neither click nor drag.
#pragma once

#include "input/input.h"

static inline bool tn_pinches(const TnInput *input, const TnPointer *pointer) {
    return TN_HAS_PINCH &&
           (input->pinch.fingers[0] == pointer || input->pinch.fingers[1] == pointer);
}

// Call when the pointer has been pressed.
void tn_pinch_try_begin(TnInput *input, TnPointer *pointer);
void tn_pinch_move(TnInput *input);

// The finger that stays may go on to drag.
void tn_pinch_end(TnInput *input, bool is_cancelled);

// All three phases, about one point. Gives whether a node took it.
bool tn_pinch_at_once(TnInput *input, double scale, const TnPointerInput *at);
