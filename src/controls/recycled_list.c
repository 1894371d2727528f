#include "controls/recycled_list.h"

#include "controls/list_view.h"
#include "input/pointers.h"
#include "scene/clone.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#include <stdlib.h>

enum {
    // Measuring rows moves the others, which brings more into view. This bounds that in one frame.
    MOST_ROUNDS = 16,
    MOST_ITEMS = 20000,
};

static TnRecycledList *list_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_RECYCLED_LIST);
}

static void place(const TnListView *it, TnNode *node, int32_t index) {
    int along = it->axis, across = !along;
    double columns = it->state->columns, column = (uint32_t)index % it->state->columns;
    column = across == TN_X && !it->list->right_to_left ? column : columns - 1 - column;
    double spacing = it->list->spacing, pivot = node->authored.pivot[along];
    double lead = tn_list_row_start(it, (uint32_t)index / it->state->columns) +
                  node->size[along] * (along == TN_X ? pivot : 1 - pivot);
    TnAnchoring drive = TN_UNDRIVEN;
    drive.anchor_min[along] = drive.anchor_max[along] = along == TN_Y;
    drive.anchored_position[along] = along == TN_X ? lead : -lead;
    drive.anchor_min[across] = column / columns;
    drive.anchor_max[across] = (column + 1) / columns;
    drive.size_delta[across] = -spacing * (columns - 1) / columns;
    drive.anchored_position[across] =
        spacing * column / columns + drive.size_delta[across] * node->authored.pivot[across];
    tn_drive(node, &drive);
}

typedef struct Window {
    int32_t first, end;
} Window;

// Navigation can only reach an item that has a node, so it holds a row more at each end.
static Window window_of(const TnListView *it) {
    if (!it->state->rows) {
        return (Window){0};
    }
    double columns = it->state->columns;
    double first = tn_max(tn_list_row_in_view(it, 0) - 1.0, 0) * columns;
    double end = tn_min((tn_list_row_in_view(it, 1) + 2.0) * columns, it->list->count);
    return (Window){(int32_t)first, (int32_t)tn_min(end, first + MOST_ITEMS)};
}

static bool is_in(Window window, int32_t index) {
    return index >= window.first && index < window.end;
}

// Frees the nodes outside the window, but for those that the player has hold of. Marks the items
// of the window that have a node, and gives the first of them.
static int32_t retire(const TnControls *controls, TnListView *it, Window window, bool *has_node) {
    int32_t first_kept = window.end;
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        TnListItem *item = &it->state->items.items[index];
        const TnNode *node = tn_part(controls, item->node);
        if (node && is_in(window, item->index)) {
            has_node[item->index - window.first] = true;
            first_kept = item->index < first_kept ? item->index : first_kept;
        } else if (!node || item->index >= it->list->count ||
                   !tn_input_holds(controls->input, node)) {
            item->index = -1;
        }
    }
    return first_kept;
}

static TnError spare_item(TnControls *controls, TnListView *it, uint32_t *search,
                          TnListItem **found) {
    TnListState *state = it->state;
    while (*search < state->items.count && state->items.items[*search].index >= 0) {
        ++*search;
    }
    if (*search >= state->items.count) {
        *search = state->items.count;
        if (!TN_RESERVE(state->items, *search + 1)) {
            return TN_ERROR_OUT_OF_MEMORY;
        }
        state->items.items[state->items.count++] = (TnListItem){TN_NO_NODE, -1};
    }
    *found = &state->items.items[*search];
    const TnNode *template = tn_part(controls, it->list->template);
    if (tn_part(controls, (*found)->node)) {
        return TN_OK;
    }
    TnNode *copy = NULL;
    TnError error = template ? tn_scene_clone(controls->scene, template, it->scroll.content, &copy)
                             : TN_ERROR_NO_TEMPLATE;
    if (error) {
        tn_controls_destroy_node(controls, copy);
        return error;
    }
    copy->traits |= TN_INTERNAL;
    (*found)->node = tn_id_of(copy);
    return TN_OK;
}

// False if a listener has changed the list so that this update must be given up.
static bool announce(TnControls *controls, TnListView *it, TnListItem item) {
    TnNodeId id = tn_id_of(it->scroll.content);
    tn_controls_reconcile(controls);
    if (tn_part(controls, item.node)) {
        tn_send(controls->input, id, TN_EVENT_BIND_ITEM,
                &(TnEvent){.subject = item.node, .index = item.index});
    }
    return tn_list_open(controls, id, it) && !it->state->is_stale;
}

static bool bind(TnControls *controls, TnListView *it, uint32_t *search, int32_t index,
                 bool goes_first) {
    TnListItem *item;
    TnError error = spare_item(controls, it, search, &item);
    if (error) {
        tn_controls_fail(controls, it->scroll.content, error);
        return false;
    }
    TnNode *node = tn_part(controls, item->node);
    item->index = index;
    // The hierarchy keeps the items' order, for Tab and for painting.
    tn_render_hide(controls->render, node);
    tn_scene_move(controls->scene, node, it->scroll.content, goes_first ? 0 : TN_LAST);
    tn_put_number(node, TN_NODE_ACTIVE, true);
    place(it, node, index);
    return announce(controls, it, *item);
}

