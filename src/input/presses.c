#include "input/presses.h"

#include "input/links.h"

#define STRAY_PIXELS 10       // CSS pixels
#define DOUBLE_CLICK_TIME 0.5 // seconds

// The defaults, for a node without the component.
static const TnGestures *gestures_of(const TnNode *node) {
    const TnGestures *own = tn_enabled(node, TN_COMPONENT_GESTURES);
    return own ? own : tn_component_table[TN_COMPONENT_GESTURES].defaults;
}

static TnNodeId nearest(const TnInput *input, const TnPointer *pointer, TnEventType type) {
    return tn_id_of(tn_nearest_handler(input, pointer->hit, type));
}

static TnEvent details_of(const TnInput *input, const TnPointer *pointer, const TnPress *press) {
    TnEvent details = {
        .hit = pointer->hit,
        .subject = press->drag_target,
        .pointer = pointer->latest,
        .press = {press->start[TN_X], press->start[TN_Y]},
        .index = input->last_click.count,
    };
    details.pointer.button = (int32_t)(press - pointer->presses);
    return details;
}

static bool is_beyond(const TnInput *input, double x, double y, double css_pixels) {
    double threshold = css_pixels * input->layout->display.pixel_ratio;
    return x * x + y * y >= threshold * threshold;
}

bool tn_has_strayed(const TnInput *input, double x, double y) {
    return is_beyond(input, x, y, STRAY_PIXELS);
}

static void count_click(TnInput *input, const TnPointerInput *at, TnNodeId target) {
    const TnPointerInput *before = &input->last_click.press;
    bool repeats = tn_same_node(input->last_click.target, target) && before->button == at->button &&
                   at->time - before->time < DOUBLE_CLICK_TIME &&
                   !tn_has_strayed(input, (at->x - before->x) / 2, (at->y - before->y) / 2);
    input->last_click.count = repeats ? input->last_click.count % INT32_MAX + 1 : 1;
    input->last_click.target = target;
    input->last_click.press = *at;
}

// A handler that must be held first leaves the drag to the one above it until then.
static void find_drag_target(const TnInput *input, const TnPointer *pointer, TnPress *press) {
    TnNode *node = tn_nearest_handler(input, pointer->hit, TN_EVENT_DRAG);
    for (; node;
         node = tn_nearest_handler(input, tn_id_of(tn_pointer_parent(node)), TN_EVENT_DRAG)) {
        TnHoldToDrag hold = gestures_of(node)->hold_to_drag;
        if (hold != TN_HOLD_TO_DRAG_ALWAYS &&
            !(hold == TN_HOLD_TO_DRAG_TOUCH && pointer->latest.is_touch)) {
            break;
        }
        press->hold_target = press->hold_target.generation ? press->hold_target : tn_id_of(node);
    }
    press->drag_target = tn_id_of(node);
}

// A finger on a joystick or a slider inside a handler of pinch is busy before it has moved.
static bool is_taken_at_once(const TnInput *input, const TnPress *press) {
    const TnNode *dragged = tn_live(input, press->drag_target);
    const TnNode *pinched = tn_live(input, press->pinch_target);
    return dragged && pinched && !tn_is_inside(pinched, dragged) &&
           (gestures_of(dragged)->drag_threshold == 0 ||
            input->reactor.drags_at_once(dragged, true));
}

void tn_press_begin(TnInput *input, TnPointer *pointer, TnPress *press) {
    bool is_left = press == pointer->presses;
    *press = (TnPress){
        .is_down = true,
        .began_on_ui = pointer->hit.generation,
        .pinch_target = is_left ? nearest(input, pointer, TN_EVENT_PINCH) : TN_NO_NODE,
        .start = {pointer->latest.x, pointer->latest.y},
    };
    input->shows_focus = false;
    input->selected_by_pointer = true;
    input->pressed = pointer->hit;
    input->lost.parent = TN_NO_NODE;
    const TnNode *caught =
        is_left ? input->reactor.catch_fling(input->reactor.controls, tn_live(input, pointer->hit))
                : NULL;
    TnNodeId taker = TN_NO_NODE;
    if (caught) {
        press->drag_target = tn_id_of(caught);
    } else {
        taker = nearest(input, pointer, TN_EVENT_POINTER_DOWN);
        press->may_click = true;
        press->click_target = nearest(input, pointer, TN_EVENT_POINTER_CLICK);
        press->press_target = taker.generation ? taker : press->click_target;
        press->long_press_target =
            is_left ? nearest(input, pointer, TN_EVENT_LONG_PRESS) : TN_NO_NODE;
        press->link = tn_link_under(input, pointer->hit, &pointer->latest).id;
        find_drag_target(input, pointer, press);
        if (TN_HAS_PINCH && is_taken_at_once(input, press)) {
            press->pinch_target = TN_NO_NODE;
        }
    }
    count_click(input, &pointer->latest, press->press_target);
    const TnEvent details = details_of(input, pointer, press);
    if (!caught && !tn_same_node(nearest(input, pointer, TN_EVENT_SELECT), input->selected)) {
        tn_input_select(input, TN_NO_NODE);
    }
    tn_send(input, taker, TN_EVENT_POINTER_DOWN, &details);
    tn_send(input, details.subject, TN_EVENT_INITIALIZE_POTENTIAL_DRAG, &details);
}

