#include "lists/recycled_list.h"

#include "lists/list_edits.h"
#include "lists/list_items.h"
#include "lists/list_navigation.h"
#include "lists/list_rows.h"
#include "lists/row_changes.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#include <stdlib.h>

enum {
    // Measuring rows moves the others, which brings more into view. This bounds that in one frame.
    MOST_ROUNDS = 16,
};

static TnRecycledList *list_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_RECYCLED_LIST);
}

static bool update(TnControls *controls, TnNode *node, double dt) {
    (void)dt;
    TnListView it;
    TnNodeId id = tn_id_of(node);
    if (!tn_is_active_in_hierarchy(node) || !tn_list_open(controls, id, &it)) {
        return tn_has(node, TN_COMPONENT_RECYCLED_LIST);
    }
    TnListAnchor anchor = tn_list_choose_anchor(&it);
    bool jumps_to_end =
        anchor.kind == TN_AT_END &&
        tn_scroll_travel(&it.scroll, it.axis) - tn_scroll_offset(&it.scroll, it.axis) >= 1;
    if (anchor.kind == TN_AT_ITEM || jumps_to_end) {
        it.scroll.state->velocity[it.axis] = 0;
        it.scroll.state->has_goal = false;
    }
    it.state->has_wanted_item = it.state->is_stale = false;
    bool has_changed = true;
    for (int round = 0; has_changed && round < MOST_ROUNDS; round++) {
        tn_list_hold(controls, &it, anchor, true);
        if (!tn_list_fill_window(controls, &it) || !tn_list_open(controls, id, &it)) {
            return true;
        }
        has_changed = tn_list_measure_rows(controls, &it);
        tn_list_place_items(controls, &it);
    }
    tn_list_hold(controls, &it, anchor, true);
    tn_list_note_rest(&it);
    tn_lists_of(controls)->are_stale |= has_changed;
    return true;
}

void tn_lists_update(TnControls *controls) {
    TnLists *lists = tn_lists_of(controls);
    if (!lists->is_updating &&
        (lists->are_stale || lists->revision != controls->layout->revision)) {
        lists->is_updating = true;
        lists->are_stale = false;
        tn_update_each(controls, &lists->all, update, 0);
        lists->revision = controls->layout->revision;
        lists->is_updating = false;
    }
}

static bool needs_frame(const TnControls *controls) {
    return tn_lists_of(controls)->are_stale;
}

// A listener that edits a list has it updated again, so that no frame shows a gap.
static bool follow_layout(TnControls *controls) {
    tn_lists_update(controls);
    return needs_frame(controls);
}

const TnModule tn_lists_module = {
    .state_size = sizeof(TnLists),
    .follow_layout = follow_layout,
    .needs_frame = needs_frame,
};

static const TnRecycler recycler = {
    .note_change = tn_row_note_change,
    .is_rebinding = tn_row_is_rebinding,
    .spans_list = tn_group_spans_list,
    .search = tn_search_through_lists,
};

static void release(TnControls *controls, TnNode *node) {
    TnListState *state = &list_of(node)->state;
    for (uint32_t index = 0; index < state->items.count; index++) {
        tn_destroy_part(controls, node, state->items.items[index].node);
        free(state->items.items[index].changes.items);
    }
    if (state->columns) {
        tn_drive(node, &TN_UNDRIVEN, NULL);
    }
    free(state->items.items);
    free(state->measured.items);
    *state = (TnListState){0};
}

// 0 also for a list that should simply start afresh.
static int32_t first_in_view(TnControls *controls, const TnNode *node) {
    TnListView it;
    if (!tn_list_open(controls, tn_id_of(node), &it) || !it.state->rows ||
        (it.list->stick_to_bottom && it.state->was_at_end)) {
        return 0;
    }
    return (int32_t)(tn_list_row_in_view(&it, 0) * it.state->columns);
}

// The rows are worked out afresh. Items keep their nodes, unless the template or axis is new.
static void start_over(TnControls *controls, TnNode *node) {
    TnRecycledList *list = list_of(node);
    TnListState *state = &list->state;
    const int32_t first = first_in_view(controls, node);
    if (state->columns && state->is_horizontal == list->horizontal &&
        tn_same_node(state->template_id, list->template)) {
        tn_list_fit_count(controls, node);
        free(state->measured.items);
    } else {
        release(controls, node);
    }
    *state = (TnListState){
        .items = state->items,
        .columns = (uint32_t)list->columns,
        .item_size = list->item_size,
        .is_horizontal = list->horizontal,
        .template_id = list->template,
        .wanted_item = first,
        .is_stale = true,
        .must_rebind = true,
        .has_wanted_item = first > 0,
        .has_been_placed = first > 0,
    };
}

static void reconcile(TnControls *controls, TnNode *node) {
    const TnRecycledList *list = list_of(node);
    const TnListState *state = &list->state;
    if (state->columns != (uint32_t)list->columns || state->item_size != list->item_size ||
        state->is_horizontal != list->horizontal ||
        !tn_same_node(state->template_id, list->template)) {
        start_over(controls, node);
    }
    tn_list_fit_count(controls, node);
    TnLists *lists = tn_use_module(controls, TN_MODULE_LISTS);
    lists->are_stale = true;
    controls->recycler = &recycler;
    tn_add_to_update_list(controls, &lists->all, node);
}

const TnControlClass tn_recycled_list_class = {.reconcile = reconcile, .release = release};

void tn_list_scroll_to(TnNode *node, int32_t item, double alignment) {
    TnListState *state = &list_of(node)->state;
    state->has_wanted_item = true;
    state->wanted_item = item;
    state->wanted_alignment = alignment;
    tn_mark(node, TN_DIRTY_CONTROL);
}

void tn_list_rebind(TnNode *node) {
    list_of(node)->state.must_rebind = true;
    tn_mark(node, TN_DIRTY_CONTROL);
}

TnListItem *tn_list_item_of(const TnNode *row) {
    const TnRecycledList *list =
        row->parent ? tn_enabled(row->parent, TN_COMPONENT_RECYCLED_LIST) : NULL;
    for (uint32_t index = 0; list && index < list->state.items.count; index++) {
        if (tn_same_node(list->state.items.items[index].node, tn_id_of(row))) {
            return &list->state.items.items[index];
        }
    }
    return NULL;
}

int32_t tn_list_index_of(const TnNode *node) {
    for (; node; node = node->parent) {
        const TnListItem *item = tn_list_item_of(node);
        if (item) {
            return item->index >= 0 ? item->index : item->left_index;
        }
    }
    return -1;
}
