#include "controls/recycled_list.h"

#include "controls/row_lengths.h"
#include "controls/scroll_motion.h"
#include "scene/clone.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#include <stdlib.h>

enum {
    // Measuring rows moves the others, which brings more into view. This bounds that in one frame.
    MOST_ROUNDS = 16,
    MOST_ITEMS = 20000,
    // In units. Navigation can only reach an item that has a node, so some lie beyond the view.
    LOOKAHEAD = 32,
};

// A list with its scroll view. A listener may undo any of it, so it is opened again after each.
typedef struct List {
    TnRecycledList *list;
    TnListState *state;
    TnScroll scroll;
    int axis;
} List;

static TnRecycledList *list_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_RECYCLED_LIST);
}

static bool open_list(TnControls *controls, TnNodeId id, List *it) {
    it->list = tn_part_as(controls, id, TN_COMPONENT_RECYCLED_LIST);
    TnNode *node = tn_part(controls, id);
    for (TnNode *view = it->list && it->list->state.surplus ? node->parent : NULL; view;
         view = view->parent) {
        if (tn_scroll_open(controls, view, &it->scroll) && it->scroll.content == node) {
            it->state = &it->list->state;
            it->axis = it->list->horizontal ? TN_X : TN_Y;
            return tn_is_active_in_hierarchy(node);
        }
    }
    return false;
}

static double start_of(const List *it, uint32_t row) {
    return tn_row_start(it->state, row, it->list->spacing);
}

static double length_of(const List *it) {
    return it->state->rows ? start_of(it, it->state->rows) - it->list->spacing : 0;
}

// What must not move as rows are measured.
typedef struct Anchor {
    enum {
        AT_ROW,
        AT_END,
        AT_ITEM
    } kind;
    uint32_t row;
    double inset; // from the row's start to the view's; for AT_ITEM, the alignment
} Anchor;

static Anchor choose_anchor(const TnControls *controls, const List *it) {
    const TnListState *state = it->state;
    double offset = tn_scroll_offset(&it->scroll, it->axis);
    if (!state->rows) {
        return (Anchor){AT_ROW, 0, offset};
    }
    if (state->has_wanted_item) {
        uint32_t row = (uint32_t)state->wanted_item / state->columns;
        return (Anchor){AT_ITEM, row < state->rows ? row : state->rows - 1,
                        state->wanted_alignment};
    }
    double to_end = tn_scroll_travel(&it->scroll, it->axis) - offset;
    bool has_grown = length_of(it) != state->length;
    bool is_at_end = fabs(to_end) < 1 && (it->list->stick_to_bottom || (offset > 0 && !has_grown));
    bool has_lost_view = length_of(it) < state->length &&
                         offset > length_of(it) - tn_view_size(&it->scroll, it->axis);
    if (has_lost_view) {
        return (Anchor){AT_END, 0, 0};
    }
    if (!it->scroll.state->is_dragging &&
        (is_at_end || (it->list->stick_to_bottom && !state->has_been_placed))) {
        return (Anchor){AT_END, 0, 0};
    }
    // The first that was on view already, so that rows coming in above it push the others no lower.
    uint32_t row = tn_row_at(state, offset, it->list->spacing);
    uint32_t last =
        tn_row_at(state, offset + tn_view_size(&it->scroll, it->axis), it->list->spacing);
    for (uint32_t index = 0, first = last + 1; index < state->items.count; index++) {
        const TnListItem *item = &state->items.items[index];
        uint32_t seen = (uint32_t)item->index / state->columns;
        if (item->index >= 0 && tn_part(controls, item->node) && seen < first &&
            start_of(it, seen + 1) > offset) {
            row = first = seen;
        }
    }
    return (Anchor){AT_ROW, row, offset - start_of(it, row)};
}

static double offset_for(const List *it, Anchor anchor) {
    double view = tn_view_size(&it->scroll, it->axis), travel = tn_max(length_of(it) - view, 0);
    if (anchor.kind == AT_END || (anchor.row && anchor.row >= it->state->rows)) {
        return travel;
    }
    double start = start_of(it, anchor.row);
    if (anchor.kind == AT_ROW) {
        return start + anchor.inset;
    }
    double end = start_of(it, anchor.row + 1) - it->list->spacing - view;
    double nearest =
        tn_clamp(tn_scroll_offset(&it->scroll, it->axis), tn_min(start, end), tn_max(start, end));
    return tn_clamp(isnan(anchor.inset) ? nearest : tn_lerp(start, end, anchor.inset), 0, travel);
}

// Sizes the content, then moves it, and any drag or glide with it, so that the anchor stays put.
static void hold(TnControls *controls, List *it, Anchor anchor) {
    TnScroll *scroll = &it->scroll;
    TnAnchoring drive = TN_UNDRIVEN;
    drive.anchor_min[it->axis] = drive.anchor_max[it->axis] = it->axis == TN_Y;
    drive.size_delta[it->axis] = it->state->length = length_of(it);
    tn_drive(scroll->content, &drive);
    tn_scroll_open(controls, scroll->node, scroll);
    double shift =
        tn_position_at(scroll, it->axis, offset_for(it, anchor)) - scroll->position[it->axis];
    if (fabs(shift) > 1e-6) {
        tn_scroll_move(scroll, it->axis, scroll->position[it->axis] + shift);
        scroll->state->start_position[it->axis] += shift;
        scroll->state->last_position[it->axis] += shift;
        scroll->state->goal[it->axis] += shift;
    }
}

