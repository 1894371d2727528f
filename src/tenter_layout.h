// Part of tenter.h: what layout and rendering have decided about a node. The calls that need layout
// settle it first.
#pragma once

// In the node's own space, whose origin is its pivot.
TnError tn_local_rect(TnUI *ui, TnNodeId node, TnRect *rect);
// The bounds of its corners.
TnError tn_screen_rect(TnUI *ui, TnNodeId node, TnRect *rect);
// x and y of its bottom-left, top-left, top-right and bottom-right corner.
TnError tn_screen_corners(TnUI *ui, TnNodeId node, double corners[8]);
TnError tn_screen_to_local(TnUI *ui, TnNodeId node, double x, double y, double local[2]);
// What its layoutElement, graphic and group together ask for.
TnError tn_layout_sizes(TnUI *ui, TnNodeId node, TnLayoutSizes *sizes);
// Sets sizeDelta to the sprite's own size, and anchorMax to anchorMin.
TnError tn_set_native_size(TnUI *ui, TnNodeId node);

// What a group, a fitter, a control or the canvas decides in place of the authored value.
typedef enum TnDriven {
    TN_DRIVES_ANCHORS = 1 << 0,
    TN_DRIVES_POSITION = 1 << 1, // "anchoredPosition"
    TN_DRIVES_WIDTH = 1 << 2,
    TN_DRIVES_HEIGHT = 1 << 3,
    TN_DRIVES_ROTATION = 1 << 4,
    TN_DRIVES_SCALE = 1 << 5, // "localScale"
} TnDriven;

// The bits of TnDriven.
uint32_t tn_get_driven_properties(TnUI *ui, TnNodeId node);
// As tn_get_numbers, for one of the node's own vectors or its rotation. Where the property is
// driven, it gives the value that layout decides.
TnError tn_get_effective(TnUI *ui, TnNodeId node, uint32_t property, double *values);

typedef enum TnCorner {
    TN_OFFSET_MIN, // the bottom-left
    TN_OFFSET_MAX, // the top-right
} TnCorner;

// uGUI's offsetMin and offsetMax: how far a corner is from its anchor. Setting one leaves the other
// in place. It writes sizeDelta and anchoredPosition at once, so set the pivot first.
TnError tn_set_corner_offset(TnUI *ui, TnNodeId node, TnCorner corner, double x, double y);
TnError tn_get_corner_offset(TnUI *ui, TnNodeId node, TnCorner corner, double offset[2]);

typedef struct TnCanvasMetrics {
    double scale_factor; // device pixels per unit
    double reference_pixels_per_unit;
    double display_size[2];
} TnCanvasMetrics;

// As the scaler of the node's root decides.
TnError tn_canvas_metrics(TnUI *ui, TnNodeId node, TnCanvasMetrics *metrics);

// Places in the latest frame, or -1 for what was not drawn. The first is that of the node's canvas
// among the canvases. The others are its graphic's: among all, and among those of its own canvas.
int32_t tn_render_order(TnUI *ui, TnNodeId node);
int32_t tn_absolute_depth(TnUI *ui, TnNodeId node);
int32_t tn_relative_depth(TnUI *ui, TnNodeId node);
