#include "scrolling/scroll_bars.h"

#include "scene/dirty.h"
#include "scene/extras.h"
#include "scrolling/scrollbar.h"

enum {
    VIEWPORT = 2
};

static TnScrollbarVisibility visibility_of(const TnScrollRect *rect, int axis) {
    return axis == TN_X ? rect->horizontal_scrollbar_visibility
                        : rect->vertical_scrollbar_visibility;
}

// The bars, and the room that each takes from the viewport while it shows.
typedef struct Bars {
    TnNode *nodes[2];
    bool expands[2];
    double room[2];
} Bars;

static Bars bars_of(const TnControls *controls, const TnScroll *scroll) {
    Bars bars = {0};
    bool are_children = scroll->viewport->parent == scroll->node;
    for (int axis = 0; axis < 2; axis++) {
        TnNode *bar = bars.nodes[axis] = tn_part(controls, tn_scrollbar_id(scroll->rect, axis));
        are_children = are_children && (!bar || bar->parent == scroll->node);
    }
    for (int axis = 0; axis < 2; axis++) {
        TnNode *bar = bars.nodes[axis];
        bars.expands[axis] = bar && are_children &&
                             visibility_of(scroll->rect, axis) ==
                                 TN_SCROLLBAR_VISIBILITY_AUTO_HIDE_AND_EXPAND_VIEWPORT;
        if (bar && bars.expands[axis]) {
            tn_layout_settle_inactive(controls->layout, bar);
            bars.room[axis] =
                bar->size[!axis] + (axis == TN_X ? scroll->rect->horizontal_scrollbar_spacing
                                                 : scroll->rect->vertical_scrollbar_spacing);
        }
    }
    return bars;
}

static void size_viewport(TnControls *controls, TnScroll *scroll, const Bars *bars,
                          const bool shows[2]) {
    TnAnchoring drive = {
        {0, 0},
        {1, 1},
        {0, 0},
        {shows[TN_Y] ? -bars->room[TN_Y] : 0, shows[TN_X] ? -bars->room[TN_X] : 0}};
    tn_drive_part(controls, &scroll->state->driven[VIEWPORT], scroll->viewport, &drive,
                  scroll->rect);
    tn_scroll_open(controls, scroll->node, scroll);
}

static void fit_viewport(TnControls *controls, TnScroll *scroll, const Bars *bars) {
    // uGUI always starts from the whole rectangle, which lays the content out twice. Content that
    // is several views long will not fit once it is a bar's width wider, so that is skipped.
    bool shows[2];
    for (int axis = 0; axis < 2; axis++) {
        shows[axis] = tn_scroll_travel(scroll, axis) > 3 * scroll->node->size[axis];
    }
    size_viewport(controls, scroll, bars, shows);
    for (int round = 0, axis = TN_Y; round < 3; round++, axis = !axis) {
        if (!shows[axis] && tn_scroll_overflows(scroll, axis)) {
            shows[axis] = true;
            size_viewport(controls, scroll, bars, shows);
        }
    }
}

static bool note_sizes(TnScroll *scroll) {
    const double sizes[4] = {scroll->node->size[TN_X], scroll->node->size[TN_Y],
                             scroll->content->size[TN_X], scroll->content->size[TN_Y]};
    bool have_changed = false;
    for (int index = 0; index < 4; index++) {
        have_changed |= scroll->state->fitted_sizes[index] != sizes[index];
        scroll->state->fitted_sizes[index] = sizes[index];
    }
    return have_changed;
}

void tn_scroll_fit_bars(TnControls *controls, TnScroll *scroll) {
    Bars bars = bars_of(controls, scroll);
    if (!bars.expands[TN_X] && !bars.expands[TN_Y]) {
        tn_drive_part(controls, &scroll->state->driven[VIEWPORT], NULL, NULL, NULL);
    } else if (note_sizes(scroll) || scroll->state->is_stale) {
        fit_viewport(controls, scroll, &bars);
        note_sizes(scroll);
    }
    for (int axis = 0; axis < 2; axis++) {
        TnNode *bar = bars.nodes[axis];
        TnAnchoring drive = TN_UNDRIVEN;
        drive.anchor_min[axis] = drive.anchored_position[axis] = 0;
        drive.anchor_max[axis] = 1;
        drive.size_delta[axis] = tn_scroll_overflows(scroll, !axis) ? -bars.room[!axis] : 0;
        tn_drive_part(controls, &scroll->state->driven[axis], bars.expands[!axis] ? bar : NULL,
                      &drive, scroll->rect);
        if (bar) {
            bool is_permanent =
                visibility_of(scroll->rect, axis) == TN_SCROLLBAR_VISIBILITY_PERMANENT;
            tn_put_number(bar, TN_NODE_ACTIVE,
                          is_permanent ? tn_scrolls_along(scroll->rect, axis)
                                       : tn_scroll_overflows(scroll, axis));
        }
    }
}

static bool have_moved(const TnScrollBounds *before, const TnScrollBounds *now) {
    double distance = 0;
    for (int edge = 0; edge < 4; edge++) {
        distance += fabs(before->view[edge / 2][edge % 2] - now->view[edge / 2][edge % 2]) +
                    fabs(before->content[edge / 2][edge % 2] - now->content[edge / 2][edge % 2]);
    }
    return distance > 1e-5;
}

void tn_scroll_refresh_bars(TnControls *controls, TnScroll *scroll, const double correction[2]) {
    TnScrollState *state = scroll->state;
    bool has_moved = have_moved(&state->shown, &scroll->bounds);
    if (!has_moved && !state->is_stale) {
        return;
    }
    state->has_moved |= has_moved;
    state->is_stale = false;
    state->shown = scroll->bounds;
    for (int axis = 0; axis < 2; axis++) {
        TnNodeId id = tn_scrollbar_id(scroll->rect, axis);
        TnScrollbar *bar = tn_part_as(controls, id, TN_COMPONENT_SCROLLBAR);
        if (bar) {
            double view = tn_view_size(scroll, axis),
                   length = view + tn_scroll_travel(scroll, axis);
            bar->owner = tn_id_of(scroll->node);
            bar->size = length > 0 ? tn_clamp((view - fabs(correction[axis])) / length, 0, 1) : 1;
            bar->value = bar->owner_value =
                tn_clamp(tn_scroll_normalized(scroll, axis), -1e12, 1e12);
            tn_scrollbar_place_handle(controls, bar);
            tn_mark(tn_part(controls, id), TN_DIRTY_CONTROL);
        }
    }
}
