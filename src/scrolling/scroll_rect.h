#pragma once

#include "scrolling/scroll_motion.h"

// Moves it as the `scroll` event asks.
void tn_scroll_turn_wheel(TnScroll *scroll, const TnEvent *event);

// One frame of every scroll view. It may run the user's code.
void tn_scroll_advance(TnControls *controls, double dt);

// Brings scrollbars and viewports in line with layout, and settles that again.
void tn_scroll_follow_layout(TnControls *controls);
