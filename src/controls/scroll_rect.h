#pragma once

#include "controls/controls.h"

// For TnReactor.route: passes a drag or wheel out to the view that scrolls along its main axis.
TnNode *tn_scroll_route(void *controls, TnNode *handler, const double delta[2], bool is_real);

// One frame of every scroll view. It may run the user's code.
void tn_scroll_advance(TnControls *controls, double dt);

// Brings scrollbars and viewports in line with layout, and settles that again.
void tn_scroll_follow_layout(TnControls *controls);
