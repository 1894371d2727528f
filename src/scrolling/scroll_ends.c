#include "scrolling/scroll_ends.h"

static const TnEventType end_events[2] = {TN_EVENT_START_REACHED, TN_EVENT_END_REACHED};

// An end is reported once for each visit, and again if the content has changed and it is still
// near. Gives what to remember of the content, or 0 if nothing is due.
static double due_at(const TnControls *controls, const TnScroll *scroll, int end) {
    if (!tn_handles(controls->input, scroll->node, TN_EVENT_BIT(end_events[end]))) {
        return 0;
    }
    const TnRecycledList *list = tn_enabled(scroll->content, TN_COMPONENT_RECYCLED_LIST);
    int axis = list ? !list->horizontal : tn_scroll_main_axis(scroll);
    double offset = tn_scroll_offset(scroll, axis);
    double left = end ? tn_scroll_travel(scroll, axis) - offset : offset;
    if (left > scroll->rect->reach_threshold * tn_view_size(scroll, axis) + 0.5) {
        return scroll->state->reached[end] = 0;
    }
    // A list's length changes as rows are measured, and it finds its place in its first frame.
    double extent = 1 + (list ? list->count : rint(tn_max(scroll->content->size[axis], 0)));
    bool is_placed =
        !list || !list->count || (list->state.has_been_placed && !list->state.has_wanted_item);
    return is_placed && extent != scroll->state->reached[end] ? extent : 0;
}

bool tn_scroll_nears_end(const TnControls *controls, const TnScroll *scroll) {
    return due_at(controls, scroll, 0) + due_at(controls, scroll, 1) > 0;
}

void tn_scroll_report_ends(TnControls *controls, TnNodeId view) {
    for (int end = 0; end < 2; end++) {
        TnScroll scroll;
        TnNode *node = tn_part(controls, view);
        if (!node || !tn_handles(controls->input, node, TN_EVENT_BIT(end_events[end])) ||
            !tn_scroll_open(controls, node, &scroll)) {
            continue;
        }
        double extent = due_at(controls, &scroll, end);
        if (extent > 0) {
            scroll.state->reached[end] = extent;
            tn_send(controls->input, view, end_events[end], NULL);
        }
    }
}
