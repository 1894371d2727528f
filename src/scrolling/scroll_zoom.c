#include "scrolling/scroll_zoom.h"

#include "layout/transform.h"

// `point` is in the content's space, and is brought to `place` on the display. Content that is
// mirrored or squashed stays so.
static void zoom_about(TnControls *controls, TnScroll *scroll, double zoom, const double point[2],
                       const double place[2]) {
    const double *range = scroll->rect->zoom_range, *scale = scroll->content->authored.local_scale;
    const double before = tn_scroll_zoom(scroll);
    zoom = tn_clamp(zoom, tn_min(range[0], range[1]), tn_max(range[0], range[1]));
    tn_put_vector(scroll->content, TN_NODE_LOCAL_SCALE, copysign(zoom, scale[TN_X]),
                  scale[TN_Y] / before * zoom);
    tn_scroll_open(controls, scroll->node, scroll);
    double now[2], wanted[2];
    tn_to_display(scroll->content, point, now);
    if (!tn_to_local(scroll->viewport, now, now) || !tn_to_local(scroll->viewport, place, wanted)) {
        return;
    }
    TnScrollState *state = scroll->state;
    for (int axis = 0; axis < 2; axis++) {
        double shift = tn_scrolls_along(scroll->rect, axis) ? wanted[axis] - now[axis] : 0;
        // A smooth scroll goes on to the same point of the content.
        const double position = scroll->position[axis];
        const double goal = position + shift + (state->goal[axis] - position) * zoom / before;
        state->velocity[axis] *= state->has_goal;
        tn_scroll_shift(scroll, axis, shift + tn_scroll_correction(scroll, axis, position + shift));
        state->goal[axis] = goal;
    }
}

void tn_scroll_pinch(TnControls *controls, TnScroll *scroll, const TnEvent *event) {
    TnScrollState *state = scroll->state;
    const double place[2] = {event->pointer.x, event->pointer.y};
    if (event->index == TN_PINCH_BEGIN) {
        bool is_placed = tn_to_local(scroll->content, place, state->pinched_point);
        state->pinched_zoom = is_placed ? tn_scroll_zoom(scroll) : 0;
        state->has_goal = false;
        state->velocity[TN_X] = state->velocity[TN_Y] = 0;
    } else if (event->index == TN_PINCH_MOVE && state->pinched_zoom > 0) {
        zoom_about(controls, scroll, state->pinched_zoom * event->value[0], state->pinched_point,
                   place);
    }
}

void tn_scroll_set_zoom(TnControls *controls, TnScroll *scroll, double zoom) {
    const double *range = scroll->rect->zoom_range, present = tn_scroll_zoom(scroll);
    if (isnan(zoom) && (present - range[0]) * (present - range[1]) <= 0) {
        return;
    }
    zoom = isnan(zoom) ? present : zoom;
    double place[2], point[2];
    for (int axis = 0; axis < 2; axis++) {
        point[axis] = scroll->bounds.view[axis][TN_LOW] + tn_view_size(scroll, axis) / 2;
    }
    tn_to_display(scroll->viewport, point, place);
    if (tn_to_local(scroll->content, place, point)) {
        zoom_about(controls, scroll, zoom, point, place);
    }
}
