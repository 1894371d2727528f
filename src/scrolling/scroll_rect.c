#include "scrolling/scroll_rect.h"

#include "controls/recycler.h"
#include "layout/transform.h"
#include "scene/dirty.h"
#include "scrolling/scroll_physics.h"
#include "scrolling/scroll_zoom.h"

#define WHEEL_REST_SECONDS 0.15
#define WHEEL_SNAP_SPEED 250
#define PAGE_SHARE 0.9 // of the view, so that a line is not lost between two pages

static void drag_to(TnScroll *scroll, const double pointer[2]) {
    for (int axis = 0; axis < 2; axis++) {
        double position = scroll->state->start_position[axis] + pointer[axis] -
                          scroll->state->start_pointer[axis];
        double correction = tn_scroll_correction(scroll, axis, position);
        position += correction;
        if (correction != 0 && scroll->rect->movement_type == TN_MOVEMENT_TYPE_ELASTIC) {
            double size = tn_view_size(scroll, axis), stretch = 0.55 * fabs(correction);
            position -= copysign(size * stretch / (stretch + size), correction);
        }
        if (tn_scrolls_along(scroll->rect, axis)) {
            tn_scroll_move(scroll, axis, position);
        }
    }
}

static bool is_real_wheel(const TnEvent *event) {
    return event->delta[TN_X] != 0 || event->delta[TN_Y] != 0;
}

// A view that moves along one axis alone takes the larger part of a turn.
static void wheel_move(const TnScroll *scroll, const TnEvent *event, double move[2]) {
    const TnScrollRect *rect = scroll->rect;
    bool is_real = is_real_wheel(event);
    move[TN_X] = is_real ? event->delta[TN_X] : event->value[TN_X] * rect->scroll_sensitivity;
    move[TN_Y] = is_real ? -event->delta[TN_Y] : -event->value[TN_Y] * rect->scroll_sensitivity;
    bool is_sideways = is_real && rect->horizontal && !tn_scroll_overflows(scroll, TN_Y) &&
                       rect->movement_type != TN_MOVEMENT_TYPE_UNRESTRICTED;
    int only = rect->vertical && !is_sideways ? TN_Y : TN_X;
    if ((rect->horizontal != rect->vertical || is_sideways) &&
        fabs(move[!only]) > fabs(move[only])) {
        // On a page, a wheel that scrolls down scrolls to the right. uGUI has it the other way.
        move[only] = is_real ? -move[!only] : move[!only];
    }
}

void tn_scroll_turn_wheel(TnScroll *scroll, const TnEvent *event) {
    const TnScrollRect *rect = scroll->rect;
    bool is_real = is_real_wheel(event);
    TnAffine world = tn_world_affine(scroll->viewport);
    double move[2];
    wheel_move(scroll, event, move);
    for (int axis = 0; axis < 2; axis++) {
        double unit = event->is_in_pages ? tn_view_size(scroll, axis) * PAGE_SHARE
                                         : 1 / tn_affine_stretch(&world, axis);
        double position = scroll->position[axis] + move[axis] * (is_real ? unit : 1);
        if (is_real || rect->movement_type == TN_MOVEMENT_TYPE_CLAMPED) {
            position += tn_scroll_correction(scroll, axis, position);
        }
        if (tn_scrolls_along(rect, axis)) {
            scroll->state->start_position[axis] += position - scroll->position[axis];
            tn_scroll_move(scroll, axis, position);
        }
        scroll->state->velocity[axis] = is_real ? 0 : scroll->state->velocity[axis];
        scroll->state->wheel_direction[axis] =
            move[axis] != 0 ? copysign(WHEEL_SNAP_SPEED, move[axis]) : 0;
    }
    scroll->state->was_wheeled = true;
    scroll->state->has_goal = false;
    scroll->state->wheel_rest = rect->snap == TN_SNAP_MODE_NONE ? 0 : WHEEL_REST_SECONDS;
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    TnScroll scroll;
    double pointer[2];
    if (event->pointer.button != 0) {
        return;
    }
    if (!tn_scroll_open(controls, node, &scroll)) {
        ((TnScrollRect *)tn_component(node, TN_COMPONENT_SCROLL_RECT))->state.is_dragging = false;
        return;
    }
    TnScrollState *state = scroll.state;
    bool is_placed =
        tn_to_local(scroll.viewport, (double[2]){event->pointer.x, event->pointer.y}, pointer);
    bool is_its_drag = state->is_dragging && state->pointer_id == event->pointer.id;
    tn_scrolling_of(controls)->is_moving = true;
    if (event->type == TN_EVENT_SCROLL) {
        tn_scroll_turn_wheel(&scroll, event);
    } else if (TN_HAS_PINCH && event->type == TN_EVENT_PINCH) {
        tn_scroll_pinch(controls, &scroll, event);
    } else if (event->type == TN_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        state->velocity[TN_X] = state->velocity[TN_Y] = 0;
        // A tap must not leave a view that snaps stranded between two places.
        state->has_goal &= scroll.rect->snap != TN_SNAP_MODE_NONE;
    } else if (event->type != TN_EVENT_END_DRAG && !state->is_dragging && is_placed) {
        // One finger at a time drags. When it lifts, another that is still moving takes over.
        state->is_dragging = true;
        state->has_goal = false;
        state->pointer_id = event->pointer.id;
        for (int axis = 0; axis < 2; axis++) {
            state->last_position[axis] = state->start_position[axis] = scroll.position[axis];
            state->start_pointer[axis] = pointer[axis];
        }
    } else if (event->type == TN_EVENT_DRAG && is_its_drag && is_placed) {
        drag_to(&scroll, pointer);
    } else if (event->type == TN_EVENT_END_DRAG && is_its_drag) {
        state->is_dragging = false;
        tn_scroll_snap(&scroll, state->velocity);
    }
}

