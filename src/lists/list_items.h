// The nodes that stand for those items of a recycled list that are in view.
#pragma once

#include "lists/list_view.h"

// Binds a node to each item that lacks one. It runs the user's code, and gives false if that or a
// failure means that this update must be given up.
bool tn_list_fill_window(TnControls *controls, TnListView *it);

// Moves the item's node to its place among the others, which is the order for Tab and for painting.
void tn_list_put_in_order(TnControls *controls, const TnListView *it, const TnListItem *item);

// A row is as long as its longest item. True if any has changed.
bool tn_list_measure_rows(TnControls *controls, TnListView *it);

// Spare nodes are made inactive.
void tn_list_place_items(TnControls *controls, const TnListView *it);
