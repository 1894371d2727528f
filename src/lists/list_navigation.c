#include "lists/list_navigation.h"

#include "lists/list_view.h"
#include "lists/recycled_list.h"

enum {
    // A list with no control in so many views is taken to have no more.
    MOST_VIEWS = 64
};

// NULL also from inside a popup of the row's, which keeps navigation to itself.
static const TnNode *row_of(const TnNode *node) {
    while (node && !tn_list_item_of(node)) {
        node = tn_has(node, TN_COMPONENT_FOCUS_SCOPE) ? NULL : node->parent;
    }
    return node;
}

static void show(TnControls *controls, TnNode *list, int32_t item, double alignment) {
    tn_list_scroll_to(list, item, alignment);
    tn_controls_reconcile(controls);
    tn_lists_update(controls);
}

// 1 towards later items, -1 towards earlier ones, and 0 across the list.
static int step_of(const TnListView *it, int way) {
    if (way >= TN_BACKWARDS) {
        return way == TN_FORWARDS ? 1 : -1;
    }
    bool is_onwards = way == TN_RIGHTWARDS || way == TN_DOWNWARDS;
    return (way >= TN_UPWARDS) != it->axis ? 0 : is_onwards ? 1 : -1;
}

// The first item of the row at the view's edge on that side, or -1 if the list ends there.
static int32_t item_at_edge(const TnListView *it, int step) {
    uint32_t row = it->state->rows ? tn_list_row_in_view(it, step > 0) + (uint32_t)step : 0;
    return step && row < it->state->rows ? (int32_t)(row * it->state->columns) : -1;
}

// Shows the item, and scrolls on from there until the search ends inside the list. The view then
// goes back, so that selecting what was found moves it no further than it must.
static TnNode *search_from(TnControls *controls, TnNode *content, int32_t item,
                           TnStopSearch *search, int way) {
    TnListView it;
    TnNodeId list = tn_id_of(content);
    if (!tn_list_open(controls, list, &it) || !it.state->rows) {
        return search(controls, way);
    }
    TnListAnchor place = tn_list_anchor_at(&it, tn_list_row_in_view(&it, 0));
    int step = step_of(&it, way);
    TnNode *found = NULL;
    for (int views = 0; item >= 0 && views < MOST_VIEWS; views++) {
        show(controls, content, item, views ? (double)(step < 0) : NAN);
        found = search(controls, way);
        if (!tn_list_open(controls, list, &it)) {
            return found;
        }
        item = found && tn_is_inside(found, content) ? -1 : item_at_edge(&it, step);
    }
    tn_list_hold(controls, &it, place, false);
    tn_lists_of(controls)->are_stale = true;
    return found;
}

TnNode *tn_search_through_lists(TnControls *controls, TnStopSearch *search, int way) {
    const TnNode *row = row_of(tn_part(controls, controls->input->selected));
    TnNodeId list = tn_id_of(row ? row->parent : NULL);
    TnNode *found =
        row ? search_from(controls, row->parent, tn_list_item_of(row)->index, search, way)
            : search(controls, way);
    // Tab enters a list at one of its ends.
    row = way >= TN_BACKWARDS ? row_of(found) : NULL;
    if (!row || tn_same_node(tn_id_of(row->parent), list)) {
        return found;
    }
    const TnRecycledList *entered = tn_component(row->parent, TN_COMPONENT_RECYCLED_LIST);
    return search_from(controls, row->parent, way == TN_FORWARDS ? 0 : entered->count - 1, search,
                       way);
}
