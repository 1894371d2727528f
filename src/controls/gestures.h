// Which of several nested controls a drag or a wheel is meant for. See TnReactor.
#pragma once

#include "controls/controls.h"

TnNode *tn_route_gesture(void *controls, TnNode *handler, const double towards[2],
                         TnGesture gesture);

// Not for a finger on a slider in a view that scrolls across it: that may yet be a swipe.
bool tn_drags_at_once(const TnNode *node, bool is_touch);
