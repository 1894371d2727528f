// A recycled list's place in its scroll view, which must hold still while rows change their
// lengths.
#pragma once

#include "lists/row_lengths.h"
#include "scrolling/scroll_motion.h"

// A list with its scroll view. A listener may undo any of it, so it is opened again after each.
typedef struct TnListView {
    TnRecycledList *list;
    TnListState *state;
    TnScroll scroll;
    int axis;
    double zoom; // the content's scale. Lengths here are the content's, not the viewport's.
} TnListView;

// False if the node is no enabled list, or is no scroll view's content.
bool tn_list_open(TnControls *controls, TnNodeId node, TnListView *view);

static inline double tn_list_row_start(const TnListView *view, uint32_t row) {
    return tn_row_start(view->state, row, view->list->spacing);
}

static inline double tn_list_offset(const TnListView *view) {
    return tn_scroll_offset(&view->scroll, view->axis) / view->zoom;
}

// The row at a share of the view's length, from its start. There must be a row.
uint32_t tn_list_row_in_view(const TnListView *view, double share);

// What must not move.
typedef struct TnListAnchor {
    enum {
        TN_AT_ROW,
        TN_AT_END, // of the rows before `row`, so that rows added meanwhile do not drag the view on
        TN_AT_ITEM
    } kind;
    uint32_t row;
    double inset;    // from the row's start to the view's; for TN_AT_ITEM, the alignment
    bool overshoots; // the view is past an end, and is left to spring back
} TnListAnchor;

TnListAnchor tn_list_choose_anchor(const TnListView *view);

// Holds a row where it is now.
TnListAnchor tn_list_anchor_at(const TnListView *view, uint32_t row);

// Sizes the content, then moves it, and any drag or glide with it, so that the anchor stays put.
// With `follows_end`, a glide to the end goes to wherever that now is.
void tn_list_hold(TnControls *controls, TnListView *view, TnListAnchor anchor, bool follows_end);

// Notes where the view has come to rest, for the next tn_list_choose_anchor.
void tn_list_note_rest(TnListView *view);
