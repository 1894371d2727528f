// Layout's results for one node. The scene, and the node if it is inactive, must be settled.
#pragma once

#include "layout/layout.h"

// The bits of TnDriven. Needs no settled layout.
uint32_t tn_driven_properties(const TnNode *node);

// The authored values, with the driven ones replaced by those that uGUI would have written.
TnRectTransform tn_effective_rect(const TnNode *node);

// x and y of the bottom-left, top-left, top-right and bottom-right corner, on the display.
void tn_node_corners(const TnNode *node, double corners[8]);

TnRect tn_node_screen_rect(const TnNode *node);
