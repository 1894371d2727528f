#include "input/pointers.h"

#include "input/hover.h"
#include "input/pinch.h"
#include "input/presses.h"
#include "input/raycast.h"

#include <stdlib.h>

#define WHEEL_GESTURE_GAP 0.5 // seconds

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

static void move_to(TnInput *input, TnPointer *pointer, const TnPointerInput *at, bool arrives) {
    const double delta[2] = {at->x - pointer->latest.x, at->y - pointer->latest.y};
    pointer->latest = *at;
    find_hit(input, pointer);
    tn_update_hover(input, pointer);
    bool has_moved = delta[TN_X] != 0 || delta[TN_Y] != 0;
    if (has_moved || arrives) {
        const TnPress *press = pointer->presses;
        TnEvent details = {.hit = pointer->hit,
                           .pointer = *at,
                           .delta = {delta[TN_X], delta[TN_Y]},
                           .press = {press->start[TN_X], press->start[TN_Y]}};
        details.pointer.button = 0;
        tn_send(input, tn_id_of(tn_nearest_handler(input, pointer->hit, TN_EVENT_POINTER_MOVE)),
                TN_EVENT_POINTER_MOVE, &details);
    }
    if (has_moved && tn_pinches(input, pointer)) {
        tn_pinch_move(input);
        return;
    }
    for (int button = 0; has_moved && button < TN_BUTTONS; button++) {
        tn_press_move(input, pointer, &pointer->presses[button], delta);
    }
}

static void end_press(TnInput *input, TnPointer *pointer, TnPress *press, bool is_cancelled) {
    if (press == pointer->presses && tn_pinches(input, pointer)) {
        tn_pinch_end(input, is_cancelled);
    }
    tn_press_end(input, pointer, press, is_cancelled);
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
    bool arrives = action == TN_POINTER_MOVE && !tn_find_pointer(input, at->id);
    TnPointer *pointer = goes_away ? tn_find_pointer(input, at->id) : claim_pointer(input, at);
    if (!pointer) {
        return false;
    }
    if (!goes_away) {
        move_to(input, pointer, at, arrives);
    }
    bool is_used = tn_pointer_is_on_ui(input, pointer);
    TnPress *press =
        at->button >= 0 && at->button < TN_BUTTONS ? &pointer->presses[at->button] : NULL;
    if (press && (action == TN_POINTER_DOWN || action == TN_POINTER_UP)) {
        // A second press with no release between them means that the release was lost.
        end_press(input, pointer, press, action == TN_POINTER_DOWN);
    }
    if (press && action == TN_POINTER_DOWN) {
        tn_press_begin(input, pointer, press);
        if (TN_HAS_PINCH) {
            tn_pinch_try_begin(input, pointer);
        }
    }
    if (goes_away || (action == TN_POINTER_UP && at->is_touch)) {
        remove_pointer(input, pointer);
    }
    return is_used;
}

// A real wheel that goes on turning in one place keeps its target, whatever slides under it.
static TnNode *latched_target(const TnInput *input, const TnPointerInput *at) {
    const TnPointerInput *before = &input->last_wheel.turn;
    TnNode *node = tn_live(input, input->last_wheel.target);
    bool goes_on = node && at->time - before->time < WHEEL_GESTURE_GAP &&
                   !tn_has_strayed(input, at->x - before->x, at->y - before->y);
    return goes_on && tn_is_active_in_hierarchy(node) ? node : NULL;
}

bool tn_input_wheel(TnInput *input, TnEvent turn) {
    TnPointer *pointer = claim_pointer(input, &turn.pointer);
    if (!pointer) {
        return false;
    }
    move_to(input, pointer, &turn.pointer, false);
    turn.hit = pointer->hit;
    bool is_real = turn.delta[TN_X] != 0 || turn.delta[TN_Y] != 0;
    TnNode *handler = tn_nearest_handler(input, turn.hit, TN_EVENT_SCROLL);
    TnNode *latched = is_real && handler ? latched_target(input, &turn.pointer) : NULL;
    // The latched view gives way only if it does not scroll along this axis at all.
    if (latched && tn_is_inside(handler, latched) &&
        input->reactor.route(input->reactor.controls, latched, turn.value, TN_LATCHED_WHEEL)) {
        handler = latched;
    } else if (handler) {
        handler = input->reactor.route(input->reactor.controls, handler, turn.value,
                                       is_real ? TN_REAL_WHEEL : TN_PLAIN_GESTURE);
    }
    input->last_wheel.target = tn_id_of(is_real ? handler : NULL);
    input->last_wheel.turn = turn.pointer;
    tn_send(input, tn_id_of(handler), TN_EVENT_SCROLL, &turn);
    return handler != NULL;
}

