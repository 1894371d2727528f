// Toggle and ToggleGroup.
#pragma once

#include "controls/controls.h"

// Whether the node or a descendant is a toggle of the group.
bool tn_holds_toggle_of(const TnNode *node, TnNodeId group);
