#include "input/pointers.h"

#include "input/hover.h"
#include "input/links.h"
#include "input/raycast.h"

#include <stdlib.h>

#define DRAG_THRESHOLD 10     // CSS pixels
#define DOUBLE_CLICK_TIME 0.5 // seconds

TnPointer *tn_find_pointer(TnInput *input, int32_t id) {
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        if (input->pointers[slot].is_in_use && input->pointers[slot].latest.id == id) {
            return &input->pointers[slot];
        }
    }
    return NULL;
}

static TnPointer *claim_pointer(TnInput *input, const TnPointerInput *at) {
    TnPointer *pointer = tn_find_pointer(input, at->id);
    for (uint32_t slot = 0; !pointer && slot < TN_MOST_POINTERS; slot++) {
        if (!input->pointers[slot].is_in_use) {
            pointer = &input->pointers[slot];
            *pointer = (TnPointer){.is_in_use = true, .latest = *at, .hovered = pointer->hovered};
            input->pointer_count = slot < input->pointer_count ? input->pointer_count : slot + 1;
        }
    }
    return pointer;
}

static void find_hit(TnInput *input, TnPointer *pointer) {
    tn_layout_settle(input->layout, input->scene);
    pointer->hit =
        tn_find_hit(input->layout, input->scene, (double[2]){pointer->latest.x, pointer->latest.y});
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

static bool is_beyond_threshold(const TnInput *input, double x, double y) {
    double threshold = DRAG_THRESHOLD * input->layout->display.pixel_ratio;
    return x * x + y * y >= threshold * threshold;
}

static void count_click(TnInput *input, const TnPointerInput *at, TnNodeId target) {
    const TnPointerInput *before = &input->last_click.press;
    bool repeats = tn_same_node(input->last_click.target, target) && before->button == at->button &&
                   at->time - before->time < DOUBLE_CLICK_TIME &&
                   !is_beyond_threshold(input, (at->x - before->x) / 2, (at->y - before->y) / 2);
    input->last_click.count = repeats ? input->last_click.count % INT32_MAX + 1 : 1;
    input->last_click.target = target;
    input->last_click.press = *at;
}

static void begin_press(TnInput *input, TnPointer *pointer, TnPress *press) {
    TnNodeId taker = nearest(input, pointer, TN_EVENT_POINTER_DOWN);
    TnNodeId clicked = nearest(input, pointer, TN_EVENT_POINTER_CLICK);
    *press = (TnPress){
        .is_down = true,
        .began_on_ui = pointer->hit.generation,
        .may_click = true,
        .press_target = taker.generation ? taker : clicked,
        .click_target = clicked,
        .drag_target = nearest(input, pointer, TN_EVENT_DRAG),
        .link = tn_link_under(input, pointer->hit, &pointer->latest).id,
        .start = {pointer->latest.x, pointer->latest.y},
    };
    count_click(input, &pointer->latest, press->press_target);
    const TnEvent details = details_of(input, pointer, press);
    input->shows_focus = false;
    if (!tn_same_node(nearest(input, pointer, TN_EVENT_SELECT), input->selected)) {
        tn_input_select(input, TN_NO_NODE);
    }
    tn_send(input, taker, TN_EVENT_POINTER_DOWN, &details);
    tn_send(input, details.subject, TN_EVENT_INITIALIZE_POTENTIAL_DRAG, &details);
}

static void click(TnInput *input, const TnPointer *pointer, const TnPress *press,
                  const TnEvent *details) {
    TnLink link = tn_link_under(input, pointer->hit, &pointer->latest);
    if (link.id && link.id == press->link && details->pointer.button == 0) {
        tn_click_link(input, link, *details);
    } else if (tn_same_node(press->click_target, nearest(input, pointer, TN_EVENT_POINTER_CLICK))) {
        tn_send(input, press->click_target, TN_EVENT_POINTER_CLICK, details);
    }
}

static void end_press(TnInput *input, TnPointer *pointer, TnPress *press, bool is_cancelled) {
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

static void continue_press(TnInput *input, TnPointer *pointer, TnPress *press,
                           const double delta[2]) {
    TnNode *target = tn_live(input, press->drag_target);
    if (!target) {
        return;
    }
    if (!tn_is_active_in_hierarchy(target)) {
        end_press(input, pointer, press, true);
        *press = (TnPress){.is_down = true, .began_on_ui = true}; // still the UI's, until it lifts
        return;
    }
    TnEvent details = details_of(input, pointer, press);
    details.delta[TN_X] = delta[TN_X];
    details.delta[TN_Y] = delta[TN_Y];
    if (!press->is_dragging) {
        const double moved[2] = {pointer->latest.x - press->start[TN_X],
                                 pointer->latest.y - press->start[TN_Y]};
        if (!input->reactor.drags_at_once(target, pointer->latest.is_touch) &&
            !is_beyond_threshold(input, moved[TN_X], moved[TN_Y])) {
            return;
        }
        target = input->reactor.route(input->reactor.controls, target,
                                      (double[2]){moved[TN_X], -moved[TN_Y]},
                                      pointer->latest.is_touch ? TN_TOUCH_DRAG : TN_PLAIN_GESTURE);
        details.subject = press->drag_target = tn_id_of(target);
        press->is_dragging = true;
        tn_send(input, press->drag_target, TN_EVENT_BEGIN_DRAG, &details);
    }
    if (!tn_same_node(press->press_target, press->drag_target)) {
        TnNodeId released = press->press_target;
        press->press_target = TN_NO_NODE;
        press->may_click = false;
        tn_send(input, released, TN_EVENT_POINTER_UP, &details);
    }
    tn_send(input, press->drag_target, TN_EVENT_DRAG, &details);
}

static void move_to(TnInput *input, TnPointer *pointer, const TnPointerInput *at) {
    const double delta[2] = {at->x - pointer->latest.x, at->y - pointer->latest.y};
    pointer->latest = *at;
    find_hit(input, pointer);
    tn_update_hover(input, pointer);
    for (int button = 0; button < TN_BUTTONS && (delta[TN_X] != 0 || delta[TN_Y] != 0); button++) {
        continue_press(input, pointer, &pointer->presses[button], delta);
    }
}

static void remove_pointer(TnInput *input, TnPointer *pointer) {
    for (int button = 0; button < TN_BUTTONS; button++) {
        end_press(input, pointer, &pointer->presses[button], true);
    }
    pointer->hit = TN_NO_NODE;
    tn_update_hover(input, pointer);
    pointer->is_in_use = false;
}

bool tn_pointer_is_on_ui(const TnInput *input, const TnPointer *pointer) {
    bool is_held = false, began_on_ui = false;
    for (int button = 0; button < TN_BUTTONS; button++) {
        is_held |= pointer->presses[button].is_down;
        began_on_ui |= pointer->presses[button].began_on_ui;
    }
    return pointer->is_in_use && (is_held ? began_on_ui : tn_live(input, pointer->hit) != NULL);
}

bool tn_input_pointer(TnInput *input, TnPointerAction action, const TnPointerInput *at) {
    bool goes_away = action == TN_POINTER_CANCEL || action == TN_POINTER_LEAVE;
    TnPointer *pointer = goes_away ? tn_find_pointer(input, at->id) : claim_pointer(input, at);
    if (!pointer) {
        return false;
    }
    if (!goes_away) {
        move_to(input, pointer, at);
    }
    bool is_used = tn_pointer_is_on_ui(input, pointer);
    TnPress *press =
        at->button >= 0 && at->button < TN_BUTTONS ? &pointer->presses[at->button] : NULL;
    if (press && (action == TN_POINTER_DOWN || action == TN_POINTER_UP)) {
        // A second press with no release between them means that the release was lost.
        end_press(input, pointer, press, action == TN_POINTER_DOWN);
    }
    if (press && action == TN_POINTER_DOWN) {
        begin_press(input, pointer, press);
    }
    if (goes_away || (action == TN_POINTER_UP && at->is_touch)) {
        remove_pointer(input, pointer);
    }
    return is_used;
}

bool tn_input_wheel(TnInput *input, TnEvent turn) {
    TnPointer *pointer = claim_pointer(input, &turn.pointer);
    if (!pointer) {
        return false;
    }
    move_to(input, pointer, &turn.pointer);
    turn.hit = pointer->hit;
    TnNode *handler = tn_nearest_handler(input, turn.hit, TN_EVENT_SCROLL);
    bool is_real = turn.delta[TN_X] != 0 || turn.delta[TN_Y] != 0;
    handler = handler ? input->reactor.route(input->reactor.controls, handler, turn.value,
                                             is_real ? TN_REAL_WHEEL : TN_PLAIN_GESTURE)
                      : NULL;
    tn_send(input, tn_id_of(handler), TN_EVENT_SCROLL, &turn);
    return handler != NULL;
}

void tn_input_follow_scene(TnInput *input) {
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        if (input->pointers[slot].is_in_use) {
            find_hit(input, &input->pointers[slot]);
            input->hovered_revision = input->layout->revision;
            tn_update_hover(input, &input->pointers[slot]);
        }
    }
}

bool tn_input_may_be_stale(const TnInput *input) {
    bool has_pointer = false;
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        has_pointer |= input->pointers[slot].is_in_use;
    }
    return has_pointer && input->hovered_revision != input->layout->revision;
}

static bool is_inside(const TnInput *input, TnNodeId id, const TnNode *ancestor) {
    const TnNode *node = tn_live(input, id);
    return node && tn_is_inside(node, ancestor);
}

bool tn_input_holds(const TnInput *input, const TnNode *node) {
    bool holds = is_inside(input, input->selected, node);
    for (uint32_t index = 0; index < input->pointer_count * TN_BUTTONS; index++) {
        const TnPress *press = &input->pointers[index / TN_BUTTONS].presses[index % TN_BUTTONS];
        holds |= is_inside(input, press->press_target, node) ||
                 is_inside(input, press->drag_target, node);
    }
    return holds;
}

void tn_input_free(TnInput *input) {
    for (int slot = 0; slot < TN_MOST_POINTERS; slot++) {
        free(input->pointers[slot].hovered.items);
    }
}
