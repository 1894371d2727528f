// A recycled list's place in its scroll view, which must hold still while rows change their
// lengths.
#pragma once

#include "controls/row_lengths.h"
#include "controls/scroll_motion.h"

// A list with its scroll view. A listener may undo any of it, so it is opened again after each.
typedef struct TnListView {
    TnRecycledList *list;
    TnListState *state;
    TnScroll scroll;
    int axis;
} TnListView;

// False if the node is no enabled list, or is no scroll view's content.
bool tn_list_open(TnControls *controls, TnNodeId node, TnListView *view);

static inline double tn_list_row_start(const TnListView *view, uint32_t row) {
    return tn_row_start(view->state, row, view->list->spacing);
}

// The row at a share of the view's length, from its start. There must be a row.
static inline uint32_t tn_list_row_in_view(const TnListView *view, double share) {
    const TnScroll *scroll = &view->scroll;
    double offset = tn_scroll_offset(scroll, view->axis) + share * tn_view_size(scroll, view->axis);
    return tn_row_at(view->state, offset, view->list->spacing);
}

// What must not move.
typedef struct TnListAnchor {
    enum {
        TN_AT_ROW,
        TN_AT_END,
        TN_AT_ITEM
    } kind;
    uint32_t row;
    double inset; // from the row's start to the view's; for TN_AT_ITEM, the alignment
} TnListAnchor;

TnListAnchor tn_list_choose_anchor(const TnListView *view);

// Sizes the content, then moves it, and any drag or glide with it, so that the anchor stays put.
void tn_list_hold(TnControls *controls, TnListView *view, TnListAnchor anchor);

// Sizes the content for a new count, and keeps the view where it is or within what is left.
void tn_list_fit_count(TnControls *controls, TnListView *view);

// Notes where the view has come to rest, for the next tn_list_choose_anchor.
void tn_list_note_rest(TnListView *view);
