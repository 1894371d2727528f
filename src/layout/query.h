// Layout's results for one node. The scene, and the node if it is inactive, must be settled.
#pragma once

#include "layout/layout.h"

// The component that decides a part of the node's RectTransform, or NULL. Neither this nor the next
// needs a settled layout.
const void *tn_driver_of(const TnNode *node, TnDriven part);

// The bits of TnDriven.
uint32_t tn_driven_properties(const TnNode *node);

// The same, with what its group will decide once an inactive node is active.
uint32_t tn_driven_while_active(const TnNode *node);

// The authored values, with the driven ones replaced by those that uGUI would have written.
TnRectTransform tn_effective_rect(const TnNode *node);

// x and y of the bottom-left, top-left, top-right and bottom-right corner, on the display.
void tn_node_corners(const TnNode *node, double corners[8]);

TnRect tn_node_screen_rect(const TnNode *node);
