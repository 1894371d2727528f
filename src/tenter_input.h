// Part of tenter.h: more kinds of input, hit tests, and what a program asks before it acts on input
// itself.
#pragma once

// The `index` of a pinch event. Its `pointer` is midway between the fingers, `press` is where that
// began, and `value` is the scale since the beginning, then since the last event.
typedef enum TnPinchPhase {
    TN_PINCH_BEGIN,
    TN_PINCH_MOVE,
    TN_PINCH_END
} TnPinchPhase;

typedef enum TnScrollKey {
    TN_KEY_PAGE_UP,
    TN_KEY_PAGE_DOWN,
    TN_KEY_HOME,
    TN_KEY_END
} TnScrollKey;

// Each gives whether the UI used the input. The first is a whole pinch in one step, as Ctrl and the
// wheel make; two fingers need only tn_pointer.
bool tn_pinch(TnUI *ui, double scale, const TnPointerInput *pointer);
bool tn_scroll_key(TnUI *ui, TnScrollKey key);
// Selects the next control in the hierarchy. Past the last it selects none, and gives false.
bool tn_press_tab(TnUI *ui, bool backwards);

// A turn of a real wheel or touchpad, which asks for a distance. A view that cannot move that way
// passes it on to the one around it.
typedef struct TnWheelInput {
    double notches[2];
    double delta[2]; // in device pixels, with the sign of the notches
    double x, y;
    int32_t id;
    bool is_in_pages; // `delta` counts views
    double time;      // in seconds: turns in quick succession stay with one view
} TnWheelInput;

bool tn_turn_wheel(TnUI *ui, const TnWheelInput *wheel);

// Selects the node if it is a control, and sends what a click on its middle would.
TnError tn_click(TnUI *ui, TnNodeId node);
// Whether the selection shows its focus ring. Turn it on for keys, and off for pointers.
void tn_show_focus(TnUI *ui, bool shows);

// It may change or destroy anything.
typedef void TnHitCallback(TnUI *ui, TnNodeId node, void *user);

// Gives the callback every node that is hit at the point, topmost first.
TnError tn_raycast_all(TnUI *ui, double x, double y, TnHitCallback *callback, void *user);

// Whether that pointer, or any, is over a graphic that can be hit, or is held down since it was.
bool tn_is_pointer_over(const TnUI *ui, int32_t id);
bool tn_is_any_pointer_over(const TnUI *ui);
// Whether its press is on something that a drag or a pinch would move.
bool tn_may_drag(TnUI *ui, int32_t id);
// The TnCursorStyle to show for a pointer, or -1 while it is not on the UI.
int32_t tn_cursor_style(TnUI *ui, int32_t id);
// The node that would act on a key. While there is none, keys are the program's.
TnNodeId tn_key_receiver(TnUI *ui);
// The latest open focusScope, such as a dialog, or TN_NO_NODE.
TnNodeId tn_active_scope(TnUI *ui);
