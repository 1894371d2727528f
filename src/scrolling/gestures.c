#include "scrolling/gestures.h"

#include "controls/track.h"
#include "layout/transform.h"
#include "scrolling/scroll_motion.h"

// In CSS pixels a second. A row that is slower can be aimed at.
#define FLING_SPEED 50

// The nearest view, from this node outwards, that scrolls across the node's slider.
static TnNode *view_across(const TnNode *node) {
    const TnSlider *slider = tn_enabled(node, TN_COMPONENT_SLIDER);
    for (; slider && node; node = tn_pointer_parent(node)) {
        const TnScrollRect *rect = tn_enabled(node, TN_COMPONENT_SCROLL_RECT);
        if (rect && tn_scrolls_along(rect, !tn_track_axis(slider->direction))) {
            return (TnNode *)node;
        }
    }
    return NULL;
}

bool tn_drags_at_once(const TnNode *node, bool is_touch) {
    return tn_has(node, TN_COMPONENT_SCROLLBAR) || tn_has(node, TN_COMPONENT_INPUT_FIELD) ||
           (tn_has(node, TN_COMPONENT_SLIDER) && !(is_touch && view_across(node)));
}

typedef enum Room {
    NO_ROOM,
    AT_ITS_END,
    HAS_ROOM
} Room;

static Room room_in(TnControls *controls, TnNode *node, int axis, double towards) {
    TnScroll scroll;
    if (!tn_scroll_open(controls, node, &scroll) || !tn_scrolls_along(scroll.rect, axis)) {
        return NO_ROOM;
    }
    double offset = tn_scroll_offset(&scroll, axis);
    double left = towards > 0 ? offset : tn_scroll_travel(&scroll, axis) - offset;
    if (scroll.rect->movement_type == TN_MOVEMENT_TYPE_UNRESTRICTED) {
        return HAS_ROOM;
    }
    if (!tn_scroll_overflows(&scroll, axis)) {
        return NO_ROOM;
    }
    return left > 0.5 ? HAS_ROOM : AT_ITS_END;
}

TnNode *tn_view_with_room(TnControls *controls, TnNode *from, int axis, double towards) {
    TnNode *best = NULL;
    Room most = NO_ROOM;
    for (TnNode *node = from; node && most != HAS_ROOM; node = tn_pointer_parent(node)) {
        Room room = room_in(controls, node, axis, towards);
        if (room > most) {
            best = node;
            most = room;
        }
    }
    return best;
}

static bool is_flinging(TnControls *controls, const TnScroll *scroll, int axis) {
    TnAffine world = tn_world_affine(scroll->viewport);
    double velocity = scroll->state->velocity[axis];
    return fabs(velocity) * tn_affine_stretch(&world, axis) >
               FLING_SPEED * controls->layout->display.pixel_ratio &&
           room_in(controls, scroll->node, axis, -velocity * tn_onwards(axis)) == HAS_ROOM;
}

TnNode *tn_catch_fling(void *controls, TnNode *hit) {
    TnNode *caught = NULL;
    for (TnNode *node = hit; node; node = tn_pointer_parent(node)) {
        TnScroll scroll;
        if (tn_scroll_open(controls, node, &scroll) &&
            (hit == node || hit == scroll.viewport || tn_is_inside(hit, scroll.content)) &&
            (scroll.state->is_dragging || is_flinging(controls, &scroll, TN_X) ||
             is_flinging(controls, &scroll, TN_Y))) {
            scroll.state->velocity[TN_X] = scroll.state->velocity[TN_Y] = 0;
            caught = caught ? caught : node;
        }
    }
    return caught;
}

TnNode *tn_route_gesture(void *controls, TnNode *handler, const double towards[2],
                         TnGesture gesture) {
    int axis = fabs(towards[TN_X]) > fabs(towards[TN_Y]) ? TN_X : TN_Y;
    const TnSlider *slider = tn_enabled(handler, TN_COMPONENT_SLIDER);
    if (slider && gesture == TN_TOUCH_DRAG && tn_track_axis(slider->direction) != axis &&
        view_across(handler)) {
        handler = view_across(handler);
    }
    if (!tn_has(handler, TN_COMPONENT_SCROLL_RECT)) {
        return handler;
    }
    if (gesture == TN_LATCHED_WHEEL) {
        return room_in(controls, handler, axis, 0) != NO_ROOM ? handler : NULL;
    }
    TnNode *best = tn_view_with_room(controls, handler, axis, towards[axis]);
    if (best) {
        return best;
    }
    // A plain wheel also moves a list that scrolls only sideways. Otherwise it is the page's.
    bool turns_sideways = axis == TN_Y && room_in(controls, handler, TN_X, 0) != NO_ROOM;
    return gesture != TN_REAL_WHEEL || turns_sideways ? handler : NULL;
}
