// Keys go through a recycled list's items as if every one had a node.
#pragma once

#include "controls/controls.h"

// The ways of Tab, which follow the four of TnDirection.
enum {
    TN_BACKWARDS = TN_DOWNWARDS + 1,
    TN_FORWARDS
};

// Gives where the selection would go among the nodes that there are, or NULL.
typedef TnNode *TnStopSearch(TnControls *controls, int way);

// Searches, and scrolls a list on to the items that the search needs. It runs the user's code.
TnNode *tn_search_through_lists(TnControls *controls, TnStopSearch *search, int way);
