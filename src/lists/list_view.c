#include "lists/list_view.h"

#include "scene/extras.h"

bool tn_list_open(TnControls *controls, TnNodeId id, TnListView *view) {
    view->list = tn_part_as(controls, id, TN_COMPONENT_RECYCLED_LIST);
    if (!view->list || !view->list->state.columns) {
        return false;
    }
    view->state = &view->list->state;
    view->axis = view->state->is_horizontal ? TN_X : TN_Y;
    TnNode *node = tn_part(controls, id);
    for (TnNode *above = node->parent; above; above = above->parent) {
        if (tn_scroll_open(controls, above, &view->scroll) && view->scroll.content == node) {
            view->zoom = tn_max(fabs(node->authored.local_scale[view->axis]), 1e-6);
            return true;
        }
    }
    return false;
}

static double length_of(const TnListView *view) {
    return view->state->rows ? tn_list_row_start(view, view->state->rows) - view->list->spacing : 0;
}

static double view_length(const TnListView *view) {
    return tn_view_size(&view->scroll, view->axis) / view->zoom;
}

static double travel_of(const TnListView *view) {
    return tn_max(length_of(view) - view_length(view), 0);
}

uint32_t tn_list_row_in_view(const TnListView *view, double share) {
    return tn_row_at(view->state, tn_list_offset(view) + share * view_length(view),
                     view->list->spacing);
}

static bool belongs_at_end(const TnListView *view, double offset) {
    const TnListState *state = view->state;
    double to_end = travel_of(view) - offset;
    if (view->scroll.state->is_dragging || view->scroll.state->has_goal) {
        return false;
    }
    // The rows there have yet to be measured, which will move the end.
    bool has_arrived = fabs(to_end) < 1 && offset > 0 && fabs(offset - state->rest_offset) > 0.5;
    // Past the end it is bouncing, and is left to.
    bool has_stayed = state->was_at_end && to_end > -1 && offset > state->rest_offset - 0.5;
    return has_arrived || (view->list->stick_to_bottom && (has_stayed || !state->has_been_placed));
}

TnListAnchor tn_list_anchor_at(const TnListView *view, uint32_t row) {
    double offset = tn_list_offset(view);
    bool overshoots = offset < -0.001 || offset > travel_of(view) + 0.001;
    return (TnListAnchor){TN_AT_ROW, row, offset - tn_list_row_start(view, row), overshoots};
}

TnListAnchor tn_list_choose_anchor(const TnListView *view) {
    const TnListState *state = view->state;
    double offset = tn_list_offset(view);
    if (!state->rows) {
        return tn_list_anchor_at(view, 0);
    }
    if (state->has_wanted_item) {
        uint32_t row = (uint32_t)state->wanted_item / state->columns;
        return (TnListAnchor){TN_AT_ITEM, row < state->rows ? row : state->rows - 1,
                              .inset = state->wanted_alignment};
    }
    if (belongs_at_end(view, offset)) {
        return (TnListAnchor){TN_AT_END,
                              .row = view->list->stick_to_bottom ? UINT32_MAX : state->rows};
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
    return tn_list_anchor_at(view, row);
}

static double offset_for(const TnListView *view, TnListAnchor anchor) {
    if (anchor.row > view->state->rows) {
        return travel_of(view);
    }
    double start = tn_list_row_start(view, anchor.row), offset = start + anchor.inset;
    double reach = view->list->spacing + view_length(view);
    if (anchor.kind == TN_AT_END) {
        offset = start - reach;
    } else if (anchor.kind == TN_AT_ITEM) {
        double end = tn_list_row_start(view, anchor.row + 1) - reach;
        double nearest = tn_clamp(tn_list_offset(view), tn_min(start, end), tn_max(start, end));
        offset = isnan(anchor.inset) ? nearest : tn_lerp(start, end, anchor.inset);
    }
    return anchor.overshoots ? offset : tn_clamp(offset, 0, travel_of(view));
}

static void drive_length(TnControls *controls, TnListView *view) {
    TnAnchoring drive = TN_UNDRIVEN;
    drive.anchor_min[view->axis] = drive.anchor_max[view->axis] = view->axis == TN_Y;
    drive.size_delta[view->axis] = length_of(view);
    tn_drive(view->scroll.content, &drive, view->list);
    tn_scroll_open(controls, view->scroll.node, &view->scroll);
}

void tn_list_hold(TnControls *controls, TnListView *view, TnListAnchor anchor, bool follows_end) {
    TnScroll *scroll = &view->scroll;
    int axis = view->axis;
    if (!(scroll->content->traits & TN_DRIVEN)) {
        drive_length(controls, view); // its anchors change, so it has had no offset to keep
        return;
    }
    double before = tn_scroll_offset(scroll, axis);
    double goal = before + tn_onwards(axis) * (scroll->state->goal[axis] - scroll->position[axis]);
    bool aims_at_end = follows_end && goal > tn_scroll_travel(scroll, axis) - 1;
    drive_length(controls, view);
    double offset = offset_for(view, anchor) * view->zoom;
    tn_scroll_shift(scroll, axis, tn_position_at(scroll, axis, offset) - scroll->position[axis]);
    // A view that is pushed back by the list's end has arrived there.
    bool is_pushed = anchor.kind == TN_AT_ROW && offset > travel_of(view) * view->zoom - 1 &&
                     !view->state->was_at_end;
    view->state->rest_offset =
        is_pushed ? -1 : view->state->rest_offset + (offset - before) / view->zoom;
    // What has changed lies near the view, so it moves a goal beyond it and none before it.
    goal =
        aims_at_end ? travel_of(view) * view->zoom : goal + (goal > before ? offset - before : 0);
    scroll->state->goal[axis] = tn_position_at(scroll, axis, goal);
}

void tn_list_note_rest(TnListView *view) {
    double offset = tn_list_offset(view);
    view->state->was_at_end = offset > travel_of(view) - 1;
    view->state->rest_offset = tn_min(offset, travel_of(view));
    view->state->has_been_placed |= view->state->rows > 0;
}
