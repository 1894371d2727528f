#pragma once

#include "controls/module.h"

// The module's state.
typedef struct TnLists {
    TnUpdateList all;
    uint32_t revision; // of layout, when they last looked at it
    bool are_stale, is_updating;
    TnNodeId binding; // the list whose row is being bound
} TnLists;

static inline TnLists *tn_lists_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_LISTS);
}

// Gives nodes to the items that have come into view. Layout must be settled. It runs the user's
// code.
void tn_lists_update(TnControls *controls);

// Both act in the next frame. `alignment` is as for tn_offset_showing.
void tn_list_scroll_to(TnNode *node, int32_t item, double alignment);
void tn_list_rebind(TnNode *node);

// NULL unless the node is a row of a list.
TnListItem *tn_list_item_of(const TnNode *row);

// The index of the item that the node is in, or -1.
int32_t tn_list_index_of(const TnNode *node);
