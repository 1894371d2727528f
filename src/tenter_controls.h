// Part of tenter.h: what controls do that is not a property. Each call needs its component on the
// node, and may run listeners.
#pragma once

typedef enum TnSelectionState {
    TN_STATE_NORMAL,
    TN_STATE_HIGHLIGHTED,
    TN_STATE_PRESSED,
    TN_STATE_SELECTED,
    TN_STATE_DISABLED,
} TnSelectionState;

// These three serve any node, and count one with no enabled selectable as disabled.
TnSelectionState tn_get_selection_state(TnUI *ui, TnNodeId node);
// What the transition multiplies the target graphic by, at this moment.
TnError tn_get_tint(TnUI *ui, TnNodeId node, double tint[4]);
// Where a move in that direction would take the selection, or TN_NO_NODE.
TnNodeId tn_find_selectable(TnUI *ui, TnNodeId node, TnDirection direction);

TnError tn_show_dropdown(TnUI *ui, TnNodeId dropdown);
TnError tn_hide_dropdown(TnUI *ui, TnNodeId dropdown);
bool tn_is_expanded(TnUI *ui, TnNodeId dropdown);

// To a scrollOffset. `is_smooth` glides there. To stop it coasting, set the view's velocity to 0.
TnError tn_scroll_to(TnUI *ui, TnNodeId view, double x, double y, bool is_smooth);
// Shows a node of the content. `alignment` is 0 for the view's start, 1 for its end, and NAN for
// the least move.
TnError tn_scroll_into_view(TnUI *ui, TnNodeId view, TnNodeId node, double alignment,
                            bool is_smooth);

// For a node with a recycledList. The first three keep the rows in view where they are.
TnError tn_insert_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count);
TnError tn_remove_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count);
TnError tn_move_item(TnUI *ui, TnNodeId list, int32_t from, int32_t to);
// These two act in the next frame. `alignment` is as above.
TnError tn_refresh_items(TnUI *ui, TnNodeId list);
TnError tn_scroll_to_item(TnUI *ui, TnNodeId list, int32_t index, double alignment);
// The item that the node is part of, or -1.
int32_t tn_item_index(TnUI *ui, TnNodeId node);

// The inputField that takes what is typed, or TN_NO_NODE.
TnNodeId tn_edited_field(TnUI *ui);
// Starts editing, with all of the text selected. In a submit listener, it goes on editing.
TnError tn_activate_field(TnUI *ui, TnNodeId field);
// Ends editing, and so sends endEdit.
TnError tn_deactivate_field(TnUI *ui, TnNodeId field);

// In code points. A place past the end of the text stands for its end.
typedef struct TnTextSelection {
    uint32_t anchor; // the end that stays
    uint32_t caret;
} TnTextSelection;

TnError tn_get_field_selection(TnUI *ui, TnNodeId field, TnTextSelection *selection);
TnError tn_set_field_selection(TnUI *ui, TnNodeId field, const TnTextSelection *selection);
