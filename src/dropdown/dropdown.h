#pragma once

#include "controls/controls.h"

TnError tn_dropdown_show(TnControls *controls, TnNode *node);

// Closes the list, and takes the option unless it is -1. Does nothing if that is no open dropdown.
void tn_dropdown_choose(TnControls *controls, TnNodeId dropdown, int32_t option);

// The text of the chosen option, or an empty one.
const char *tn_dropdown_chosen(const TnDropdown *dropdown);
