// A recycled list shows many items with the same few nodes. This is how the controls in those nodes
// allow for that. src/lists provides it, from when the first list is made.
#pragma once

#include "controls/controls.h"

// The ways in which Tab searches. They follow the four values of TnDirection.
enum {
    TN_BACKWARDS = TN_DOWNWARDS + 1,
    TN_FORWARDS
};

// Gives where the selection would go among the nodes that there are, or NULL.
typedef TnNode *TnStopSearch(TnControls *controls, int way);

struct TnRecycler {
    void (*note_change)(TnControls *controls, const TnNode *node, TnPropertyKey key);
    bool (*is_rebinding)(const TnControls *controls, const TnNode *node);
    // Whether items of a list are among a toggle group's toggles.
    bool (*spans_list)(const TnControls *controls, const TnNode *group);
    // Searches as if every item had a node, by scrolling on to those that the search needs. It runs
    // the user's code.
    TnNode *(*search)(TnControls *controls, TnStopSearch *search, int way);
};

// The player or an animation has changed a property. In a list's row, that is meant for one item,
// and is undone before the row shows another.
static inline void tn_note_change(TnControls *controls, const TnNode *node, TnPropertyKey key) {
    if (controls->recycler) {
        controls->recycler->note_change(controls, node, key);
    }
}

// Whether a change of the control's value is only its row coming to show another item.
static inline bool tn_is_rebinding(const TnControls *controls, const TnNode *node) {
    return controls->recycler && controls->recycler->is_rebinding(controls, node);
}
