#pragma once

#include "graphics/graphic.h"

// Combines the layout sizes of the node's layoutElement, graphic and group. For a group that reads
// its members' layout sizes, those must be current.
TnAxisSizes tn_resolve_layout_sizes(TnGraphicContext *graphics, const TnNode *node, int axis);
