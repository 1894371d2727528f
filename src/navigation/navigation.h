// Moving the selection by direction and by Tab.
#pragma once

#include "controls/module.h"

// The module's state.
typedef struct TnNavigation {
    TnUpdateList scopes;     // the open ones
    uint32_t scope_openings; // numbers each, so that the latest is known
    TnNodeId focus_ring;
} TnNavigation;

static inline TnNavigation *tn_navigation_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_NAVIGATION);
}

// Where a move from the selectable would take the selection, or NULL. Layout must be settled.
TnNode *tn_find_neighbour(TnControls *controls, TnNode *node, TnDirection direction);

// Selects the node, and scrolls it into view.
void tn_focus(TnControls *controls, TnNodeId node);

// Goes on in the order of the hierarchy. Past the end it clears the selection and gives false, so
// that focus can leave the UI; inside a focusScope it starts again.
bool tn_tab(TnControls *controls, bool backwards);

// The first that Tab could reach inside `scope`, or NULL.
TnNode *tn_first_selectable(const TnNode *scope);
