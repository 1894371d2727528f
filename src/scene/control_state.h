// What controls keep inside components, beside their properties. It starts as zeros.
#pragma once

#include "base/array.h"
#include "base/node_id.h"

enum {
    TN_LOOK_CHANNELS = 5,
    TN_MOST_TRIGGERS = 4,
    TN_SCROLL_ANCHORS = 12
};

typedef struct TnSelectableState {
    // The tint's four channels, then the scale.
    float look[TN_LOOK_CHANNELS], from[TN_LOOK_CHANNELS], goal[TN_LOOK_CHANNELS];
    float elapsed;
    float submit_time_left;
    // States whose fades have begun since the last frame, which alone knows how long a step is.
    uint8_t triggers[TN_MOST_TRIGGERS], trigger_count;
    uint8_t pointers_inside, pointers_down;
    bool is_ready; // it has been brought in line once; that first time is instant and silent
    bool is_selected, was_interactable;
    TnNodeId target; // whose graphic has the look
    // For a part of another control's popup, as a dropdown's items are: that control, and the
    // option that the part stands for. -1 only closes the popup.
    TnNodeId owner;
    int32_t option;
} TnSelectableState;

// Where a selected control was when it went away: a point in the space of a node that held it.
typedef struct TnLostPlace {
    TnNodeId parent;
    double point[2];
    bool is_out_of_view;
} TnLostPlace;

// Low and high edges for each axis, in the viewport's space.
typedef struct TnScrollBounds {
    double view[2][2], content[2][2];
} TnScrollBounds;

// A node in view, which holds still as the layout round it changes.
typedef struct TnScrollAnchor {
    TnNodeId node, previous, next; // the last two are its siblings
    double corner[2];              // its top-left, in the content's space
} TnScrollAnchor;

typedef struct TnScrollState {
    TnScrollAnchor anchors[TN_SCROLL_ANCHORS]; // the first that is left counts
    double anchored_at[2];                     // the content's position; NaN if that axis is free
    uint32_t anchor_revision;                  // of layout
    double reached[2]; // the content's extent when the start and the end were reported, or 0
    double pinched_zoom, pinched_point[2]; // as the pinch began; the point is the content's
    double velocity[2];
    double last_position[2];                    // at the end of the previous frame
    double start_position[2], start_pointer[2]; // of the drag
    double goal[2];
    double wheel_rest, wheel_direction[2]; // seconds until it snaps after the wheel, and which way
    double page_size[2], page[2]; // the view's size when last seen, and its offset in those
    TnScrollBounds shown;         // as the scrollbars have them
    double fitted_sizes[4];       // of the node and the content, when the bars were chosen
    TnNodeId driven[3];           // the two bars, then the viewport
    int32_t pointer_id;
    bool is_stale, is_dragging, has_goal, was_wheeled;
    bool has_moved; // since its listeners were last told
} TnScrollState;

typedef struct TnRowChange {
    TnNodeId node;
    uint32_t key;
} TnRowChange;

typedef struct TnListItem {
    TnNodeId node;
    int32_t index;      // -1 while spare
    int32_t left_index; // that it had, until its listeners have been told that it is left; else -1
    TN_ARRAY(TnRowChange) changes;
} TnListItem;

typedef struct TnMeasuredRow {
    uint32_t row;
    double surplus; // how much longer than itemSize it and all before it are together
} TnMeasuredRow;

typedef struct TnListState {
    TN_ARRAY(TnListItem) items;
    TN_ARRAY(TnMeasuredRow) measured; // in order; only rows that differ from itemSize
    int32_t count;
    uint32_t rows, columns; // that it was made for
    double item_size;
    bool is_horizontal;
    TnNodeId template_id;
    double rest_offset;
    int32_t wanted_item;
    double wanted_alignment;
    bool is_stale, must_rebind, has_wanted_item, has_been_placed, was_at_end;
} TnListState;
