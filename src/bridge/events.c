// Input, events and the selection.
#include "bridge/bridge.h"
#include "controls/cursor.h"
#include "input/pinch.h"
#include "input/pointers.h"
#include "input/raycast.h"
#include "navigation/focus_scope.h"
#include "navigation/keys.h"
#include "navigation/navigation.h"
#include "scene/dirty.h"

#include <stdlib.h>
#include <string.h>

TN_IMPORT(deliver) void host_deliver(TnEventType type, TnNode *node, TnNode *hit, TnNode *subject);
TN_IMPORT(noteHit) void host_note_hit(TnNode *node);

static TnNode *live(TnNodeId id) {
    return tn_scene_node(&tn_bridge.ui->scene, id);
}

// The rest of the event is in `numbers`.
void tn_bridge_deliver(TnUI *ui, const TnEvent *event, void *user) {
    (void)ui, (void)user;
    const TnPointerInput *at = &event->pointer;
    const double values[] = {at->x,
                             at->y,
                             at->id,
                             at->button,
                             at->is_touch,
                             event->delta[TN_X],
                             event->delta[TN_Y],
                             event->press[TN_X],
                             event->press[TN_Y],
                             event->value[TN_X],
                             event->value[TN_Y],
                             event->index,
                             event->is_cancelled,
                             event->rotation};
    memcpy(tn_bridge.numbers, values, sizeof values);
    host_deliver(event->type, live(event->node), live(event->hit), live(event->subject));
}

TN_EXPORT(listen) TnError tn_bridge_listen(TnNode *node, TnEventType type, bool listens) {
    return tn_node_listen(node, type, listens);
}

TN_EXPORT(overhear) void tn_bridge_overhear(uint32_t event_bits) {
    tn_bridge.ui->input.overheard = event_bits;
}

TN_EXPORT(setFiltered) void tn_bridge_set_filtered(TnNode *node, bool is_filtered) {
    tn_set_trait(&node->traits, TN_FILTERED, is_filtered);
}

TN_EXPORT(pointer)
bool tn_bridge_pointer(TnPointerAction action, double x, double y, double time, int32_t id,
                       int32_t button, bool is_touch) {
    return tn_input_pointer(&tn_bridge.ui->input, action,
                            &(TnPointerInput){x, y, time, id, button, is_touch});
}

TN_EXPORT(wheel)
bool tn_bridge_wheel(double notches_x, double notches_y, double delta_x, double delta_y, double x,
                     double y, int32_t id, bool is_in_pages, double time) {
    TnEvent turn = {
        .pointer = {.x = x, .y = y, .time = time, .id = id},
        .delta = {delta_x, delta_y},
        .value = {notches_x, notches_y},
        .is_in_pages = is_in_pages,
    };
    return tn_input_wheel(&tn_bridge.ui->input, turn);
}

TN_EXPORT(key) bool tn_bridge_key(TnEventType type, TnDirection direction) {
    return tn_press_key(&tn_bridge.ui->controls, type, direction);
}

TN_EXPORT(scrollKey) bool tn_bridge_scroll_key(TnScrollKey key) {
    return tn_scroll_by_key(&tn_bridge.ui->controls, key);
}

TN_EXPORT(pinch) bool tn_bridge_pinch(double scale, double x, double y, int32_t id) {
    return tn_pinch_at_once(&tn_bridge.ui->input, scale,
                            &(TnPointerInput){.x = x, .y = y, .id = id});
}

TN_EXPORT(tab) bool tn_bridge_tab(bool backwards) {
    return tn_tab(&tn_bridge.ui->controls, backwards);
}

TN_EXPORT(showFocus) void tn_bridge_show_focus(bool shows) {
    tn_bridge.ui->input.shows_focus = shows;
}

TN_EXPORT(hasControls) bool tn_bridge_has_controls(void) {
    return tn_bridge.ui->scene.stage.contains & TN_CONTAINS_CONTROL;
}

// With `of_any`, whether any pointer is.
TN_EXPORT(isOnUI) bool tn_bridge_is_on_ui(int32_t id, bool of_any) {
    const TnInput *input = &tn_bridge.ui->input;
    bool is_on = false;
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        const TnPointer *pointer = &input->pointers[slot];
        is_on |= (of_any || pointer->latest.id == id) && tn_pointer_is_on_ui(input, pointer);
    }
    return is_on;
}

// Whether its press is on something that a drag or a pinch would move.
TN_EXPORT(mayDrag) bool tn_bridge_may_drag(int32_t id) {
    const TnPointer *pointer = tn_find_pointer(&tn_bridge.ui->input, id);
    return pointer &&
           (live(pointer->presses[0].drag_target) || tn_pinches(&tn_bridge.ui->input, pointer));
}

TN_EXPORT(cursor) int tn_bridge_cursor(int32_t id) {
    return tn_cursor_for(&tn_bridge.ui->controls, tn_find_pointer(&tn_bridge.ui->input, id));
}

TN_EXPORT(raycast) TnNode *tn_bridge_raycast(double x, double y) {
    return live(tn_raycast(tn_bridge.ui, x, y));
}

TN_EXPORT(raycastAll) void tn_bridge_raycast_all(double x, double y) {
    TnUI *ui = tn_bridge.ui;
    TnHits hits = {0};
    tn_force_update(ui);
    tn_find_hits(&ui->layout, &ui->scene, (double[2]){x, y}, &hits);
    for (uint32_t index = 0; index < hits.count; index++) {
        host_note_hit(live(hits.items[index].node));
    }
    free(hits.items);
}

TN_EXPORT(select) void tn_bridge_select(const TnNode *node) {
    tn_focus(&tn_bridge.ui->controls, tn_id_of(node));
}

TN_EXPORT(keyTarget) TnNode *tn_bridge_key_target(void) {
    return tn_key_taker(&tn_bridge.ui->controls);
}

TN_EXPORT(openScope) TnNode *tn_bridge_open_scope(void) {
    return tn_open_scope(&tn_bridge.ui->controls);
}

TN_EXPORT(selected) TnNode *tn_bridge_selected(void) {
    return live(tn_bridge.ui->input.selected);
}