static void click(TnInput *input, const TnPointer *pointer, const TnPress *press,
                  const TnEvent *details) {
    TnLink link = tn_link_under(input, pointer->hit, &pointer->latest);
    if (TN_HAS_RICH_TEXT && link.id && link.id == press->link && details->pointer.button == 0) {
        tn_click_link(input, link, *details);
    } else if (tn_same_node(press->click_target, nearest(input, pointer, TN_EVENT_POINTER_CLICK))) {
        tn_send(input, press->click_target, TN_EVENT_POINTER_CLICK, details);
    }
}

void tn_press_end(TnInput *input, TnPointer *pointer, TnPress *press, bool is_cancelled) {
    const TnPress ended = *press;
    if (!ended.is_down) {
        return;
    }
    TnEvent details = details_of(input, pointer, press);
    details.is_cancelled = is_cancelled;
    *press = (TnPress){0};
    tn_send(input, ended.press_target, TN_EVENT_POINTER_UP, &details);
    if (is_cancelled && tn_same_node(input->selected, ended.press_target)) {
        tn_input_select(input, TN_NO_NODE);
    }
    if (!is_cancelled && ended.may_click) {
        click(input, pointer, &ended, &details);
    }
    if (!is_cancelled && ended.is_dragging && tn_live(input, ended.drag_target)) {
        tn_send(input, nearest(input, pointer, TN_EVENT_DROP), TN_EVENT_DROP, &details);
    }
    if (ended.is_dragging) {
        tn_send(input, ended.drag_target, TN_EVENT_END_DRAG, &details);
    }
}

void tn_press_cancel(TnInput *input, TnPointer *pointer, TnPress *press) {
    tn_press_end(input, pointer, press, true);
    *press = (TnPress){.is_down = true, .began_on_ui = true};
}

// A drag takes the press from any other node.
static void release_other(TnInput *input, TnPress *press, const TnEvent *details) {
    if (!tn_same_node(press->press_target, press->drag_target)) {
        TnNodeId released = press->press_target;
        press->press_target = TN_NO_NODE;
        press->may_click = false;
        tn_send(input, released, TN_EVENT_POINTER_UP, details);
    }
}

static void begin_drag(TnInput *input, TnPress *press, TnNodeId target, TnEvent *details) {
    details->subject = press->drag_target = target;
    press->hold_target = TN_NO_NODE;
    press->is_dragging = true;
    tn_send(input, target, TN_EVENT_BEGIN_DRAG, details);
}

void tn_press_move(TnInput *input, TnPointer *pointer, TnPress *press, const double delta[2]) {
    double x = pointer->latest.x - press->start[TN_X], y = pointer->latest.y - press->start[TN_Y];
    if (tn_has_strayed(input, x, y)) {
        press->long_press_target = press->hold_target = TN_NO_NODE;
    }
    TnNode *target = tn_live(input, press->drag_target);
    if (!target) {
        return;
    }
    if (!tn_is_active_in_hierarchy(target)) {
        tn_press_cancel(input, pointer, press);
        return;
    }
    TnEvent details = details_of(input, pointer, press);
    details.delta[TN_X] = delta[TN_X];
    details.delta[TN_Y] = delta[TN_Y];
    if (!press->is_dragging) {
        bool is_touch = pointer->latest.is_touch;
        if (press->hold_target.generation ||
            (!input->reactor.drags_at_once(target, is_touch) &&
             !is_beyond(input, x, y, gestures_of(target)->drag_threshold))) {
            return;
        }
        target = input->reactor.route(input->reactor.controls, target, (double[2]){x, -y},
                                      is_touch ? TN_TOUCH_DRAG : TN_PLAIN_GESTURE);
        // What is dragged along has not been held.
        if (!tn_same_node(press->long_press_target, tn_id_of(target))) {
            press->long_press_target = TN_NO_NODE;
        }
        begin_drag(input, press, tn_id_of(target), &details);
    }
    release_other(input, press, &details);
    tn_send(input, press->drag_target, TN_EVENT_DRAG, &details);
}

// Gives the node that `waiting` was, once the press has lasted long enough for it. By then it may
// have scrolled away from the pointer, or lie behind a dialog.
static TnNodeId take_if_due(const TnInput *input, const TnPointer *pointer, TnPress *press,
                            TnNodeId *waiting) {
    const TnNode *node = tn_live(input, *waiting), *hit = tn_live(input, pointer->hit);
    bool is_shown = node && tn_is_active_in_hierarchy(node);
    // Thirty sixtieths must make half a second.
    bool is_due = is_shown && press->seconds >= gestures_of(node)->hold_duration - 1e-9;
    *waiting = is_shown && !is_due ? *waiting : TN_NO_NODE;
    press->may_click &= !is_due;
    // One that shrinks as it is pressed may leave the pointer on what lies round it.
    is_due = is_due && (!hit || tn_is_inside(hit, node) || tn_is_inside(node, hit));
    return tn_id_of(is_due ? node : NULL);
}

void tn_press_wait(TnInput *input, TnPointer *pointer, TnPress *press, double dt) {
    TnEvent details = details_of(input, pointer, press);
    press->seconds += dt;
    tn_send(input, take_if_due(input, pointer, press, &press->long_press_target),
            TN_EVENT_LONG_PRESS, &details);
    TnNodeId held = take_if_due(input, pointer, press, &press->hold_target);
    if (held.generation) {
        begin_drag(input, press, held, &details);
        release_other(input, press, &details);
    }
}
