// Which properties of its parts a control writes.
#pragma once

#include "controls/controls.h"

// A bit for each of the property's numbers that a control above or beside the node writes.
uint32_t tn_controlled_channels(const TnControls *controls, const TnNode *node, TnPropertyKey key);
