// Recycled lists.
#include "api/calls.h"
#include "lists/list_edits.h"
#include "lists/recycled_list.h"

static TN_INLINE TnError report_edit(TnUI *ui, TnError error, const TnNode *node,
                                     const char *subject) {
    if (!TN_FOR_JAVASCRIPT && error == TN_ERROR_OUT_OF_RANGE) {
        tn_word_error(ui, error, node, subject,
                      "was given an index or a count that is negative or past recycledList.count");
        return error;
    }
    return tn_report(ui, error, node, subject);
}

static TN_INLINE TnError splice(TnUI *ui, TnNodeId list, int32_t index, int32_t count, int sign,
                                const char *subject) {
    TnNode *node;
    TnError error = tn_open_node(ui, list, TN_COMPONENT_RECYCLED_LIST, subject, &node);
    if (!error) {
        tn_open_call(ui);
        error = count < 0 ? TN_ERROR_OUT_OF_RANGE
                          : tn_list_splice(&ui->controls, node, index, sign * count);
        report_edit(ui, error, node, subject);
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(insertItems)
TnError tn_insert_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count) {
    return splice(ui, list, index, count, 1, __func__);
}

TN_BIND(removeItems)
TnError tn_remove_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count) {
    return splice(ui, list, index, count, -1, __func__);
}

TN_BIND(moveItem)
TnError tn_move_item(TnUI *ui, TnNodeId list, int32_t from, int32_t to) {
    TnNode *node;
    TnError error = tn_open_node(ui, list, TN_COMPONENT_RECYCLED_LIST, __func__, &node);
    if (!error) {
        tn_open_call(ui);
        error = report_edit(ui, tn_list_move_item(&ui->controls, node, from, to), node, __func__);
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(rebind)
TnError tn_refresh_items(TnUI *ui, TnNodeId list) {
    TnNode *node;
    TnError error = tn_open_node(ui, list, TN_COMPONENT_RECYCLED_LIST, __func__, &node);
    if (error) {
        return error;
    }
    tn_list_rebind(node);
    return tn_finish_edit(ui, TN_OK, node, __func__);
}

TN_BIND(scrollToItem)
TnError tn_scroll_to_item(TnUI *ui, TnNodeId list, int32_t index, double alignment) {
    TnNode *node;
    TnError error = tn_open_node(ui, list, TN_COMPONENT_RECYCLED_LIST, __func__, &node);
    if (error) {
        return error;
    }
    const TnRecycledList *items = tn_component(node, TN_COMPONENT_RECYCLED_LIST);
    if (!TN_FOR_JAVASCRIPT && (index < 0 || index >= items->count)) {
        return report_edit(ui, TN_ERROR_OUT_OF_RANGE, node, __func__);
    }
    if (tn_check_range(ui, !isinf(alignment), node, "the alignment")) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    tn_list_scroll_to(node, index, alignment);
    return tn_finish_edit(ui, TN_OK, node, __func__);
}

TN_BIND(itemIndex)
int32_t tn_item_index(TnUI *ui, TnNodeId node) {
    return tn_list_index_of(tn_resolve(ui, node, __func__));
}
