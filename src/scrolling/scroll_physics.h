#pragma once

#include "scrolling/scroll_motion.h"

// One frame of inertia, springing back or gliding to a goal. Gives the correction that the
// scrollbars should show, and whether there is more to come.
bool tn_scroll_step(TnScroll *scroll, double dt, double correction[2]);

// Chooses where a view that snaps comes to rest, given how fast its content is going.
void tn_scroll_snap(TnScroll *scroll, const double velocity[2]);

// Keeps a paging view on its page as the size of a page changes.
void tn_scroll_keep_page(TnScroll *scroll);
