#pragma once

#include "scrolling/scroll_motion.h"

// Moves it as the `scroll` event asks.
void tn_scroll_turn_wheel(TnScroll *scroll, const TnEvent *event);
