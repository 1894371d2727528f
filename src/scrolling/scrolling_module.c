// What a frame does for the scroll views.
#include "controls/recycler.h"
#include "scrolling/gestures.h"
#include "scrolling/scroll_bars.h"
#include "scrolling/scroll_ends.h"
#include "scrolling/scroll_physics.h"
#include "scrolling/scroll_zoom.h"

static void init(TnControls *controls) {
    TnReactor *reactor = &controls->input->reactor;
    reactor->route = tn_route_gesture;
    reactor->drags_at_once = tn_drags_at_once;
    reactor->catch_fling = tn_catch_fling;
}

// Opens a view that is shown, with its bars and its page in line with layout.
static bool open_fitted(TnControls *controls, TnNode *node, TnScroll *scroll) {
    if (!node || !tn_is_active_in_hierarchy(node) || !tn_scroll_open(controls, node, scroll)) {
        return false;
    }
    tn_scroll_fit_bars(controls, scroll);
    tn_scroll_keep_page(scroll);
    return true;
}

static void report_move(TnControls *controls, const TnScroll *scroll) {
    scroll->state->has_moved = false;
    tn_note_change(controls, scroll->content, TN_NODE_ANCHORED_POSITION);
    if (tn_scroll_zooms(scroll->rect)) {
        tn_note_change(controls, scroll->content, TN_NODE_LOCAL_SCALE);
    }
    TnEvent details = {
        .value = {tn_scroll_normalized(scroll, TN_X), tn_scroll_normalized(scroll, TN_Y)}};
    tn_send(controls->input, tn_id_of(scroll->node), TN_EVENT_VALUE_CHANGED, &details);
}

static bool advance_view(TnControls *controls, TnNode *node, double dt) {
    TnNodeId id = tn_id_of(node);
    TnScroll scroll;
    if (!open_fitted(controls, node, &scroll)) {
        return false; // it joins the list again as it is reconciled
    }
    if (dt > 0) {
        double correction[2];
        tn_scrolling_of(controls)->is_moving |= tn_scroll_step(&scroll, dt, correction);
        tn_scroll_refresh_bars(controls, &scroll, correction);
    }
    if (scroll.state->has_moved) {
        report_move(controls, &scroll);
    }
    tn_scroll_report_ends(controls, id);
    return true;
}

static bool may_have_changed(const TnControls *controls) {
    const TnScrolling *scrolling = tn_scrolling_of(controls);
    return scrolling->is_moving || scrolling->revision != controls->layout->revision;
}

static void advance(TnControls *controls, double dt) {
    TnScrolling *scrolling = tn_scrolling_of(controls);
    if (may_have_changed(controls)) {
        scrolling->is_moving = dt == 0 && scrolling->views.nodes.count;
        tn_update_each(controls, &scrolling->views, advance_view, dt);
    }
}

static void fit_layout(TnControls *controls) {
    TnScrolling *scrolling = tn_scrolling_of(controls);
    if (!may_have_changed(controls)) {
        return;
    }
    // Not tn_update_each: a listener that asks for a rectangle gets here from inside that.
    for (uint32_t index = 0; index < scrolling->views.nodes.count; index++) {
        TnScroll scroll;
        if (open_fitted(controls, tn_part(controls, scrolling->views.nodes.items[index]),
                        &scroll)) {
            const double correction[2] = {
                tn_scroll_correction(&scroll, TN_X, scroll.position[TN_X]),
                tn_scroll_correction(&scroll, TN_Y, scroll.position[TN_Y])};
            tn_scroll_refresh_bars(controls, &scroll, correction);
            scrolling->is_moving |= tn_scroll_nears_end(controls, &scroll) ||
                                    scroll.state->has_moved || correction[TN_X] != 0 ||
                                    correction[TN_Y] != 0;
        }
    }
    scrolling->revision = controls->layout->revision;
}

static bool needs_frame(const TnControls *controls) {
    return tn_scrolling_of(controls)->is_moving;
}

const TnModule tn_scrolling_module = {
    .state_size = sizeof(TnScrolling),
    .init = init,
    .advance = advance,
    .fit_layout = fit_layout,
    .needs_frame = needs_frame,
};
