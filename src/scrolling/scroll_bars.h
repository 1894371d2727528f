// A scroll view's effect on its scrollbars and its viewport. None of it runs the user's code.
#pragma once

#include "scrolling/scroll_motion.h"

// Shows the bars that are needed, and has the viewport make room for them. `scroll` stays current.
void tn_scroll_fit_bars(TnControls *controls, TnScroll *scroll);

// Sets the bars' values and sizes, if the view or the content has moved since they were last set.
void tn_scroll_refresh_bars(TnControls *controls, TnScroll *scroll, const double correction[2]);
