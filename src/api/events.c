// The C interface: input, events and the selection.
#include "api/calls.h"
#include "input/pinch.h"
#include "input/pointers.h"
#include "input/raycast.h"
#include "navigation/keys.h"
#include "navigation/navigation.h"

void tn_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user) {
    ui->input.callback = callback;
    ui->input.user = user;
}

TnError tn_listen(TnUI *ui, TnNodeId id, TnEventType event, bool listens) {
    if (!tn_is_below(ui, event, TN_EVENT_PINCH + 1, "the event type")) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    TnNode *node = tn_resolve(ui, id, __func__);
    return node ? tn_report(ui, tn_node_listen(node, event, listens), node, __func__)
                : TN_ERROR_DESTROYED;
}

bool tn_pointer(TnUI *ui, TnPointerAction action, const TnPointerInput *pointer) {
    if (!tn_is_given(ui, pointer, "the pointer") ||
        !tn_is_below(ui, action, TN_POINTER_LEAVE + 1, "the action")) {
        return false;
    }
    tn_open_call(ui);
    bool is_used =
        isfinite(pointer->x + pointer->y) && tn_input_pointer(&ui->input, action, pointer);
    tn_close_call(ui);
    return is_used;
}

bool tn_wheel(TnUI *ui, double notches_x, double notches_y, const TnPointerInput *pointer) {
    if (!tn_is_given(ui, pointer, "the pointer")) {
        return false;
    }
    tn_open_call(ui);
    bool is_used =
        isfinite(pointer->x + pointer->y + notches_x + notches_y) &&
        tn_input_wheel(&ui->input, (TnEvent){.pointer = *pointer, .value = {notches_x, notches_y}});
    tn_close_call(ui);
    return is_used;
}

bool tn_pinch(TnUI *ui, double scale, const TnPointerInput *pointer) {
    if (!tn_is_given(ui, pointer, "the pointer")) {
        return false;
    }
    tn_open_call(ui);
    bool is_used = isfinite(pointer->x + pointer->y + scale) && scale > 0 &&
                   tn_pinch_at_once(&ui->input, scale, pointer);
    tn_close_call(ui);
    return is_used;
}

bool tn_scroll_key(TnUI *ui, TnScrollKey key) {
    if (!tn_is_below(ui, key, TN_KEY_END + 1, "the key")) {
        return false;
    }
    tn_open_call(ui);
    bool is_used = tn_scroll_by_key(&ui->controls, key);
    tn_close_call(ui);
    return is_used;
}

static bool press_key(TnUI *ui, TnEventType type, TnDirection direction) {
    tn_open_call(ui);
    bool is_used = tn_press_key(&ui->controls, type, direction);
    tn_close_call(ui);
    return is_used;
}

bool tn_navigate(TnUI *ui, TnDirection direction) {
    return tn_is_below(ui, direction, TN_DOWNWARDS + 1, "the direction") &&
           press_key(ui, TN_EVENT_MOVE, direction);
}

bool tn_submit(TnUI *ui) {
    return press_key(ui, TN_EVENT_SUBMIT, 0);
}

bool tn_cancel(TnUI *ui) {
    return press_key(ui, TN_EVENT_CANCEL, 0);
}

TnNodeId tn_raycast(TnUI *ui, double x, double y) {
    tn_open_call(ui);
    tn_force_update(ui);
    TnNodeId hit = tn_find_hit(&ui->layout, &ui->scene, (double[2]){x, y});
    tn_leave_call(ui);
    return hit;
}

void tn_select(TnUI *ui, TnNodeId node) {
    if (node.generation && !tn_resolve(ui, node, __func__)) {
        return;
    }
    tn_open_call(ui);
    tn_focus(&ui->controls, node);
    tn_close_call(ui);
}

TnNodeId tn_selected(const TnUI *ui) {
    return tn_is_alive(ui, ui->input.selected) ? ui->input.selected : TN_NO_NODE;
}
