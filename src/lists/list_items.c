#include "lists/list_items.h"

#include "lists/list_rows.h"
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
    tn_drive(node, &drive, it->list);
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
    return (Window){(int32_t)first, (int32_t)tn_clamp(end, first, first + MOST_ITEMS)};
}

static bool is_in(Window window, int32_t index) {
    return index >= window.first && index < window.end;
}

// Frees the nodes outside the window, but for those that the player has hold of. False if a
// listener has changed the list so that this update must be given up.
static bool retire(TnControls *controls, TnListView *it, Window window) {
    TnNodeId id = tn_id_of(it->scroll.content);
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        TnListItem *item = &it->state->items.items[index];
        const TnNode *node = tn_part(controls, item->node);
        if (item->index >= 0 &&
            !(node && (is_in(window, item->index) || tn_row_is_held(controls, node)))) {
            item->left_index = item->index;
            item->index = -1;
        }
        if (!node) {
            item->left_index = -1;
        } else if (item->left_index >= 0) {
            tn_row_leave(controls, item->node);
            if (!tn_list_open(controls, id, it) || it->state->is_stale) {
                return false;
            }
        }
    }
    return true;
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
        state->items.items[state->items.count++] = (TnListItem){.index = -1, .left_index = -1};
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

static bool announce(TnControls *controls, TnListView *it, const TnListItem *item) {
    TnNodeId id = tn_id_of(it->scroll.content);
    tn_row_bind(controls, id, item->node, item->index);
    return tn_list_open(controls, id, it) && !it->state->is_stale;
}

static void put_after(TnControls *controls, const TnListView *it, TnNode *node,
                      const TnNode *before) {
    TnNode *content = it->scroll.content;
    tn_render_hide(controls->render, node);
    tn_scene_move(controls->scene, node, content, TN_LAST);
    tn_scene_move(controls->scene, node, content,
                  before && before->parent == content ? tn_sibling_index(before) + 1 : 0);
}

void tn_list_put_in_order(TnControls *controls, const TnListView *it, const TnListItem *item) {
    TnListItem before = {.index = -1};
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        const TnListItem *other = &it->state->items.items[index];
        before = other->index > before.index && other->index < item->index ? *other : before;
    }
    TnNode *node = tn_part(controls, item->node);
    if (node) {
        put_after(controls, it, node, tn_part(controls, before.node));
    }
}

// `nodes` has one for each item of the window, and this item's place in it.
static bool bind(TnControls *controls, TnListView *it, uint32_t *search, int32_t index,
                 TnNodeId *nodes) {
    TnListItem *item;
    TnError error = spare_item(controls, it, search, &item);
    if (error) {
        tn_controls_fail(controls, it->scroll.content, error);
        return false;
    }
    TnNode *node = tn_part(controls, *nodes = item->node), *before = tn_part(controls, nodes[-1]);
    item->index = index;
    if (before) {
        put_after(controls, it, node, before);
    } else {
        tn_list_put_in_order(controls, it, item);
    }
    tn_put_number(node, TN_NODE_ACTIVE, true);
    place(it, node, index);
    return announce(controls, it, item);
}

static bool bind_again(TnControls *controls, TnListView *it) {
    TnNodeId id = tn_id_of(it->scroll.content);
    bool is_open = true, rebinds = it->state->must_rebind;
    it->state->must_rebind = false;
    for (uint32_t index = 0; rebinds && is_open && index < it->state->items.count; index++) {
        const TnListItem *item = &it->state->items.items[index];
        is_open = item->index < 0 || announce(controls, it, item);
    }
    if (!is_open && tn_list_open(controls, id, it)) {
        it->state->must_rebind = true; // the next update starts again
    }
    return is_open;
}

bool tn_list_fill_window(TnControls *controls, TnListView *it) {
    Window window = window_of(it);
    if (!retire(controls, it, window) || !bind_again(controls, it)) {
        return false;
    }
    // The first stands for the item before the window.
    TnNodeId *nodes = calloc((size_t)(window.end - window.first) + 1, sizeof *nodes);
    if (!nodes) {
        tn_controls_fail(controls, it->scroll.content, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        const TnListItem *item = &it->state->items.items[index];
        if (is_in(window, item->index)) {
            nodes[item->index - window.first + 1] = item->node;
        }
    }
    bool is_open = true;
    uint32_t search = 0;
    for (int32_t index = window.first; is_open && index < window.end; index++) {
        TnNodeId *node = &nodes[index - window.first + 1];
        is_open = node->generation || bind(controls, it, &search, index, node);
    }
    free(nodes);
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
