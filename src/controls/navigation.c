#include "controls/navigation.h"

#include "controls/nearest.h"
#include "controls/scroll_motion.h"
#include "controls/selectable.h"
#include "controls/selectable_walk.h"

static const TnNode *scope_of(const TnControls *controls, const TnNode *node) {
    while (node && !tn_has(node, TN_COMPONENT_FOCUS_SCOPE)) {
        node = node->parent;
    }
    return node ? node : &controls->scene->stage;
}

TnNode *tn_find_neighbour(TnControls *controls, TnNode *node, TnDirection direction) {
    const TnSelectable *it = tn_selectable_of(node);
    TnNavigationMode mode = it ? it->navigation_mode : TN_NAVIGATION_MODE_NONE;
    if (mode == TN_NAVIGATION_MODE_EXPLICIT) {
        const TnNodeId links[] = {it->navigation_select_on_left, it->navigation_select_on_right,
                                  it->navigation_select_on_up, it->navigation_select_on_down};
        TnNode *linked = tn_part(controls, links[direction]);
        return tn_selectable_of(linked) && tn_is_active_in_hierarchy(linked) ? linked : NULL;
    }
    bool is_its_axis = mode == (direction <= TN_RIGHTWARDS ? TN_NAVIGATION_MODE_HORIZONTAL
                                                           : TN_NAVIGATION_MODE_VERTICAL);
    if (!is_its_axis && mode != TN_NAVIGATION_MODE_AUTOMATIC) {
        return NULL;
    }
    return tn_nearest_selectable(scope_of(controls, node), node, direction,
                                 is_its_axis && it->navigation_wrap_around);
}

void tn_focus(TnControls *controls, TnNodeId id) {
    tn_input_select(controls->input, id);
    TnNode *node = tn_part(controls, controls->input->selected);
    for (TnNode *view = node ? node->parent : NULL; view; view = view->parent) {
        tn_scroll_to_node(controls, view, node, NAN, false);
    }
}

void tn_move_from(TnControls *controls, TnNode *node, TnDirection direction) {
    const TnControlClass *control = tn_control_classes[tn_selectable_of(node)->component.type];
    if (control->takes_move && tn_is_interactable(node) &&
        control->takes_move(controls, node, direction)) {
        return;
    }
    const TnNode *next = tn_find_neighbour(controls, node, direction);
    if (next) {
        tn_focus(controls, tn_id_of(next));
    }
}

static bool take(void *found, TnNode *node) {
    *(TnNode **)found = node;
    return true;
}

static TnNode *next_in(const TnNode *scope, const TnNode *start, bool backwards) {
    TnNode *next = NULL;
    tn_walk_selectables(&(TnSelectableWalk){backwards, take, NULL, &next}, scope, start);
    return next;
}

bool tn_tab(TnControls *controls, bool backwards) {
    const TnNode *current = tn_key_target(controls->input), *scope = scope_of(controls, current);
    bool is_trapped = scope->parent;
    const TnNode *next = next_in(scope, tn_selectable_of(current) ? current : NULL, backwards);
    if (!next && is_trapped) {
        next = next_in(scope, NULL, backwards);
        next = next ? next : tn_part(controls, controls->input->selected);
    }
    controls->input->shows_focus = true;
    tn_focus(controls, tn_id_of(next));
    return next || is_trapped;
}

TnNode *tn_first_selectable(const TnNode *scope) {
    return next_in(scope, NULL, false);
}
