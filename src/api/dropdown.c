#include "dropdown/dropdown.h"

#include "api/calls.h"

TN_BIND(showDropdown)
TnError tn_show_dropdown(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_DROPDOWN, __func__, &node);
    if (!error) {
        tn_open_call(ui);
        // It runs listeners only once it has succeeded, so after an error the node is still there.
        error = tn_report(ui, tn_dropdown_show(&ui->controls, node), node, "dropdown");
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(hideDropdown)
TnError tn_hide_dropdown(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_DROPDOWN, __func__, &node);
    if (!error) {
        tn_open_call(ui);
        tn_dropdown_choose(&ui->controls, tn_id_of(node), -1);
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(isExpanded)
bool tn_is_expanded(TnUI *ui, TnNodeId id) {
    TnNode *node;
    if (tn_read_node(ui, id, TN_COMPONENT_DROPDOWN, __func__, &node)) {
        return false;
    }
    const TnDropdown *dropdown = tn_enabled(node, TN_COMPONENT_DROPDOWN);
    return dropdown && tn_part(&ui->controls, dropdown->list);
}