static bool fill_window(TnControls *controls, TnListView *it) {
    Window window = window_of(it);
    bool *has_node = calloc((size_t)(window.end - window.first) + 1, sizeof(bool));
    if (!has_node) {
        return false;
    }
    int32_t first_kept = retire(controls, it, window, has_node);
    bool is_open = true, rebinds = it->state->must_rebind;
    it->state->must_rebind = false;
    for (uint32_t index = 0; rebinds && is_open && index < it->state->items.count; index++) {
        TnListItem item = it->state->items.items[index];
        is_open = item.index < 0 || announce(controls, it, item);
    }
    uint32_t search = 0;
    first_kept = first_kept == window.end ? window.first : first_kept;
    for (int32_t index = first_kept - 1; is_open && index >= window.first; index--) {
        is_open = bind(controls, it, &search, index, true);
    }
    for (int32_t index = first_kept; is_open && index < window.end; index++) {
        is_open = has_node[index - window.first] || bind(controls, it, &search, index, false);
    }
    free(has_node);
    return is_open;
}

static TnNode *bound_node(const TnControls *controls, const TnListView *it,
                          const TnListItem *item) {
    return item->index >= 0 && item->index < it->list->count ? tn_part(controls, item->node) : NULL;
}

// A row is as long as its longest item. True if any has changed.
static bool measure_rows(TnControls *controls, TnListView *it) {
    TnListState *state = it->state;
    Window window = window_of(it);
    uint32_t first = (uint32_t)window.first / state->columns;
    double *lengths =
        calloc((uint32_t)(window.end - window.first) / state->columns + 1, sizeof(double));
    bool has_changed = false;
    for (int pass = 0; lengths && pass < 2; pass++) {
        for (uint32_t index = 0; index < state->items.count; index++) {
            const TnListItem *item = &state->items.items[index];
            const TnNode *node = bound_node(controls, it, item);
            uint32_t row = (uint32_t)item->index / state->columns;
            if (!node || !is_in(window, item->index)) {
                continue;
            }
            lengths[row - first] =
                tn_clamp(node->size[it->axis], tn_max(lengths[row - first], 1), 1e9);
            has_changed |= pass && tn_row_set_length(state, row, lengths[row - first]);
        }
    }
    free(lengths);
    return has_changed;
}

static void place_items(TnControls *controls, const TnListView *it) {
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        const TnListItem *item = &it->state->items.items[index];
        TnNode *node = tn_part(controls, item->node);
        if (bound_node(controls, it, item)) {
            place(it, node, item->index);
        } else if (node) {
            tn_put_number(node, TN_NODE_ACTIVE, false);
        }
    }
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
        tn_list_hold(controls, &it, anchor);
        if (!fill_window(controls, &it) || !tn_list_open(controls, id, &it)) {
            return true;
        }
        has_changed = measure_rows(controls, &it);
        place_items(controls, &it);
    }
    tn_list_hold(controls, &it, anchor);
    tn_list_note_rest(&it);
    controls->lists_are_stale |= has_changed;
    return true;
}

void tn_lists_update(TnControls *controls) {
    if (controls->lists_are_stale || controls->list_revision != controls->layout->revision) {
        controls->lists_are_stale = false;
        tn_call_roster(controls, TN_LISTS, update, 0);
        controls->list_revision = controls->layout->revision;
    }
}

static void release(TnControls *controls, TnNode *node) {
    TnListState *state = &list_of(node)->state;
    for (uint32_t index = 0; index < state->items.count; index++) {
        tn_destroy_part(controls, node, state->items.items[index].node);
    }
    if (state->surplus) {
        tn_drive(node, &TN_UNDRIVEN);
    }
    free(state->items.items);
    free(state->surplus);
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

static void reconcile(TnControls *controls, TnNode *node) {
    TnRecycledList *list = list_of(node);
    TnListState *state = &list->state;
    if (state->columns != (uint32_t)list->columns || state->item_size != list->item_size ||
        state->is_horizontal != list->horizontal ||
        !tn_same_node(state->template_id, list->template)) {
        int32_t first = first_in_view(controls, node);
        release(controls, node);
        state->has_wanted_item = state->has_been_placed = first > 0;
        state->wanted_item = first;
        state->columns = (uint32_t)list->columns;
        state->item_size = list->item_size;
        state->is_horizontal = list->horizontal;
        state->template_id = list->template;
        state->is_stale = true;
    }
    uint32_t rows = ((uint32_t)list->count + state->columns - 1) / state->columns;
    state->is_stale |= list->count < state->count;
    state->count = list->count;
    if (!tn_rows_resize(state, rows)) {
        list->count = (int32_t)(state->rows * state->columns);
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
    }
    TnListView it;
    if (tn_list_open(controls, tn_id_of(node), &it)) {
        tn_list_fit_count(controls, &it);
    }
    controls->lists_are_stale = true;
    tn_enlist(controls, TN_LISTS, node);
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

int32_t tn_list_index_of(const TnNode *node) {
    for (; node->parent; node = node->parent) {
        const TnRecycledList *list = tn_enabled(node->parent, TN_COMPONENT_RECYCLED_LIST);
        for (uint32_t index = 0; list && index < list->state.items.count; index++) {
            if (tn_same_node(list->state.items.items[index].node, tn_id_of(node))) {
                return list->state.items.items[index].index;
            }
        }
    }
    return -1;
}
