// Automatic navigation: which selectable lies nearest in a direction.
#pragma once

#include "scene/node.h"
#include "tenter.h"

// Among those below `scope`, or NULL. With none ahead, `wraps` asks for the furthest behind. Layout
// must be settled.
TnNode *tn_nearest_selectable(const TnNode *scope, const TnNode *source, TnDirection direction,
                              bool wraps);
