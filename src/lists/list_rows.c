#include "lists/list_rows.h"

#include "controls/toggle.h"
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
    tn_lists_of(controls)->binding = list;
    tn_controls_reconcile(controls);
    if (tn_part(controls, row)) {
        tn_send(controls->input, list, TN_EVENT_BIND_ITEM,
                &(TnEvent){.subject = row, .index = index});
        tn_controls_reconcile(controls);
    }
    if (tn_part(controls, row)) {
        tell_subtree(controls, tn_part(controls, row));
    }
    tn_lists_of(controls)->binding = TN_NO_NODE;
}

void tn_row_leave(TnControls *controls, TnNodeId id) {
    tn_input_let_go(controls->input, id);
    TnNode *row = tn_part(controls, id);
    TnListItem *item = row ? tn_list_item_of(row) : NULL;
    if (!item) {
        return;
    }
    item->left_index = -1;
    if (tn_plays_exit(row)) {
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

bool tn_row_is_rebinding(const TnControls *controls, const TnNode *node) {
    const TnNode *list = tn_part(controls, tn_lists_of(controls)->binding);
    return list ? tn_is_inside(node, list) : tn_row_is_dropped(node);
}

bool tn_group_spans_list(const TnControls *controls, const TnNode *group) {
    const TnUpdateList *all = &tn_lists_of(controls)->all;
    for (uint32_t index = 0; index < all->nodes.count; index++) {
        const TnNode *rows = tn_part(controls, all->nodes.items[index]);
        const TnRecycledList *list = rows ? tn_enabled(rows, TN_COMPONENT_RECYCLED_LIST) : NULL;
        const TnNode *template = list ? tn_part(controls, list->template) : NULL;
        if (template && !tn_is_inside(group, template) &&
            (group == rows || !tn_is_inside(group, rows)) &&
            (tn_holds_toggle_of(template, tn_id_of(group)) ||
             tn_holds_toggle_of(rows, tn_id_of(group)))) {
            return true;
        }
    }
    return false;
}
