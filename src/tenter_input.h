// Gestures, keys that scroll, and recycled lists. tenter.h includes this.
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

// For a node with a recycledList. The first three keep the rows in view where they are.
TnError tn_insert_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count);
TnError tn_remove_items(TnUI *ui, TnNodeId list, int32_t index, int32_t count);
TnError tn_move_item(TnUI *ui, TnNodeId list, int32_t from, int32_t to);
TnError tn_refresh_items(TnUI *ui, TnNodeId list);
// `alignment` is 0 for the view's start, 1 for its end, and NAN for the least move.
TnError tn_scroll_to_item(TnUI *ui, TnNodeId list, int32_t index, double alignment);

// The item that the node is part of, or -1.
int32_t tn_item_index(TnUI *ui, TnNodeId node);
