// Layout puts a group's members in their places at once. Each is then shifted back to where it
// was, and that shift dies away.
#pragma once

#include "animation/motion.h"

// Fixes the node where it is, apart from layout, input and saving, until the timeline ends and
// destroys it.
TnError tn_begin_exit(TnTimeline *timeline, TnNode *node);
