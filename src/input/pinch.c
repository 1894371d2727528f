#include "input/pinch.h"

#include "input/presses.h"
#include "input/raycast.h"

static void send(TnInput *input, TnEvent event, TnPinchPhase phase) {
    event.index = phase;
    if (phase != TN_PINCH_MOVE) {
        event.value[1] = 1;
        event.delta[TN_X] = event.delta[TN_Y] = 0;
    }
    tn_send(input, event.node, TN_EVENT_PINCH, &event);
}

// Brings `latest` up to date with the fingers.
static void measure(TnPinch *pinch, bool begins) {
    const TnPointerInput *a = &pinch->fingers[0]->latest, *b = &pinch->fingers[1]->latest;
    TnEvent *event = &pinch->latest;
    double x = b->x - a->x, y = b->y - a->y, middle[2] = {a->x + x / 2, a->y + y / 2};
    double distance = tn_max(sqrt(x * x + y * y), 1), angle = atan2(y, x) / TN_RADIANS_PER_DEGREE;
    if (begins) {
        pinch->first_distance = distance;
        event->press[TN_X] = middle[TN_X];
        event->press[TN_Y] = middle[TN_Y];
    }
    double scale = distance / pinch->first_distance, turn = begins ? 0 : angle - pinch->angle;
    event->rotation += turn - 360 * rint(turn / 360);
    event->value[1] = scale / event->value[0];
    event->value[0] = scale;
    event->delta[TN_X] = middle[TN_X] - event->pointer.x;
    event->delta[TN_Y] = middle[TN_Y] - event->pointer.y;
    event->pointer.x = middle[TN_X];
    event->pointer.y = middle[TN_Y];
    pinch->angle = angle;
}

// A finger that is dragging something inside the handler is busy.
static bool may_pinch(const TnInput *input, const TnPointer *pointer, const TnNode *target) {
    const TnPress *press = pointer->presses;
    const TnNode *dragged = press->is_dragging ? tn_live(input, press->drag_target) : NULL;
    return target && tn_live(input, press->pinch_target) == target &&
           (!dragged || tn_is_inside(target, dragged));
}

// It keeps what it could drag or pinch afterwards.
static void withdraw(TnInput *input, TnPointer *pointer) {
    TnPress *press = pointer->presses, before = *press;
    tn_press_cancel(input, pointer, press);
    press->pinch_target = before.pinch_target;
    press->drag_target = tn_id_of(tn_nearest_handler(input, before.pinch_target, TN_EVENT_DRAG));
}

void tn_pinch_try_begin(TnInput *input, TnPointer *pointer) {
    TnPinch *pinch = &input->pinch;
    TnNodeId target = pointer->presses[0].pinch_target;
    for (uint32_t slot = 0; !pinch->fingers[0] && slot < input->pointer_count; slot++) {
        TnPointer *other = &input->pointers[slot];
        if (other != pointer && may_pinch(input, other, tn_live(input, target))) {
            *pinch = (TnPinch){
                {other, pointer},
                .latest = {
                    .node = target, .hit = pointer->hit, .pointer = pointer->latest, .value = {1}}};
            measure(pinch, true);
            withdraw(input, other);
            withdraw(input, pointer);
            if (pinch->fingers[0]) {
                send(input, pinch->latest, TN_PINCH_BEGIN);
            }
            return;
        }
    }
}

void tn_pinch_move(TnInput *input) {
    const TnNode *target = tn_live(input, input->pinch.latest.node);
    if (!target || !tn_is_active_in_hierarchy(target)) {
        tn_pinch_end(input, true);
        return;
    }
    measure(&input->pinch, false);
    send(input, input->pinch.latest, TN_PINCH_MOVE);
}

void tn_pinch_end(TnInput *input, bool is_cancelled) {
    TnPinch *pinch = &input->pinch;
    for (int index = 0; index < 2; index++) {
        TnPointer *finger = pinch->fingers[index];
        finger->presses[0].start[TN_X] = finger->latest.x;
        finger->presses[0].start[TN_Y] = finger->latest.y;
        pinch->fingers[index] = NULL;
    }
    pinch->latest.is_cancelled = is_cancelled;
    send(input, pinch->latest, TN_PINCH_END);
}

bool tn_pinch_at_once(TnInput *input, double scale, const TnPointerInput *at) {
    if (!TN_HAS_PINCH) {
        return false;
    }
    tn_layout_settle(input->layout, input->scene);
    TnEvent event = {.pointer = *at, .press = {at->x, at->y}, .value = {1}};
    event.hit = tn_find_hit(input->layout, input->scene, event.press);
    event.node = tn_id_of(tn_nearest_handler(input, event.hit, TN_EVENT_PINCH));
    if (!input->pinch.fingers[0]) {
        send(input, event, TN_PINCH_BEGIN);
        event.value[0] = event.value[1] = scale;
        send(input, event, TN_PINCH_MOVE);
        send(input, event, TN_PINCH_END);
    }
    return event.node.generation != 0;
}
