// The C interface: recycled lists.
#include "api/calls.h"
#include "lists/list_edits.h"
#include "lists/recycled_list.h"

// Gives the error that it has recorded, if the node is no list.
static TnError find_list(TnUI *ui, TnNodeId id, const char *subject, TnNode **node) {
    *node = tn_resolve(ui, id, subject);
    if (!*node) {
        return TN_ERROR_DESTROYED;
    }
    bool is_list = tn_component(*node, TN_COMPONENT_RECYCLED_LIST) != NULL;
    return is_list ? TN_OK : tn_report(ui, TN_ERROR_NO_COMPONENT, *node, subject);
}

static TnError splice(TnUI *ui, TnNodeId list, int32_t index, int32_t count, int sign,
                      const char *subject) {
    TnNode *node;
    TnError error = find_list(ui, list, subject, &node);
    if (error) {
        return error;
    }
    error = count < 0 ? TN_ERROR_OUT_OF_RANGE
                      : tn_list_splice(&ui->controls, node, index, sign * count);
    return tn_end_edit(ui, error, node, subject);
}

TnError tn_insert_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count) {
    return splice(ui, list, index, count, 1, __func__);
}

TnError tn_remove_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count) {
    return splice(ui, list, index, count, -1, __func__);
}

TnError tn_move_item(TnUI *ui, TnNodeId list, int32_t from, int32_t to) {
    TnNode *node;
    TnError error = find_list(ui, list, __func__, &node);
    return error
               ? error
               : tn_end_edit(ui, tn_list_move_item(&ui->controls, node, from, to), node, __func__);
}

TnError tn_refresh_items(TnUI *ui, TnNodeId list) {
    TnNode *node;
    TnError error = find_list(ui, list, __func__, &node);
    if (error) {
        return error;
    }
    tn_list_rebind(node);
    return tn_end_edit(ui, TN_OK, node, __func__);
}

TnError tn_scroll_to_item(TnUI *ui, TnNodeId list, int32_t index, double alignment) {
    TnNode *node;
    TnError error = find_list(ui, list, __func__, &node);
    if (error) {
        return error;
    }
    const TnRecycledList *items = tn_component(node, TN_COMPONENT_RECYCLED_LIST);
    if (index < 0 || index >= items->count || isinf(alignment)) {
        return tn_report(ui, TN_ERROR_OUT_OF_RANGE, node, __func__);
    }
    tn_list_scroll_to(node, index, alignment);
    return tn_end_edit(ui, TN_OK, node, __func__);
}

int32_t tn_item_index(TnUI *ui, TnNodeId node) {
    return tn_list_index_of(tn_resolve(ui, node, __func__));
}
