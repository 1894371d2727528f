#include "navigation/keys.h"

#include "controls/selectable.h"
#include "navigation/focus_scope.h"
#include "navigation/lost_selection.h"
#include "navigation/navigation.h"
#include "navigation/nearest.h"
#include "scrolling/gestures.h"
#include "scrolling/scroll_rect.h"

#define LINE_PIXELS 40 // CSS pixels

// A control that cannot be selected leaves the keys to the game.
static TnNode *last_pressed(const TnControls *controls) {
    const TnInput *input = controls->input;
    const TnSelectable *control =
        tn_selectable_of(tn_nearest_handler(input, input->pressed, TN_EVENT_SELECT));
    bool is_declined = control && control->navigation_mode == TN_NAVIGATION_MODE_NONE &&
                       control->component.type != TN_COMPONENT_SCROLLBAR;
    return is_declined ? NULL : tn_part(controls, input->pressed);
}

static TnNode *place_of_player(const TnControls *controls) {
    TnNode *node = tn_part(controls, controls->input->selected);
    node = node ? node : last_pressed(controls);
    return node && tn_is_active_in_hierarchy(node) ? node : NULL;
}

// The view round the player's place, or under the mouse, or in the open dialog.
static TnNode *view_for_keys(TnControls *controls, int axis, double towards, bool follows_mouse) {
    const TnInput *input = controls->input;
    TnNode *view = tn_view_with_room(controls, place_of_player(controls), axis, towards);
    for (uint32_t slot = 0; follows_mouse && !view && slot < input->pointer_count; slot++) {
        if (input->pointers[slot].is_in_use) {
            view = tn_view_with_room(controls, tn_part(controls, input->pointers[slot].hit), axis,
                                     towards);
        }
    }
    const TnNode *scope = tn_open_scope(controls);
    const TnUpdateList *views = &tn_scrolling_of(controls)->views;
    view = view && scope && !tn_is_inside(view, scope) ? NULL : view;
    for (uint32_t index = 0; scope && !view && index < views->nodes.count; index++) {
        TnNode *node = tn_part(controls, views->nodes.items[index]);
        if (node && tn_is_inside(node, scope) && tn_is_active_in_hierarchy(node) &&
            tn_view_with_room(controls, node, axis, towards) == node) {
            view = node;
        }
    }
    return view;
}

static bool open_for_keys(TnControls *controls, int axis, double towards, bool follows_mouse,
                          TnScroll *scroll) {
    TnNode *view = view_for_keys(controls, axis, towards, follows_mouse);
    tn_scrolling_of(controls)->is_moving |= view != NULL;
    return view && tn_scroll_open(controls, view, scroll);
}

// A selected view that is at its end passes the selection on.
static void leave_view(TnControls *controls, const TnNode *view, TnDirection direction) {
    const TnNode *next = tn_nearest_selectable(tn_scope_of(controls, view), view, direction, false);
    if (next && tn_same_node(controls->input->selected, tn_id_of(view))) {
        tn_focus(controls, tn_id_of(next));
    }
}

bool tn_scroll_by_line(TnControls *controls, TnDirection direction) {
    int axis = direction >= TN_UPWARDS;
    double towards = direction == TN_LEFTWARDS || direction == TN_UPWARDS ? 1 : -1;
    TnScroll scroll;
    if (!open_for_keys(controls, axis, towards, false, &scroll)) {
        return false;
    }
    TnEvent turn = {0};
    double before = scroll.position[axis];
    turn.delta[axis] = towards * LINE_PIXELS * controls->layout->display.pixel_ratio;
    tn_scroll_turn_wheel(&scroll, &turn);
    if (scroll.position[axis] == before) {
        leave_view(controls, scroll.node, direction);
    }
    return true;
}

bool tn_scroll_by_key(TnControls *controls, TnScrollKey key) {
    double towards = key == TN_KEY_PAGE_UP || key == TN_KEY_HOME ? 1 : -1;
    TnScroll scroll;
    int axis = open_for_keys(controls, TN_Y, towards, true, &scroll) ? TN_Y : TN_X;
    if (axis == TN_X && !open_for_keys(controls, TN_X, towards, true, &scroll)) {
        return false;
    }
    if (key == TN_KEY_PAGE_UP || key == TN_KEY_PAGE_DOWN) {
        TnEvent turn = {.is_in_pages = true};
        turn.delta[axis] = towards;
        tn_scroll_turn_wheel(&scroll, &turn);
    } else {
        double offset[2] = {tn_scroll_offset(&scroll, TN_X), tn_scroll_offset(&scroll, TN_Y)};
        offset[axis] = key == TN_KEY_HOME ? 0 : tn_scroll_travel(&scroll, axis);
        tn_scroll_to_offset(&scroll, offset, false);
    }
    return true;
}

bool tn_press_key(TnControls *controls, TnEventType type, TnDirection direction) {
    TnInput *input = controls->input;
    tn_selection_recover(controls, false);
    if (type == TN_EVENT_MOVE && tn_selection_recover(controls, true)) {
        return input->shows_focus = true;
    }
    const TnNode *selected = tn_part(controls, input->selected);
    bool is_for_view = type == TN_EVENT_MOVE && place_of_player(controls) &&
                       !(selected && tn_handles(input, selected, TN_EVENT_BIT(type)));
    // In a dialog, a direction that scrolls nothing round the last press brings the selection back.
    if (is_for_view &&
        tn_view_with_room(controls, place_of_player(controls), direction >= TN_UPWARDS, 0) &&
        tn_scroll_by_line(controls, direction)) {
        return true;
    }
    return tn_input_key(input, type, direction);
}

TnNode *tn_key_taker(TnControls *controls) {
    TnNode *node = tn_key_target(controls->input);
    node = node ? node : tn_part(controls, controls->input->lost.parent);
    for (TnNode *each = node ? NULL : place_of_player(controls); each && !node;
         each = each->parent) {
        node = tn_has(each, TN_COMPONENT_SCROLL_RECT) ? each : NULL;
    }
    return node;
}
