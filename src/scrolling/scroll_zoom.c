#include "scrolling/scroll_zoom.h"

#include "layout/transform.h"

// `point` is in the content's space, and is brought to `place` on the display.
static void zoom_about(TnControls *controls, TnScroll *scroll, double zoom, const double point[2],
                       const double place[2]) {
    const double *range = scroll->rect->zoom_range;
    zoom = tn_clamp(zoom, tn_min(range[0], range[1]), tn_max(range[0], range[1]));
    tn_put_vector(scroll->content, TN_NODE_LOCAL_SCALE, zoom, zoom);
    tn_scroll_open(controls, scroll->node, scroll);
    double now[2], wanted[2];
    tn_to_display(scroll->content, point, now);
    if (!tn_to_local(scroll->viewport, now, now) || !tn_to_local(scroll->viewport, place, wanted)) {
        return;
    }
    scroll->state->has_goal = false;
    for (int axis = 0; axis < 2; axis++) {
        double shift = tn_scrolls_along(scroll->rect, axis) ? wanted[axis] - now[axis] : 0;
        scroll->state->velocity[axis] = 0;
        tn_scroll_shift(scroll, axis,
                        shift + tn_scroll_correction(scroll, axis, scroll->position[axis] + shift));
    }
}

void tn_scroll_pinch(TnControls *controls, TnScroll *scroll, const TnEvent *event) {
    TnScrollState *state = scroll->state;
    const double place[2] = {event->pointer.x, event->pointer.y};
    if (event->index == TN_PINCH_BEGIN) {
        bool is_placed = tn_to_local(scroll->content, place, state->pinched_point);
        state->pinched_zoom = is_placed ? scroll->content->authored.local_scale[TN_X] : 0;
        state->velocity[TN_X] = state->velocity[TN_Y] = 0;
    } else if (event->index == TN_PINCH_MOVE && state->pinched_zoom > 0) {
        zoom_about(controls, scroll, state->pinched_zoom * event->value[0], state->pinched_point,
                   place);
    }
}

void tn_scroll_set_zoom(TnControls *controls, TnScroll *scroll, double zoom) {
    double place[2], point[2];
    for (int axis = 0; axis < 2; axis++) {
        point[axis] = scroll->bounds.view[axis][TN_LOW] + tn_view_size(scroll, axis) / 2;
    }
    tn_to_display(scroll->viewport, point, place);
    if (tn_to_local(scroll->content, place, point)) {
        zoom_about(controls, scroll, zoom, point, place);
    }
}