static void place(const List *it, TnNode *node, int32_t index) {
    int along = it->axis, across = !along;
    double columns = it->state->columns, column = (uint32_t)index % it->state->columns;
    column = across == TN_X ? column : columns - 1 - column;
    double spacing = it->list->spacing, pivot = node->authored.pivot[along];
    double lead = start_of(it, (uint32_t)index / it->state->columns) +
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

static Window window_of(const List *it) {
    if (!it->state->rows) {
        return (Window){0};
    }
    double offset = tn_scroll_offset(&it->scroll, it->axis), columns = it->state->columns;
    double first = tn_row_at(it->state, offset - LOOKAHEAD, it->list->spacing) * columns;
    double last_row = tn_row_at(it->state, offset + tn_view_size(&it->scroll, it->axis) + LOOKAHEAD,
                                it->list->spacing);
    return (Window){
        (int32_t)first,
        (int32_t)tn_min(tn_min((last_row + 1) * columns, it->list->count), first + MOST_ITEMS)};
}

// Frees the nodes outside the window, and gives the items that keep theirs: always a range.
static Window retire(List *it, Window window) {
    Window kept = {window.end, window.first};
    for (uint32_t index = 0; index < it->state->items.count; index++) {
        TnListItem *item = &it->state->items.items[index];
        if (item->index < window.first || item->index >= window.end || it->state->must_rebind) {
            item->index = -1;
        } else {
            kept.first = item->index < kept.first ? item->index : kept.first;
            kept.end = item->index >= kept.end ? item->index + 1 : kept.end;
        }
    }
    it->state->must_rebind = false;
    return kept.first < kept.end ? kept : (Window){window.first, window.first};
}

static TnError spare_item(TnControls *controls, List *it, uint32_t *search, TnListItem **found) {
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

// False if the list is no longer there.
static bool bind(TnControls *controls, List *it, uint32_t *search, int32_t index, bool goes_first) {
    TnNode *content = it->scroll.content;
    TnNodeId id = tn_id_of(content);
    TnListItem *item;
    TnError error = spare_item(controls, it, search, &item);
    if (error) {
        tn_controls_fail(controls, content, error);
        return false;
    }
    TnNode *node = tn_part(controls, item->node);
    TnEvent details = {.subject = item->node, .index = item->index = index};
    // The hierarchy keeps the items' order, for Tab and for painting.
    tn_render_hide(controls->render, node);
    tn_scene_move(controls->scene, node, content, goes_first ? 0 : TN_LAST);
    tn_put_number(node, TN_NODE_ACTIVE, true);
    place(it, node, index);
    const TnNode *selected = tn_part(controls, controls->input->selected);
    if (selected && tn_is_inside(selected, node)) {
        tn_input_select(controls->input, TN_NO_NODE);
    }
    tn_controls_reconcile(controls);
    tn_send(controls->input, id, TN_EVENT_BIND_ITEM, &details);
    return open_list(controls, id, it) && (uint32_t)index / it->state->columns < it->state->rows;
}

static bool fill_window(TnControls *controls, List *it) {
    Window window = window_of(it), kept = retire(it, window);
    uint32_t search = 0;
    bool is_open = true;
    for (int32_t index = kept.first - 1; is_open && index >= window.first; index--) {
        is_open = !it->state->is_stale && bind(controls, it, &search, index, true);
    }
    for (int32_t index = kept.end; is_open && index < window.end; index++) {
        is_open = !it->state->is_stale && bind(controls, it, &search, index, false);
    }
    return is_open;
}

static TnNode *bound_node(const TnControls *controls, const List *it, const TnListItem *item) {
    return item->index >= 0 && item->index < it->list->count ? tn_part(controls, item->node) : NULL;
}

// A row is as long as its longest item. True if any has changed.
static bool measure_rows(TnControls *controls, List *it) {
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
            if (!node || item->index < window.first || item->index >= window.end) {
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

static void place_items(TnControls *controls, const List *it) {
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
    List it;
    TnNodeId id = tn_id_of(node);
    if (!open_list(controls, id, &it)) {
        return tn_has(node, TN_COMPONENT_RECYCLED_LIST);
    }
    Anchor anchor = choose_anchor(controls, &it);
    if (anchor.kind == AT_ITEM) {
        it.scroll.state->velocity[it.axis] = 0;
        it.scroll.state->has_goal = false;
    }
    it.state->has_wanted_item = it.state->is_stale = false;
    it.state->has_been_placed |= it.state->rows > 0;
    bool has_changed = true;
    for (int round = 0; has_changed && round < MOST_ROUNDS; round++) {
        hold(controls, &it, anchor);
        if (!fill_window(controls, &it) || !open_list(controls, id, &it)) {
            return true;
        }
        has_changed = measure_rows(controls, &it);
        place_items(controls, &it);
    }
    hold(controls, &it, anchor);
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

static void reconcile(TnControls *controls, TnNode *node) {
    TnRecycledList *list = list_of(node);
    TnListState *state = &list->state;
    if (state->columns != (uint32_t)list->columns || state->item_size != list->item_size ||
        state->is_horizontal != list->horizontal ||
        !tn_same_node(state->template_id, list->template)) {
        release(controls, node);
        state->columns = (uint32_t)list->columns;
        state->item_size = list->item_size;
        state->is_horizontal = list->horizontal;
        state->template_id = list->template;
        state->is_stale = true;
    }
    uint32_t rows = ((uint32_t)list->count + state->columns - 1) / state->columns;
    state->is_stale |= rows < state->rows;
    if (!tn_rows_resize(state, rows)) {
        list->count = (int32_t)(state->rows * state->columns);
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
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
