// startReached and endReached, by which an endless view asks for more.
#pragma once

#include "scrolling/scroll_motion.h"

// Whether either is due.
bool tn_scroll_nears_end(const TnControls *controls, const TnScroll *scroll);

// Sends those that are due. It runs the user's code.
void tn_scroll_report_ends(TnControls *controls, TnNodeId view);
