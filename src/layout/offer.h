#pragma once

#include "graphics/graphic.h"

// Combines the offers of the node's layoutElement, graphic and group. For a group that reads its
// members' offers, those must be current.
TnOffer tn_resolve_offer(TnGraphicContext *graphics, const TnNode *node, int axis);
