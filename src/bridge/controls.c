// The members of controls that are not properties.
#include "bridge/bridge.h"
#include "controls/selectable.h"
#include "dropdown/dropdown.h"
#include "lists/list_edits.h"
#include "lists/recycled_list.h"
#include "navigation/navigation.h"
#include "scrolling/scroll_motion.h"

#include <string.h>

// Leaves its tint in `numbers`.
TN_EXPORT(selectionState) TnSelectionState tn_bridge_selection_state(const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    for (int channel = 0; channel < 4; channel++) {
        tn_bridge.numbers[channel] = selectable ? selectable->state.look[channel] : 1;
    }
    return tn_selection_state(node);
}

TN_EXPORT(neighbour) TnNode *tn_bridge_neighbour(TnNode *node, TnDirection direction) {
    tn_ui_settle_for(tn_bridge.ui, node);
    return tn_find_neighbour(&tn_bridge.ui->controls, node, direction);
}

TN_EXPORT(showDropdown) TnError tn_bridge_show_dropdown(TnNode *node) {
    return tn_dropdown_show(&tn_bridge.ui->controls, node);
}

TN_EXPORT(hideDropdown) void tn_bridge_hide_dropdown(const TnNode *node) {
    tn_dropdown_choose(&tn_bridge.ui->controls, tn_id_of(node), -1);
}

TN_EXPORT(isExpanded) bool tn_bridge_is_expanded(const TnNode *node) {
    const TnDropdown *dropdown = tn_enabled(node, TN_COMPONENT_DROPDOWN);
    return dropdown && tn_part(&tn_bridge.ui->controls, dropdown->list);
}

// To the target if there is one, and otherwise to the offset.
TN_EXPORT(scrollTo)
void tn_bridge_scroll_to(TnNode *node, const TnNode *target, double x, double y, double alignment,
                         bool is_smooth) {
    TnControls *controls = &tn_bridge.ui->controls;
    TnScroll scroll;
    if (target) {
        tn_scroll_to_node(controls, node, target, alignment, is_smooth);
    } else if (tn_scroll_open(controls, node, &scroll)) {
        tn_scroll_to_offset(&scroll, (double[2]){x, y}, is_smooth);
        tn_scrolling_of(controls)->is_moving = true;
    }
}

TN_EXPORT(scrollToItem)
void tn_bridge_scroll_to_item(TnNode *node, int32_t item, double alignment) {
    tn_list_scroll_to(node, item, alignment);
}

TN_EXPORT(spliceItems) TnError tn_bridge_splice_items(TnNode *node, int32_t index, int32_t change) {
    return tn_list_splice(&tn_bridge.ui->controls, node, index, change);
}

TN_EXPORT(moveItem) TnError tn_bridge_move_item(TnNode *node, int32_t from, int32_t to) {
    return tn_list_move_item(&tn_bridge.ui->controls, node, from, to);
}

TN_EXPORT(rebind) void tn_bridge_rebind(TnNode *node) {
    tn_list_rebind(node);
}

TN_EXPORT(itemIndex) int32_t tn_bridge_item_index(const TnNode *node) {
    return tn_list_index_of(node);
}
