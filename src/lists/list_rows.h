// How a recycled row's node takes up an item and lets go of it, so that nothing of one item shows
// in the next.
#pragma once

#include "controls/controls.h"

// Whether the player has hold of it, by a press or by the selection. It then keeps its item.
bool tn_row_is_held(const TnControls *controls, const TnNode *row);

// Its item has been taken out of the list. It runs none of the user's code.
void tn_row_drop(TnControls *controls, TnListItem *item);

// These two run the user's code.
void tn_row_bind(TnControls *controls, TnNodeId list, TnNodeId row, int32_t index);
void tn_row_leave(TnControls *controls, TnNodeId row);

// For TnRecycler.
bool tn_row_is_rebinding(const TnControls *controls, const TnNode *node);
bool tn_group_spans_list(const TnControls *controls, const TnNode *group);

// Whether the node lies in a row whose item has been removed.
bool tn_row_is_dropped(const TnNode *node);
