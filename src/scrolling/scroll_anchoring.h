// Keeps what is in view still while a layout group adds, removes or resizes what lies before it, as
// CSS scroll anchoring does. A recycled list has an anchor of its own.
#pragma once

#include "scrolling/scroll_motion.h"

// Call whenever the content has moved.
void tn_scroll_choose_anchors(TnScroll *scroll);

// Call whenever layout has run. True if it has moved the content.
bool tn_scroll_follow_anchor(const TnScene *scene, TnScroll *scroll);
