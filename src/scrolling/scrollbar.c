#include "scrolling/scrollbar.h"

#include "controls/track.h"
#include "scrolling/scroll_motion.h"

static TnScrollbar *bar_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_SCROLLBAR);
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    TnScrollbar *bar = bar_of(node);
    const TnNode *handle = tn_part(controls, bar->handle_rect);
    if (!handle || !tn_may_act(node, event) || event->type == TN_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        return;
    }
    tn_layout_settle(controls->layout, controls->scene);
    int axis = tn_track_axis(bar->direction);
    if (event->type != TN_EVENT_DRAG) {
        double local[2];
        bool grabs = tn_is_over(handle, event->press[TN_X], event->press[TN_Y], local);
        bar->grab =
            grabs ? local[axis] - handle->size[axis] * (0.5 - handle->authored.pivot[axis]) : 0;
        if (grabs || event->type == TN_EVENT_BEGIN_DRAG) {
            return;
        }
    }
    double distance = tn_track_distance(handle, axis, event) - bar->grab;
    if (!isnan(distance) && bar->size < 1) {
        double share = tn_clamp(
            (distance / handle->parent->size[axis] - bar->size / 2) / (1 - bar->size), 0, 1);
        tn_put_number(node, TN_SCROLLBAR_VALUE,
                      tn_track_is_reversed(bar->direction) ? 1 - share : share);
    }
}

static bool takes_move(TnControls *controls, TnNode *node, TnDirection direction, bool has_link) {
    (void)controls;
    const TnScrollbar *bar = bar_of(node);
    int sign = tn_track_step(bar->direction, direction, has_link);
    double step = bar->number_of_steps > 1 ? 1.0 / (bar->number_of_steps - 1) : 0.1;
    if (sign) {
        tn_put_number(node, TN_SCROLLBAR_VALUE, tn_clamp(bar->value + sign * step, 0, 1));
    }
    return sign != 0;
}

void tn_scrollbar_place_handle(TnControls *controls, TnScrollbar *bar) {
    double start = tn_clamp(bar->value, 0, 1) * (1 - bar->size);
    TnAnchoring span = tn_track_span(bar->direction, start, start + bar->size);
    tn_drive_part(controls, &bar->driven, tn_part(controls, bar->handle_rect), &span, bar);
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnScrollbar *bar = bar_of(node);
    if (bar->number_of_steps > 1) {
        bar->value = rint(bar->value * (bar->number_of_steps - 1)) / (bar->number_of_steps - 1);
    }
    tn_scrollbar_place_handle(controls, bar);
    bool notifies = bar->selectable.state.is_ready && bar->value != bar->old_value;
    bar->old_value = bar->value;
    const TnScrollRect *owner = tn_part_as(controls, bar->owner, TN_COMPONENT_SCROLL_RECT);
    for (int axis = 0; notifies && owner && bar->value != bar->owner_value && axis < 2; axis++) {
        if (tn_same_node(tn_scrollbar_id(owner, axis), tn_id_of(node))) {
            tn_scroll_set_normalized(controls, tn_part(controls, bar->owner), axis,
                                     bar->owner_value = bar->value);
        }
    }
    if (notifies) {
        tn_notify_value(controls, node, TN_SCROLLBAR_VALUE, bar->value);
    }
}

static void release(TnControls *controls, TnNode *node) {
    tn_drive_part(controls, &bar_of(node)->driven, NULL, NULL, NULL);
}

const TnControlClass tn_scrollbar_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_DOWN) |
              TN_EVENT_BIT(TN_EVENT_INITIALIZE_POTENTIAL_DRAG) | TN_EVENT_BIT(TN_EVENT_BEGIN_DRAG) |
              TN_EVENT_BIT(TN_EVENT_DRAG),
    .react = react,
    .reconcile = reconcile,
    .release = release,
    .takes_move = takes_move,
};
