// Input, events and the selection.
#include "api/calls.h"
#include "controls/cursor.h"
#include "input/pinch.h"
#include "input/pointers.h"
#include "navigation/focus_scope.h"
#include "navigation/keys.h"
#include "navigation/navigation.h"

void tn_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user) {
    ui->input.callback = callback;
    ui->input.user = user;
}

TN_BIND(listen)
TnError tn_listen(TnUI *ui, TnNodeId id, TnEventType event, bool listens) {
    TnNode *node;
    TnError error = tn_check_range(ui, (uint32_t)event <= TN_EVENT_PINCH, NULL, "the event type");
    error = error ? error : tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    return error ? error : tn_report(ui, tn_node_listen(node, event, listens), node, __func__);
}

TN_BIND(overhear)
void tn_overhear(TnUI *ui, uint32_t event_bits) {
    ui->input.overheard = event_bits;
}

// After true, the call must end with end_input.
static TN_INLINE bool begin_input(TnUI *ui) {
    if (tn_guard(ui, "input")) {
        return false;
    }
    tn_open_call(ui);
    return true;
}

static TN_INLINE bool end_input(TnUI *ui, bool is_used) {
    tn_close_call(ui);
    return is_used;
}

static TN_INLINE bool is_finite(TnUI *ui, double sum) {
    return !tn_check_range(ui, isfinite(sum), NULL, "a value of the input");
}

TN_BIND(pointer)
bool tn_pointer(TnUI *ui, TnPointerAction action, const TnPointerInput *pointer) {
    return tn_is_given(ui, pointer, "the pointer") &&
           tn_is_below(ui, action, TN_POINTER_LEAVE + 1, "the action") &&
           is_finite(ui, pointer->x + pointer->y) && begin_input(ui) &&
           end_input(ui, tn_input_pointer(&ui->input, action, pointer));
}

static TN_INLINE bool turn(TnUI *ui, TnEvent event) {
    return is_finite(ui, event.pointer.x + event.pointer.y + event.value[TN_X] + event.value[TN_Y] +
                             event.delta[TN_X] + event.delta[TN_Y]) &&
           begin_input(ui) && end_input(ui, tn_input_wheel(&ui->input, event));
}

bool tn_wheel(TnUI *ui, double notches_x, double notches_y, const TnPointerInput *pointer) {
    return tn_is_given(ui, pointer, "the pointer") &&
           turn(ui, (TnEvent){.pointer = *pointer, .value = {notches_x, notches_y}});
}

TN_BIND(wheel)
bool tn_turn_wheel(TnUI *ui, const TnWheelInput *wheel) {
    return tn_is_given(ui, wheel, "the wheel") &&
           turn(ui, (TnEvent){.pointer = {wheel->x, wheel->y, wheel->time, wheel->id, .button = 0},
                              .delta = {wheel->delta[TN_X], wheel->delta[TN_Y]},
                              .value = {wheel->notches[TN_X], wheel->notches[TN_Y]},
                              .is_in_pages = wheel->is_in_pages});
}

TN_BIND(pinch)
bool tn_pinch(TnUI *ui, double scale, const TnPointerInput *pointer) {
    return tn_is_given(ui, pointer, "the pointer") &&
           is_finite(ui, scale > 0 ? pointer->x + pointer->y + scale : NAN) && begin_input(ui) &&
           end_input(ui, tn_pinch_at_once(&ui->input, scale, pointer));
}

TN_BIND(scrollKey)
bool tn_scroll_key(TnUI *ui, TnScrollKey key) {
    return tn_is_below(ui, key, TN_KEY_END + 1, "the key") && begin_input(ui) &&
           end_input(ui, tn_scroll_by_key(&ui->controls, key));
}

static bool press_key(TnUI *ui, TnEventType type, TnDirection direction) {
    return begin_input(ui) && end_input(ui, tn_press_key(&ui->controls, type, direction));
}

TN_BIND(navigate)
bool tn_navigate(TnUI *ui, TnDirection direction) {
    return tn_is_below(ui, direction, TN_DOWNWARDS + 1, "the direction") &&
           press_key(ui, TN_EVENT_MOVE, direction);
}

TN_BIND(submit)
bool tn_submit(TnUI *ui) {
    return press_key(ui, TN_EVENT_SUBMIT, 0);
}

TN_BIND(cancel)
bool tn_cancel(TnUI *ui) {
    return press_key(ui, TN_EVENT_CANCEL, 0);
}

TN_BIND(tab)
bool tn_press_tab(TnUI *ui, bool backwards) {
    return begin_input(ui) && end_input(ui, tn_tab(&ui->controls, backwards));
}

TN_BIND(select)
void tn_select(TnUI *ui, TnNodeId id) {
    TnNode *node;
    if (!tn_read_optional(ui, id, __func__, &node) && begin_input(ui)) {
        tn_focus(&ui->controls, tn_id_of(node));
        tn_close_call(ui);
    }
}

TN_BIND(selected)
TnNodeId tn_selected(const TnUI *ui) {
    return tn_expose(tn_live(&ui->input, ui->input.selected));
}

TN_BIND(showFocus)
void tn_show_focus(TnUI *ui, bool shows) {
    ui->input.shows_focus = shows;
}

TN_BIND(keyTarget)
TnNodeId tn_key_receiver(TnUI *ui) {
    return tn_expose(tn_key_taker(&ui->controls));
}

TN_BIND(openScope)
TnNodeId tn_active_scope(TnUI *ui) {
    return tn_expose(tn_open_scope(&ui->controls));
}

static bool is_over(const TnInput *input, int32_t id, bool takes_any) {
    bool is_on = false;
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        const TnPointer *pointer = &input->pointers[slot];
        is_on |= (takes_any || pointer->latest.id == id) && tn_pointer_is_on_ui(input, pointer);
    }
    return is_on;
}

TN_BIND(isOver)
bool tn_is_pointer_over(const TnUI *ui, int32_t id) {
    return is_over(&ui->input, id, false);
}

TN_BIND(isAnyOver)
bool tn_is_any_pointer_over(const TnUI *ui) {
    return is_over(&ui->input, 0, true);
}

TN_BIND(mayDrag)
bool tn_may_drag(TnUI *ui, int32_t id) {
    const TnPointer *pointer = tn_find_pointer(&ui->input, id);
    return pointer && (tn_live(&ui->input, pointer->presses[0].drag_target) ||
                       tn_pinches(&ui->input, pointer));
}

TN_BIND(cursor)
int32_t tn_cursor_style(TnUI *ui, int32_t id) {
    if (tn_guard(ui, __func__)) {
        return -1;
    }
    return tn_cursor_for(&ui->controls, tn_find_pointer(&ui->input, id));
}
