#pragma once

#include "controls/controls.h"

// For TnReactor.open_scope.
TnNode *tn_open_scope(void *controls);

// An open scope that will give the selection back to a node of the subtree, and lies outside it.
TnFocusScope *tn_scope_returning_to(const TnControls *controls, const TnNode *subtree);

// The nearest focusScope from the node upwards, or else the stage. The node may be NULL.
const TnNode *tn_scope_of(const TnControls *controls, const TnNode *node);

// Sends `select` to the node that a closing scope has given the selection back to.
void tn_announce_return(TnControls *controls);
