// Which properties of its parts a control writes.
#pragma once

#include "controls/controls.h"

typedef struct TnControlled {
    uint32_t channels; // a bit for each of the property's numbers
    const TnComponent *control;
} TnControlled;

// What a control above or beside the node writes of a property. All zeros for nothing.
TnControlled tn_controlled(const TnControls *controls, const TnNode *node, TnPropertyKey key);
