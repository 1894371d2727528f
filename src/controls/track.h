// What sliders and scrollbars share: a handle that runs along its parent.
#pragma once

#include "controls/selectable.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "scene/extras.h"

static inline int tn_track_axis(uint8_t direction) {
    return direction >= TN_SLIDE_DIRECTION_BOTTOM_TO_TOP ? TN_Y : TN_X;
}

static inline bool tn_track_is_reversed(uint8_t direction) {
    return direction == TN_SLIDE_DIRECTION_RIGHT_TO_LEFT ||
           direction == TN_SLIDE_DIRECTION_TOP_TO_BOTTOM;
}

// Anchors that span the track across, and `from` to `to` along it, from its starting end.
static inline TnAnchoring tn_track_span(uint8_t direction, double from, double to) {
    TnAnchoring drive = {{0, 0}, {1, 1}, {NAN, NAN}, {NAN, NAN}};
    bool is_reversed = tn_track_is_reversed(direction);
    drive.anchor_min[tn_track_axis(direction)] = is_reversed ? 1 - to : from;
    drive.anchor_max[tn_track_axis(direction)] = is_reversed ? 1 - from : to;
    return drive;
}

// Gives the point in the node's space, and whether it lies in the node's rectangle.
static inline bool tn_is_over(const TnNode *node, double x, double y, double local[2]) {
    TnRect rect = tn_node_local_rect(node);
    return tn_to_local(node, (double[2]){x, y}, local) && local[TN_X] >= rect.x &&
           local[TN_X] <= rect.x + rect.width && local[TN_Y] >= rect.y &&
           local[TN_Y] <= rect.y + rect.height;
}

// How far the pointer is from the low end of the part's parent. NaN if that has no area.
static inline double tn_track_distance(const TnNode *part, int axis, const TnEvent *event) {
    const TnNode *track = tn_parent_of(part);
    double local[2];
    if (!track || track->size[axis] <= 0 ||
        !tn_to_local(track, (double[2]){event->pointer.x, event->pointer.y}, local)) {
        return NAN;
    }
    return local[axis] + track->size[axis] * track->authored.pivot[axis];
}

// 1 or -1 if a move in this direction should step the value, and 0 if it should move on.
static inline int tn_track_step(uint8_t slide, TnDirection move, bool has_link) {
    bool is_along = (move >= TN_UPWARDS) == (tn_track_axis(slide) == TN_Y);
    if (!is_along || has_link) {
        return 0;
    }
    return (move == TN_RIGHTWARDS || move == TN_UPWARDS) != tn_track_is_reversed(slide) ? 1 : -1;
}
