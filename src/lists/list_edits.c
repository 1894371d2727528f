#include "lists/list_edits.h"

#include "lists/list_items.h"
#include "lists/list_rows.h"
#include "scene/dirty.h"

static TnRecycledList *list_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_RECYCLED_LIST);
}

// An item that is removed gives way to the one after it.
static int32_t spliced(int32_t item, int32_t index, int32_t change) {
    return item < index ? item : (int32_t)tn_max(item + change, index);
}

// The first row in view that remains holds still.
static TnListAnchor anchor_for_splice(const TnListView *it, int32_t index, int32_t change) {
    const TnListState *state = it->state;
    if (!state->rows) {
        return (TnListAnchor){TN_AT_ROW, .row = 0};
    }
    int32_t first = (int32_t)(tn_list_row_in_view(it, 0) * state->columns);
    first = first >= index && first < index - change ? index - change : first;
    uint32_t row = (uint32_t)first / state->columns;
    TnListAnchor anchor = tn_list_anchor_at(it, row);
    anchor.row = (uint32_t)spliced(first, index, change) / state->columns;
    anchor.overshoots &= change >= 0 || anchor.inset < 0;
    if (row > tn_list_row_in_view(it, 1)) {
        anchor = (TnListAnchor){TN_AT_ROW, .row = anchor.row};
    }
    return anchor;
}

static void splice(TnControls *controls, TnNode *node, int32_t index, int32_t change) {
    TnListView it;
    TnListState *state = &list_of(node)->state;
    bool is_open = tn_list_open(controls, tn_id_of(node), &it);
    TnListAnchor anchor = is_open ? anchor_for_splice(&it, index, change) : (TnListAnchor){0};
    for (uint32_t at = 0; index < state->count && at < state->items.count; at++) {
        TnListItem *item = &state->items.items[at];
        if (item->index >= index && item->index < index - change) {
            tn_row_drop(controls, item);
        } else {
            item->index = spliced(item->index, index, change);
        }
    }
    if (index < state->count) {
        state->wanted_item = spliced(state->wanted_item, index, change);
        state->is_stale = true;
    }
    state->count += change;
    uint32_t rows = ((uint32_t)state->count + state->columns - 1) / state->columns;
    tn_rows_splice(state, ((uint32_t)index + state->columns - 1) / state->columns,
                   (int32_t)(rows - state->rows));
    if (is_open) {
        tn_list_hold(controls, &it, anchor, it.list->stick_to_bottom);
    }
}

void tn_list_fit_count(TnControls *controls, TnNode *node) {
    const TnRecycledList *list = list_of(node);
    splice(controls, node, (int32_t)tn_min(list->count, list->state.count),
           list->count - list->state.count);
}

// False for a list that is disabled or has yet to be reconciled, and so has only its count.
static bool is_current(const TnRecycledList *list) {
    return list->state.columns && list->state.count == list->count;
}

TnError tn_list_splice(TnControls *controls, TnNode *node, int32_t index, int32_t change) {
    const TnRecycledList *list = list_of(node);
    if (index < 0 || index > list->count || change < index - list->count) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    bool has_rows = is_current(list);
    TnError error = tn_property_set_numbers(node, TN_RECYCLED_LIST_COUNT,
                                            (double[1]){(double)list->count + change});
    if (!error && has_rows) {
        splice(controls, node, index, change);
    }
    return error;
}

static int32_t moved(int32_t item, int32_t from, int32_t to) {
    return item == from ? to : spliced(spliced(item, from, -1), to, 1);
}

TnError tn_list_move_item(TnControls *controls, TnNode *node, int32_t from, int32_t to) {
    const TnRecycledList *list = list_of(node);
    if (from < 0 || from >= list->count || to < 0 || to >= list->count) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    TnListView it;
    if (!is_current(list) || !tn_list_open(controls, tn_id_of(node), &it)) {
        return TN_OK;
    }
    TnListState *state = it.state;
    int32_t top = (int32_t)tn_list_row_in_view(&it, 0), end = (int32_t)tn_list_row_in_view(&it, 1);
    TnListAnchor anchor = tn_list_anchor_at(&it, 0);
    if (state->columns == 1) {
        // Rows that trade places in or beside the view leave it alone.
        if (tn_min(from, to) < top - 1 || tn_max(from, to) > end + 1) {
            anchor = tn_list_anchor_at(&it, (uint32_t)top);
            anchor.row =
                (uint32_t)(from == top && to > top ? top : moved(top + (from == top), from, to));
        }
        double length = tn_list_row_start(&it, from + 1) - tn_list_row_start(&it, from);
        tn_rows_splice(state, from, -1);
        tn_rows_splice(state, to, 1);
        tn_row_set_length(state, to, length - list->spacing);
    }
    const TnListItem *carried = NULL;
    for (uint32_t at = 0; at < state->items.count; at++) {
        TnListItem *item = &state->items.items[at];
        carried = item->index == from ? item : carried;
        item->index = moved(item->index, from, to);
    }
    if (carried) {
        tn_list_put_in_order(controls, &it, carried);
    }
    state->wanted_item = moved(state->wanted_item, from, to);
    state->is_stale = true;
    tn_list_hold(controls, &it, anchor, false);
    tn_mark(node, TN_DIRTY_CONTROL);
    return TN_OK;
}
