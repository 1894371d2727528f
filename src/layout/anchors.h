// The size and position of a node that no group places.
#pragma once

#include "layout/layout.h"
#include "scene/component.h"
#include "scene/position.h"

// Before its fitters act.
double tn_anchored_size(const TnLayout *layout, const TnNode *node, int axis);

// For a node that fills its parent, or that a control drives.
TnPair tn_overridden_position(const TnLayout *layout, const TnNode *node);
