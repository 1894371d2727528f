// Turns pointers and keys into events, as uGUI's event system does.
//
// A handler may change or destroy anything. So nodes are held by id across every tn_send, and
// looked up again afterwards.
#pragma once

#include "layout/layout.h"
#include "scene/component.h"

enum {
    TN_BUTTONS = 3,
    TN_MOST_POINTERS = 16
};

#define TN_EVENT_BIT(type) (1U << (type))

typedef struct TnPress {
    bool is_down, began_on_ui, may_click, is_dragging;
    TnNodeId press_target, click_target, drag_target;
    TnNodeId pinch_target;
    // These two wait for the pointer to rest. The second then becomes the drag's target.
    TnNodeId long_press_target, hold_target;
    double seconds;   // since it began
    const char *link; // the id of the one that it began on; only ever compared
    double start[2];
} TnPress;

typedef struct TnPointer {
    bool is_in_use;
    TnPointerInput latest;
    TnNodeId hit;
    TN_ARRAY(TnNodeId) hovered; // the handlers that it has entered, in that order
    TnPress presses[TN_BUTTONS];
} TnPointer;

typedef enum TnGesture {
    TN_PLAIN_GESTURE,
    TN_TOUCH_DRAG,
    TN_REAL_WHEEL,
    TN_LATCHED_WHEEL // asks only whether the handler itself goes on taking it
} TnGesture;

// What the controls add. They are built on top of input, which knows them only through this.
typedef struct TnReactor {
    void *controls;
    uint32_t (*events_of)(const TnNode *node);
    void (*react)(void *controls, TnNode *node, const TnEvent *event);
    // The node that a drag or wheel is for; NULL if a real wheel would do nothing. `towards` is
    // positive for the left and the top of a view's content.
    TnNode *(*route)(void *controls, TnNode *handler, const double towards[2], TnGesture gesture);
    // What takes the keys while nothing is selected: the latest open focusScope, or NULL.
    TnNode *(*open_scope)(void *controls);
    bool (*drags_at_once)(const TnNode *node, bool is_touch);
    bool (*takes_key)(void *controls, TnNode *node, TnEventType type);
    // Stops what is coasting under a press, and gives it. That press can then only drag it.
    TnNode *(*catch_fling)(void *controls, TnNode *hit);
} TnReactor;

typedef struct TnPinch {
    TnPointer *fingers[2]; // NULL while there is none
    TnEvent latest;
    double first_distance, angle;
} TnPinch;

typedef struct TnInput {
    TnScene *scene;
    TnLayout *layout;
    TnReactor reactor;
    TnUI *ui;
    TnEventCallback *callback;
    void *user;
    uint32_t overheard; // a bit for each type that the callback gets with or without a listener
    uint32_t depth;     // of events inside events

    TnPointer pointers[TN_MOST_POINTERS];
    uint32_t pointer_count;    // no slot from here on is in use
    uint32_t hovered_revision; // of layout
    struct {
        TnNodeId target;
        TnPointerInput press;
        int32_t count;
    } last_click;

    TnPinch pinch;
    struct {
        TnNodeId target;
        TnPointerInput turn;
    } last_wheel;

    TnNodeId selected;
    TnNodeId returned; // a closing focus scope has selected it, and it has had no event yet
    TnNodeId pressed;  // what the latest press hit, until keys or code select something
    TnLostPlace lost;  // of the selection, until the player has been given another
    bool selected_by_pointer;
    bool shows_focus; // the latest input was a key or a gamepad
} TnInput;

static TN_INLINE TnNode *tn_live(const TnInput *input, TnNodeId id) {
    return tn_scene_node(input->scene, id);
}

// Pointer events do not pass from an open dropdown's list or blocker to the dropdown.
static inline TnNode *tn_pointer_parent(const TnNode *node) {
    return (node->traits & TN_INTERNAL) && tn_sorts_alone(node) ? NULL : tn_parent_of(node);
}

// The node that keys go to, or NULL.
TnNode *tn_key_target(const TnInput *input);

// The nearest node from this one upwards that handles the event, or NULL.
TnNode *tn_nearest_handler(const TnInput *input, TnNodeId from, TnEventType type);

bool tn_handles(const TnInput *input, const TnNode *node, uint32_t event_bits);

// To the node's controls, then to its listeners. A destroyed node gets nothing.
void tn_send(TnInput *input, TnNodeId node, TnEventType type, const TnEvent *details);

// `deselect` goes to the old node, then `select` to the new.
void tn_input_select(TnInput *input, TnNodeId node);

// Sends move, submit or cancel. False if no node took it.
bool tn_input_key(TnInput *input, TnEventType type, TnDirection direction);

TnError tn_node_listen(TnNode *node, TnEventType type, bool listens);
