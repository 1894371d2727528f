#include "navigation/navigation.h"

#include "controls/recycler.h"
#include "controls/selectable.h"
#include "navigation/focus_ring.h"
#include "navigation/focus_scope.h"
#include "navigation/keys.h"
#include "navigation/lost_selection.h"
#include "navigation/nearest.h"
#include "navigation/selectable_walk.h"
#include "scrolling/scroll_motion.h"

static bool searches(const TnSelectable *it, TnDirection direction) {
    TnNavigationMode along =
        direction <= TN_RIGHTWARDS ? TN_NAVIGATION_MODE_HORIZONTAL : TN_NAVIGATION_MODE_VERTICAL;
    return it &&
           (it->navigation_mode == TN_NAVIGATION_MODE_AUTOMATIC || it->navigation_mode == along);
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
    if (!searches(it, direction)) {
        return NULL;
    }
    return tn_nearest_selectable(tn_scope_of(controls, node), node, direction,
                                 mode != TN_NAVIGATION_MODE_AUTOMATIC &&
                                     it->navigation_wrap_around);
}

void tn_focus(TnControls *controls, TnNodeId id) {
    controls->input->selected_by_pointer = false;
    controls->input->pressed = controls->input->lost.parent = TN_NO_NODE;
    tn_input_select(controls->input, id);
    TnNode *node = tn_part(controls, controls->input->selected);
    for (TnNode *view = node ? node->parent : NULL; view; view = view->parent) {
        tn_scroll_to_node(controls, view, node, NAN, false);
    }
    tn_layout_settle(controls->layout, controls->scene); // so that its place is known if it goes
}

static TnNode *neighbour_of_selection(TnControls *controls, int direction) {
    TnNode *node = tn_part(controls, controls->input->selected);
    tn_layout_settle(controls->layout, controls->scene);
    return node ? tn_find_neighbour(controls, node, (TnDirection)direction) : NULL;
}

static TnNode *search_stops(TnControls *controls, TnStopSearch *search, int way) {
    return controls->recycler ? controls->recycler->search(controls, search, way)
                              : search(controls, way);
}

static bool takes_move(TnControls *controls, TnNode *node, TnDirection direction) {
    const TnSelectable *it = tn_selectable_of(node);
    const TnControlClass *control = tn_control_classes[it->component.type];
    if (!control->takes_move || !tn_is_interactable(node)) {
        return false;
    }
    bool has_link = it->navigation_mode != TN_NAVIGATION_MODE_AUTOMATIC &&
                    tn_find_neighbour(controls, node, direction);
    return control->takes_move(controls, node, direction, has_link);
}

static void move_selection(TnControls *controls, TnNode *node, TnDirection direction) {
    if (takes_move(controls, node, direction)) {
        return;
    }
    const TnNode *next = searches(tn_selectable_of(node), direction)
                             ? search_stops(controls, neighbour_of_selection, (int)direction)
                             : tn_find_neighbour(controls, node, direction);
    if (next) {
        tn_focus(controls, tn_id_of(next));
    } else {
        tn_scroll_by_line(controls, direction);
    }
}

static bool take(void *found, TnNode *node) {
    *(TnNode **)found = node;
    return true;
}

static TnNode *next_in(const TnNode *scope, const TnNode *start, bool backwards) {
    TnNode *next = NULL;
    tn_walk_selectables(&(TnSelectableWalk){backwards, take, NULL, &next, .visits_views = true},
                        scope, start);
    return next;
}

static TnNode *next_stop(TnControls *controls, int way) {
    const TnNode *current = tn_key_target(controls->input), *scope = tn_scope_of(controls, current);
    bool is_stop =
        tn_selectable_of(current) || (current && tn_has(current, TN_COMPONENT_SCROLL_RECT));
    tn_layout_settle(controls->layout, controls->scene);
    TnNode *next = next_in(scope, is_stop ? current : NULL, way == TN_BACKWARDS);
    return next || !scope->parent ? next : next_in(scope, NULL, way == TN_BACKWARDS);
}

bool tn_tab(TnControls *controls, bool backwards) {
    controls->input->shows_focus = true;
    tn_selection_recover(controls, false);
    if (tn_selection_recover(controls, true)) {
        return true;
    }
    const TnNode *next = search_stops(controls, next_stop, backwards ? TN_BACKWARDS : TN_FORWARDS);
    bool is_trapped = tn_scope_of(controls, tn_key_target(controls->input))->parent;
    tn_focus(controls, next || !is_trapped ? tn_id_of(next) : controls->input->selected);
    return next || is_trapped;
}

TnNode *tn_first_selectable(const TnNode *scope) {
    TnNode *first = NULL;
    tn_walk_selectables(&(TnSelectableWalk){.visit = take, .context = &first}, scope, NULL);
    return first;
}

// Any node can be selected, with or without a control, so this module is always in use.
static void init(TnControls *controls) {
    controls->input->reactor.open_scope = tn_open_scope;
    tn_use_module(controls, TN_MODULE_NAVIGATION);
}

static bool follow_layout(TnControls *controls) {
    return controls->input->lost.parent.generation && tn_selection_recover(controls, false);
}

static void after_layout(TnControls *controls, double dt) {
    (void)dt;
    if (controls->input->shows_focus || tn_navigation_of(controls)->focus_ring.generation) {
        tn_focus_ring_update(controls);
    }
}

const TnModule tn_navigation_module = {
    .state_size = sizeof(TnNavigation),
    .init = init,
    .follow_layout = follow_layout,
    .after_layout = after_layout,
    .reconciled = tn_announce_return,
    .move_selection = move_selection,
    .lose_selection = tn_selection_note_loss,
    .remove_subtree = tn_selection_note_removal,
};
