#include "controls/navigation.h"
#include "scene/dirty.h"

static bool holds_selection(const TnControls *controls, const TnNode *node) {
    const TnNode *selected = tn_part(controls, controls->input->selected);
    return selected && tn_is_inside(selected, node);
}

// No event may be sent from here, so the node that is selected again learns it as it is reconciled.
static void release(TnControls *controls, TnNode *node) {
    TnFocusScope *scope = tn_component(node, TN_COMPONENT_FOCUS_SCOPE);
    TnNode *before = tn_part(controls, scope->before),
           *now = tn_part(controls, controls->input->selected);
    if (scope->is_open && before && (!now || tn_is_inside(now, node))) {
        controls->input->selected = scope->before;
        tn_mark(before, TN_DIRTY_CONTROLS);
        if (now) {
            tn_mark(now, TN_DIRTY_CONTROLS);
        }
    }
    scope->is_open = false;
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnFocusScope *scope = tn_component(node, TN_COMPONENT_FOCUS_SCOPE);
    if (!tn_is_active_in_hierarchy(node)) {
        release(controls, node);
    } else if (!scope->is_open) {
        scope->is_open = true;
        scope->before = holds_selection(controls, node) ? TN_NO_NODE : controls->input->selected;
        if (!holds_selection(controls, node)) {
            const TnNode *first = tn_first_selectable(node);
            tn_focus(controls, tn_id_of(first ? first : node));
        }
    }
}

const TnControlClass tn_focus_scope_class = {.reconcile = reconcile, .release = release};
