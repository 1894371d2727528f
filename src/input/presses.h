// One button of one pointer, from down to up: a click, a drag or a hold.
#pragma once

#include "input/input.h"

void tn_press_begin(TnInput *input, TnPointer *pointer, TnPress *press);
void tn_press_move(TnInput *input, TnPointer *pointer, TnPress *press, const double delta[2]);
void tn_press_end(TnInput *input, TnPointer *pointer, TnPress *press, bool is_cancelled);

// Ends it with no click and no drop, though it stays the UI's until it lifts.
void tn_press_cancel(TnInput *input, TnPointer *pointer, TnPress *press);

// Whether it waits to become a long press or a drag by resting.
static inline bool tn_press_is_waiting(const TnPress *press) {
    return press->long_press_target.generation || press->hold_target.generation;
}

void tn_press_wait(TnInput *input, TnPointer *pointer, TnPress *press, double dt);

// Whether a pointer that has gone this far has left its place.
bool tn_has_strayed(const TnInput *input, double x, double y);
