#include "lists/list_rows.h"

#include "input/pointers.h"
#include "lists/recycled_list.h"
#include "lists/row_changes.h"
#include "navigation/focus_scope.h"
#include "navigation/lost_selection.h"

bool tn_row_is_held(const TnControls *controls, const TnNode *row) {
    return tn_input_holds(controls->input, row) || tn_scope_returning_to(controls, row);
}

void tn_row_drop(TnControls *controls, TnListItem *item) {
    TnNode *row = tn_part(controls, item->node);
    item->left_index = item->index;
    item->index = -1;
    if (row) {
        tn_selection_note_removal(controls, row);
        tn_put_number(row, TN_NODE_ACTIVE, false);
    }
}

static void tell_subtree(TnControls *controls, TnNode *node) {
    TnNodeId id = tn_id_of(node);
    if (tn_handles(controls->input, node, TN_EVENT_BIT(TN_EVENT_ITEM_BOUND))) {
        tn_send(controls->input, id, TN_EVENT_ITEM_BOUND, NULL);
    }
    // The rows of an inner list have items of their own.
    if (!tn_part(controls, id) || tn_has(node, TN_COMPONENT_RECYCLED_LIST)) {
        return;
    }
    for (TnNode *child = tn_first_child_of(node); child;) {
        TnNodeId next = tn_id_of(child->next);
        tell_subtree(controls, child);
        child = tn_part(controls, next);
        child = child && tn_same_node(tn_id_of(child->parent), id) ? child : NULL;
    }
}

void tn_row_bind(TnControls *controls, TnNodeId list, TnNodeId row, int32_t index) {
    controls->binding_list = list;
    tn_controls_reconcile(controls);
    if (tn_part(controls, row)) {
        tn_send(controls->input, list, TN_EVENT_BIND_ITEM,
                &(TnEvent){.subject = row, .index = index});
        tn_controls_reconcile(controls);
    }
    if (tn_part(controls, row)) {
        tell_subtree(controls, tn_part(controls, row));
    }
    controls->binding_list = TN_NO_NODE;
}

void tn_row_leave(TnControls *controls, TnNodeId id) {
    tn_input_let_go(controls->input, id);
    TnNode *row = tn_part(controls, id);
    TnListItem *item = row ? tn_list_item_of(row) : NULL;
    if (!item) {
        return;
    }
    item->left_index = -1;
    if (row->extras && row->extras->is_exiting) {
        tn_controls_destroy_node(controls, row);
        return;
    }
    const TnRecycledList *list = tn_component(row->parent, TN_COMPONENT_RECYCLED_LIST);
    tn_row_undo_changes(controls, item, tn_part(controls, list->template));
    // That ends its fades and closes what it has open.
    tn_put_number(row, TN_NODE_ACTIVE, false);
    tn_controls_reconcile(controls);
}

bool tn_row_is_dropped(const TnNode *node) {
    for (; node; node = node->parent) {
        const TnListItem *item = tn_list_item_of(node);
        if (item && item->index < 0) {
            return true;
        }
    }
    return false;
}

bool tn_row_is_changing(const TnControls *controls, const TnNode *node) {
    const TnNode *list = tn_part(controls, controls->binding_list);
    return list ? tn_is_inside(node, list)
                : controls->update_lists[TN_LISTS].count && tn_row_is_dropped(node);
}