void tn_input_advance(TnInput *input, double dt) {
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        TnPointer *pointer = &input->pointers[slot];
        if (pointer->is_in_use) {
            find_hit(input, pointer);
            input->hovered_revision = input->layout->revision;
            tn_update_hover(input, pointer);
        }
        for (int button = 0; button < TN_BUTTONS; button++) {
            if (tn_press_is_waiting(&pointer->presses[button])) {
                tn_press_wait(input, pointer, &pointer->presses[button], dt);
            }
        }
    }
}

bool tn_input_may_be_stale(const TnInput *input) {
    bool has_pointer = false, waits = false;
    for (uint32_t index = 0; index < input->pointer_count * TN_BUTTONS; index++) {
        const TnPointer *pointer = &input->pointers[index / TN_BUTTONS];
        has_pointer |= pointer->is_in_use;
        waits |= tn_press_is_waiting(&pointer->presses[index % TN_BUTTONS]);
    }
    return waits || (has_pointer && input->hovered_revision != input->layout->revision);
}

static bool is_inside(const TnInput *input, TnNodeId id, const TnNode *ancestor) {
    const TnNode *node = tn_live(input, id);
    return node && ancestor && tn_is_inside(node, ancestor);
}

static bool is_on(const TnInput *input, const TnPress *press, const TnNode *subtree) {
    const TnNodeId targets[] = {press->press_target, press->drag_target, press->hold_target,
                                press->long_press_target, press->pinch_target};
    bool is_on = false;
    for (size_t index = 0; press->is_down && index < sizeof targets / sizeof *targets; index++) {
        is_on |= is_inside(input, targets[index], subtree);
    }
    return is_on;
}

bool tn_input_holds(const TnInput *input, const TnNode *node) {
    bool holds = is_inside(input, input->selected, node);
    for (uint32_t index = 0; index < input->pointer_count * TN_BUTTONS; index++) {
        holds |=
            is_on(input, &input->pointers[index / TN_BUTTONS].presses[index % TN_BUTTONS], node);
    }
    return holds;
}

// The press may still begin to drag what lies round the subtree, such as its scroll view.
static void cancel_within(TnInput *input, TnPointer *pointer, TnPress *press, TnNodeId subtree) {
    const TnPress before = *press;
    end_press(input, pointer, press, true);
    tn_press_cancel(input, pointer, press);
    if (!before.is_dragging && !is_inside(input, before.drag_target, tn_live(input, subtree))) {
        press->drag_target = before.drag_target;
        press->start[TN_X] = before.start[TN_X];
        press->start[TN_Y] = before.start[TN_Y];
    }
}

void tn_input_let_go(TnInput *input, TnNodeId subtree) {
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        TnPointer *pointer = &input->pointers[slot];
        for (int button = 0; button < TN_BUTTONS; button++) {
            if (is_on(input, &pointer->presses[button], tn_live(input, subtree))) {
                cancel_within(input, pointer, &pointer->presses[button], subtree);
            }
        }
        if (is_inside(input, pointer->hit, tn_live(input, subtree))) {
            pointer->hit = tn_id_of(tn_live(input, subtree)->parent);
            tn_update_hover(input, pointer);
        }
    }
    if (is_inside(input, input->pressed, tn_live(input, subtree))) {
        input->pressed = tn_id_of(tn_live(input, subtree)->parent);
    }
    if (is_inside(input, input->selected, tn_live(input, subtree))) {
        tn_input_select(input, TN_NO_NODE);
    }
}

void tn_input_free(TnInput *input) {
    for (int slot = 0; slot < TN_MOST_POINTERS; slot++) {
        free(input->pointers[slot].hovered.items);
    }
}
