// Where a scroll view's content is, and ways to move it. All in the viewport's space.
#pragma once

#include "controls/module.h"

enum {
    TN_LOW,
    TN_HIGH
};

// The module's state.
typedef struct TnScrolling {
    TnUpdateList views;
    uint32_t revision; // of layout, when the views last looked at it
    bool is_moving;    // some view needs another frame
} TnScrolling;

static inline TnScrolling *tn_scrolling_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_SCROLLING);
}

// A scroll view whose parts all exist, with its layout settled.
typedef struct TnScroll {
    TnScrollRect *rect;
    TnScrollState *state;
    TnNode *node, *viewport, *content;
    TnScrollBounds bounds; // the content's are grown to the view's size where they are smaller
    double position[2];    // the content's anchoredPosition
} TnScroll;

// False if the node has no enabled scrollRect, or that has no content.
bool tn_scroll_open(TnControls *controls, TnNode *node, TnScroll *scroll);

static inline bool tn_scrolls_along(const TnScrollRect *rect, int axis) {
    return axis == TN_X ? rect->horizontal : rect->vertical;
}

static inline TnNodeId tn_scrollbar_id(const TnScrollRect *rect, int axis) {
    return axis == TN_X ? rect->horizontal_scrollbar : rect->vertical_scrollbar;
}

static inline double tn_view_size(const TnScroll *scroll, int axis) {
    return scroll->bounds.view[axis][TN_HIGH] - scroll->bounds.view[axis][TN_LOW];
}

// How much longer the content is than the view.
static inline double tn_scroll_travel(const TnScroll *scroll, int axis) {
    const double *content = scroll->bounds.content[axis];
    return content[TN_HIGH] - content[TN_LOW] - tn_view_size(scroll, axis);
}

static inline bool tn_scroll_overflows(const TnScroll *scroll, int axis) {
    return tn_scroll_travel(scroll, axis) > 0.01;
}

// Sideways only if it cannot move up and down.
static inline int tn_scroll_main_axis(const TnScroll *scroll) {
    const TnScrollRect *rect = scroll->rect;
    return rect->vertical && (!rect->horizontal || tn_scroll_overflows(scroll, TN_Y) ||
                              !tn_scroll_overflows(scroll, TN_X));
}

// The position's sign as the view goes from the content's top-left towards its far end.
static inline double tn_onwards(int axis) {
    return axis == TN_X ? -1 : 1;
}

// How far it has gone that way.
double tn_scroll_offset(const TnScroll *scroll, int axis);

// The position that gives an offset.
static inline double tn_position_at(const TnScroll *scroll, int axis, double offset) {
    return scroll->position[axis] + tn_onwards(axis) * (offset - tn_scroll_offset(scroll, axis));
}

double tn_scroll_normalized(const TnScroll *scroll, int axis);

// The shift that would make the content cover the view, were it at `position`.
double tn_scroll_correction(const TnScroll *scroll, int axis, double position);

// Keeps `scroll` up to date too.
void tn_scroll_move(TnScroll *scroll, int axis, double position);

// Moves the content, and any drag or glide with it, so that what is in view can stay put.
void tn_scroll_shift(TnScroll *scroll, int axis, double shift);

// The offset at which a node inside the content lies at `alignment` of the view, from 0 to 1. For
// NaN, the nearest at which it shows.
double tn_offset_showing(const TnScroll *scroll, int axis, const TnNode *node, double alignment);

// These stop any other motion, and stay within the content.
void tn_scroll_to_offset(TnScroll *scroll, const double offset[2], bool is_smooth);
void tn_scroll_to_node(TnControls *controls, TnNode *view, const TnNode *node, double alignment,
                       bool is_smooth);

void tn_scroll_set_normalized(TnControls *controls, TnNode *node, int axis, double value);
