// Putting items into a recycled list and taking them out. The rows in view stay where they are, and
// every other item keeps its node.
#pragma once

#include "controls/controls.h"

// Inserts items before `index`, or for a negative `change` removes them from there.
TnError tn_list_splice(TnControls *controls, TnNode *node, int32_t index, int32_t change);

// `to` is the index that the item then has.
TnError tn_list_move_item(TnControls *controls, TnNode *node, int32_t from, int32_t to);

// Acts on a new `count`, which adds or removes items at the end.
void tn_list_fit_count(TnControls *controls, TnNode *node);
