// Which of several nested controls a drag or a wheel is meant for. See TnReactor.
#pragma once

#include "controls/controls.h"

TnNode *tn_route_gesture(void *controls, TnNode *handler, const double towards[2],
                         TnGesture gesture);

// From the node outwards, the nearest view that can move that way, or else one at its end, or NULL.
TnNode *tn_view_with_room(TnControls *controls, TnNode *from, int axis, double towards);

// Stops the views that are coasting or being dragged with the node in them, and gives the
// innermost, or NULL.
TnNode *tn_catch_fling(void *controls, TnNode *hit);

// Not for a finger on a slider in a view that scrolls across it: that may yet be a swipe.
bool tn_drags_at_once(const TnNode *node, bool is_touch);
