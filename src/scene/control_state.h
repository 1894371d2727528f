// What src/controls keeps inside components, beside their properties. It starts as zeros.
#pragma once

#include "base/array.h"
#include "base/node_id.h"

enum {
    TN_LOOK_CHANNELS = 5,
    TN_MOST_TRIGGERS = 4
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
    // For the items of an open dropdown. The dropdown itself and its blocker have option -1.
    TnNodeId dropdown;
    int32_t option;
} TnSelectableState;

// Low and high edges for each axis, in the viewport's space.
typedef struct TnScrollBounds {
    double view[2][2], content[2][2];
} TnScrollBounds;

typedef struct TnScrollState {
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
    bool is_stale, is_dragging, has_goal, was_wheeled, has_news;
} TnScrollState;

typedef struct TnRowChange {
    TnNodeId node;
    uint32_t key;
} TnRowChange;

typedef struct TnListItem {
    TnNodeId node;
    int32_t index; // -1 while spare
    TN_ARRAY(TnRowChange) changes;
} TnListItem;

typedef struct TnListState {
    TN_ARRAY(TnListItem) items;
    // A Fenwick tree of how much longer than itemSize each row is. Its size is a power of two.
    double *surplus;
    uint32_t surplus_size;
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
