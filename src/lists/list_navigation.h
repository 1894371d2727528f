// Keys go through a recycled list's items as if every one had a node.
#pragma once

#include "controls/recycler.h"

// For TnRecycler.search.
TnNode *tn_search_through_lists(TnControls *controls, TnStopSearch *search, int way);
