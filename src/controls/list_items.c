#include "controls/list_items.h"

#include "controls/row_changes.h"
#include "input/pointers.h"
#include "scene/clone.h"
#include "scene/extras.h"

#include <stdlib.h>

enum {
    MOST_ITEMS = 20000
};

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
        state->items.items[state->items.count++] = (TnListItem){.index = -1};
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
    tn_row_undo_changes(controls, item, tn_part(controls, it->list->template));
    item->index = index;
    // The hierarchy keeps the items' order, for Tab and for painting.
    tn_render_hide(controls->render, node);
    tn_scene_move(controls->scene, node, it->scroll.content, goes_first ? 0 : TN_LAST);
    tn_put_number(node, TN_NODE_ACTIVE, true);
    place(it, node, index);
    return announce(controls, it, *item);
}

bool tn_list_fill_window(TnControls *controls, TnListView *it) {
    Window window = window_of(it);
    bool *has_node = calloc((size_t)(window.end - window.first) + 1, sizeof(bool));
    if (!has_node) {
        tn_controls_fail(controls, it->scroll.content, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    int32_t first_kept = retire(controls, it, window, has_node);
    bool is_open = true, rebinds = it->state->must_rebind;
    TnNodeId id = tn_id_of(it->scroll.content);
    it->state->must_rebind = false;
    for (uint32_t index = 0; rebinds && is_open && index < it->state->items.count; index++) {
        TnListItem item = it->state->items.items[index];
        is_open = item.index < 0 || announce(controls, it, item);
    }
    if (!is_open && tn_list_open(controls, id, it)) {
        it->state->must_rebind = true; // the next update starts again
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

bool tn_list_measure_rows(TnControls *controls, TnListView *it) {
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

void tn_list_place_items(TnControls *controls, const TnListView *it) {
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
