// What every selectable shares: its five states, and how they show.
#pragma once

#include "controls/controls.h"

// The node's enabled component of that family, or NULL. The node may be NULL too.
TnSelectable *tn_selectable_of(const TnNode *node);

// The nearest node, from this one up, whose canvasGroup turns it off. NULL if none does.
const TnNode *tn_disabling_group(const TnNode *node);

// By its own flag and by the canvas groups above it.
bool tn_is_interactable(const TnNode *node);

// Whether it is a control that navigation may select.
bool tn_is_reachable(const TnNode *node);

// Whether it may be or hold a control, and does not hide it.
bool tn_shows_controls(const TnNode *node);

// Whether an event should make it act: it is interactable, and no other button than the left is
// used.
static inline bool tn_may_act(const TnNode *node, const TnEvent *event) {
    return event->pointer.button == 0 && tn_is_interactable(node);
}

TnSelectionState tn_selection_state(const TnNode *node);

uint32_t tn_selectable_events(const TnSelectable *selectable);
void tn_selectable_react(TnControls *controls, TnNode *node, const TnEvent *event);
void tn_selectable_reconcile(TnControls *controls, TnNode *node);
void tn_selectable_release(TnControls *controls, TnNode *node, TnSelectable *selectable);

// Shows the pressed state for the length of a fade.
void tn_selectable_flash(TnControls *controls, TnNode *node);

// Tells the control whose popup a part is in, if there is one. See TnSelectableState.owner.
void tn_choose_option(TnControls *controls, TnNodeId owner, int32_t option);

// One frame of the fades, and of each control's own animation.
void tn_selectables_animate(TnControls *controls, double dt);