// A list that is later in the queue has yet to take its length. Two views must not wait for each
// other.
static bool waits_for_content(const TnControls *controls, const TnScrollRect *rect) {
    const TnNode *content = tn_part(controls, rect->content);
    return content && tn_has(content, TN_COMPONENT_RECYCLED_LIST) &&
           !tn_has(content, TN_COMPONENT_SCROLL_RECT) && (content->dirty & TN_DIRTY_CONTROL);
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnScrollRect *rect = tn_component(node, TN_COMPONENT_SCROLL_RECT);
    double *axis_requests[2] = {&rect->horizontal_normalized_position,
                                &rect->vertical_normalized_position};
    double offset[2] = {0};
    bool has_offset = false, has_request = false;
    TnScroll scroll;
    if (waits_for_content(controls, rect)) {
        tn_mark(node, TN_DIRTY_CONTROL);
        return;
    }
    if (!tn_is_active_in_hierarchy(node) && tn_is_rebinding(controls, node)) {
        rect->state.velocity[TN_X] = rect->state.velocity[TN_Y] = rect->state.wheel_rest = 0;
        rect->state.has_goal = false;
    }
    rect->state.anchor_revision = 0;
    double zoom = NAN;
    if ((tn_take_request(&rect->zoom, &zoom) || tn_scroll_zooms(rect)) && TN_HAS_PINCH &&
        tn_scroll_open(controls, node, &scroll)) {
        tn_scroll_set_zoom(controls, &scroll, zoom);
    }
    for (int axis = 0; axis < 2; axis++) {
        double value = NAN;
        tn_take_request(&rect->normalized_position[axis], &value);
        tn_take_request(axis_requests[axis], &value);
        if (!isnan(value)) {
            tn_scroll_set_normalized(controls, node, axis, value);
        }
        has_offset |= tn_take_request(&rect->scroll_offset[axis], &offset[axis]);
        has_request |=
            tn_take_request(&rect->velocity[axis], &rect->state.velocity[axis]) || !isnan(value);
    }
    if (has_offset && tn_scroll_open(controls, node, &scroll)) {
        tn_scroll_to_offset(&scroll, offset, false);
    }
    rect->state.has_goal &= !has_request;
    rect->state.is_stale |= !has_request;
    tn_scrolling_of(controls)->is_moving = true;
    tn_use_module(controls, TN_MODULE_SCROLLING);
    tn_add_to_update_list(controls, &tn_scrolling_of(controls)->views, node);
}

static void release(TnControls *controls, TnNode *node) {
    TnScrollState *state = &((TnScrollRect *)tn_component(node, TN_COMPONENT_SCROLL_RECT))->state;
    for (int part = 0; part < 3; part++) {
        tn_drive_part(controls, &state->driven[part], NULL, NULL, NULL);
    }
    *state = (TnScrollState){0};
}

static void read(TnControls *controls, TnNode *node, TnProperty property, double *values) {
    TnScroll scroll;
    bool is_open = tn_scroll_open(controls, node, &scroll);
    for (int index = 0; index < tn_key_info(property)->count; index++) {
        int axis = property == TN_SCROLL_RECT_VERTICAL_NORMALIZED_POSITION ? TN_Y : index;
        if (!is_open) {
            values[index] = 0;
        } else if (property == TN_SCROLL_RECT_ZOOM) {
            values[index] = tn_scroll_zoom(&scroll);
        } else if (property == TN_SCROLL_RECT_VELOCITY) {
            values[index] = scroll.state->velocity[axis];
        } else {
            values[index] = property == TN_SCROLL_RECT_SCROLL_OFFSET
                                ? tn_scroll_offset(&scroll, axis)
                                : tn_scroll_normalized(&scroll, axis);
        }
    }
}

static uint32_t passing_events(const TnNode *node) {
    return tn_scroll_zooms(tn_component(node, TN_COMPONENT_SCROLL_RECT))
               ? TN_EVENT_BIT(TN_EVENT_PINCH)
               : 0;
}

static uint32_t controlled_channels(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    const TnScrollRect *rect = tn_component(node, TN_COMPONENT_SCROLL_RECT);
    TnNodeId id = tn_id_of(part);
    if (key == TN_NODE_ANCHORED_POSITION && tn_same_node(rect->content, id)) {
        return (uint32_t)rect->horizontal << TN_X | (uint32_t)rect->vertical << TN_Y;
    }
    if (key == TN_NODE_LOCAL_SCALE && tn_same_node(rect->content, id)) {
        return tn_scroll_zooms(rect) ? 1U << TN_X | 1U << TN_Y : 0;
    }
    bool is_bar =
        tn_same_node(rect->horizontal_scrollbar, id) || tn_same_node(rect->vertical_scrollbar, id);
    bool is_shown = key == TN_NODE_ACTIVE || key == TN_SCROLLBAR_VALUE || key == TN_SCROLLBAR_SIZE;
    return is_bar && is_shown ? TN_ALL_CHANNELS : 0;
}

const TnControlClass tn_scroll_rect_class = {
    .events = TN_EVENT_BIT(TN_EVENT_INITIALIZE_POTENTIAL_DRAG) | TN_EVENT_BIT(TN_EVENT_BEGIN_DRAG) |
              TN_EVENT_BIT(TN_EVENT_DRAG) | TN_EVENT_BIT(TN_EVENT_END_DRAG) |
              TN_EVENT_BIT(TN_EVENT_SCROLL),
    .passing_events = passing_events,
    .react = react,
    .reconcile = reconcile,
    .release = release,
    .read = read,
    .controlled_channels = controlled_channels,
};
