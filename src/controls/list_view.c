#include "controls/list_view.h"

#include "scene/extras.h"

bool tn_list_open(TnControls *controls, TnNodeId id, TnListView *view) {
    view->list = tn_part_as(controls, id, TN_COMPONENT_RECYCLED_LIST);
    if (!view->list || !view->list->state.surplus) {
        return false;
    }
    view->state = &view->list->state;
    view->axis = view->state->is_horizontal ? TN_X : TN_Y;
    TnNode *node = tn_part(controls, id);
    for (TnNode *above = node->parent; above; above = above->parent) {
        if (tn_scroll_open(controls, above, &view->scroll) && view->scroll.content == node) {
            return true;
        }
    }
    return false;
}

static double length_of(const TnListView *view) {
    return view->state->rows ? tn_list_row_start(view, view->state->rows) - view->list->spacing : 0;
}

static double travel_of(const TnListView *view) {
    return tn_max(length_of(view) - tn_view_size(&view->scroll, view->axis), 0);
}

static bool belongs_at_end(const TnListView *view, double offset) {
    const TnListState *state = view->state;
    double to_end = tn_scroll_travel(&view->scroll, view->axis) - offset;
    if (view->scroll.state->is_dragging || view->scroll.state->has_goal) {
        return false;
    }
    // Past the end it is bouncing, and is left to.
    bool has_stayed = state->was_at_end && to_end > 0 && offset > state->rest_offset - 0.5;
    return (fabs(to_end) < 1 && offset > 0) ||
           (view->list->stick_to_bottom && (has_stayed || !state->has_been_placed));
}

TnListAnchor tn_list_choose_anchor(const TnListView *view) {
    const TnListState *state = view->state;
    double offset = tn_scroll_offset(&view->scroll, view->axis);
    if (!state->rows) {
        return (TnListAnchor){TN_AT_ROW, 0, offset};
    }
    if (state->has_wanted_item) {
        uint32_t row = (uint32_t)state->wanted_item / state->columns;
        return (TnListAnchor){TN_AT_ITEM, row < state->rows ? row : state->rows - 1,
                              state->wanted_alignment};
    }
    if (belongs_at_end(view, offset)) {
        return (TnListAnchor){TN_AT_END, 0, 0};
    }
    // The first that was measured already, so that rows coming in above it push the others no
    // lower.
    uint32_t top = tn_list_row_in_view(view, 0), row = top,
             first = tn_list_row_in_view(view, 1) + 1;
    for (uint32_t index = 0; offset > 0 && index < state->items.count; index++) {
        uint32_t seen = (uint32_t)state->items.items[index].index / state->columns;
        if (state->items.items[index].index >= 0 && seen >= top && seen < first) {
            row = first = seen;
        }
    }
    return (TnListAnchor){TN_AT_ROW, row, offset - tn_list_row_start(view, row)};
}

static double offset_for(const TnListView *view, TnListAnchor anchor) {
    if (anchor.kind == TN_AT_END || (anchor.row && anchor.row >= view->state->rows)) {
        return travel_of(view);
    }
    double start = tn_list_row_start(view, anchor.row);
    if (anchor.kind == TN_AT_ROW) {
        return start + anchor.inset;
    }
    double end = tn_list_row_start(view, anchor.row + 1) - view->list->spacing -
                 tn_view_size(&view->scroll, view->axis);
    double nearest = tn_clamp(tn_scroll_offset(&view->scroll, view->axis), tn_min(start, end),
                              tn_max(start, end));
    return tn_clamp(isnan(anchor.inset) ? nearest : tn_lerp(start, end, anchor.inset), 0,
                    travel_of(view));
}

static void drive_length(TnControls *controls, TnListView *view) {
    TnAnchoring drive = TN_UNDRIVEN;
    drive.anchor_min[view->axis] = drive.anchor_max[view->axis] = view->axis == TN_Y;
    drive.size_delta[view->axis] = length_of(view);
    tn_drive(view->scroll.content, &drive);
    tn_scroll_open(controls, view->scroll.node, &view->scroll);
}

void tn_list_hold(TnControls *controls, TnListView *view, TnListAnchor anchor) {
    TnScroll *scroll = &view->scroll;
    int axis = view->axis;
    double before = tn_scroll_offset(scroll, axis);
    double goal = before + tn_onwards(axis) * (scroll->state->goal[axis] - scroll->position[axis]);
    bool aims_at_end = goal > tn_scroll_travel(scroll, axis) - 1;
    drive_length(controls, view);
    double offset = offset_for(view, anchor);
    double shift = tn_position_at(scroll, axis, offset) - scroll->position[axis];
    if (fabs(shift) > 1e-6) {
        tn_scroll_move(scroll, axis, scroll->position[axis] + shift);
        scroll->state->start_position[axis] += shift;
        scroll->state->last_position[axis] += shift;
    }
    // What has changed lies near the view, so it moves a goal beyond it and none before it.
    goal = aims_at_end ? travel_of(view) : goal + (goal > before ? offset - before : 0);
    scroll->state->goal[axis] = tn_position_at(scroll, axis, goal);
}

void tn_list_fit_count(TnControls *controls, TnListView *view) {
    if (!(view->scroll.content->traits & TN_DRIVEN)) {
        drive_length(controls, view);
        return;
    }
    double offset = tn_scroll_offset(&view->scroll, view->axis);
    bool shrinks = length_of(view) < view->scroll.content->size[view->axis];
    tn_list_hold(controls, view,
                 (TnListAnchor){TN_AT_ROW, 0, shrinks ? tn_min(offset, travel_of(view)) : offset});
}

void tn_list_note_rest(TnListView *view) {
    double offset = tn_scroll_offset(&view->scroll, view->axis);
    view->state->was_at_end = offset > travel_of(view) - 1;
    view->state->rest_offset = tn_min(offset, travel_of(view));
    view->state->has_been_placed |= view->state->rows > 0;
}
