// Selectables and scroll views.
#include "api/calls.h"
#include "controls/selectable.h"
#include "navigation/navigation.h"
#include "scrolling/scroll_motion.h"

TN_BIND(selectionState)
TnSelectionState tn_get_selection_state(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node) ? TN_STATE_DISABLED
                                                                    : tn_selection_state(node);
}

TN_BIND(getTint)
TnError tn_get_tint(TnUI *ui, TnNodeId id, double tint[4]) {
    TnNode *node;
    TnError error = tn_is_given(ui, tint, "the place for the result")
                        ? tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    const TnSelectable *selectable = tn_selectable_of(node);
    for (int channel = 0; channel < 4; channel++) {
        tint[channel] = selectable ? selectable->state.look[channel] : 1;
    }
    return TN_OK;
}

TN_BIND(neighbour)
TnNodeId tn_find_selectable(TnUI *ui, TnNodeId id, TnDirection direction) {
    TnNode *node;
    if (!tn_is_below(ui, direction, TN_DOWNWARDS + 1, "the direction") ||
        tn_begin_query(ui, id, TN_COMPONENT_NODE, ui, __func__, &node)) {
        return TN_NO_NODE;
    }
    TnNodeId found = tn_expose(tn_find_neighbour(&ui->controls, node, direction));
    tn_end_query(ui);
    return found;
}

TN_BIND(scrollTo)
TnError tn_scroll_to(TnUI *ui, TnNodeId id, double x, double y, bool is_smooth) {
    TnNode *view;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_SCROLL_RECT, __func__, &view);
    error = error ? error : tn_check_range(ui, isfinite(x + y), view, "the offset");
    if (error) {
        return error;
    }
    TnScroll scroll;
    tn_open_call(ui);
    if (tn_scroll_open(&ui->controls, view, &scroll)) {
        tn_scroll_to_offset(&scroll, (double[2]){x, y}, is_smooth);
        tn_scrolling_of(&ui->controls)->is_moving = true;
    }
    tn_close_call(ui);
    return TN_OK;
}

TN_BIND(scrollIntoView)
TnError tn_scroll_into_view(TnUI *ui, TnNodeId view_id, TnNodeId id, double alignment,
                            bool is_smooth) {
    TnNode *view, *node;
    TnError error = tn_open_node(ui, view_id, TN_COMPONENT_SCROLL_RECT, __func__, &view);
    error = error ? error : tn_read_node(ui, id, TN_COMPONENT_NODE, "the node to show", &node);
    error = error ? error : tn_check_range(ui, !isinf(alignment), view, "the alignment");
    if (!error) {
        tn_open_call(ui);
        tn_scroll_to_node(&ui->controls, view, node, alignment, is_smooth);
        tn_close_call(ui);
    }
    return error;
}
