// What layout and rendering have decided.
#include "bridge/bridge.h"
#include "layout/layout_sizes.h"
#include "layout/query.h"
#include "layout/scaler.h"
#include "layout/transform.h"
#include "render/offscreen.h"
#include "scene/component.h"
#include "scene/property.h"

#include <string.h>

static TnRectTransform effective_rect(TnNode *node) {
    if (tn_driven_properties(node)) {
        tn_ui_settle_for(tn_bridge.ui, node);
    }
    return tn_effective_rect(node);
}

// For a numeric property of the node itself.
TN_EXPORT(getEffective) void tn_bridge_get_effective(TnNode *node, TnPropertyKey key) {
    if (key == TN_NODE_OFFSET) {
        tn_property_get_numbers(node, key, tn_bridge.numbers);
        return;
    }
    TnRectTransform rect = effective_rect(node);
    const TnPropertyInfo *info = tn_key_info(key);
    memcpy(tn_bridge.numbers, (char *)&rect + info->offset, info->count * sizeof(double));
}

TN_EXPORT(getOffset) void tn_bridge_get_offset(TnNode *node, int corner) {
    TnRectTransform rect = effective_rect(node);
    tn_rect_offset(&rect, corner, tn_bridge.numbers);
}

TN_EXPORT(drivenProperties) uint32_t tn_bridge_driven_properties(const TnNode *node) {
    return tn_driven_properties(node);
}

TN_EXPORT(getRect) void tn_bridge_get_rect(TnNode *node, bool on_screen) {
    tn_ui_settle_for(tn_bridge.ui, node);
    TnRect rect = on_screen ? tn_node_screen_rect(node) : tn_node_local_rect(node);
    memcpy(tn_bridge.numbers, &rect, sizeof rect);
}

TN_EXPORT(getCorners) void tn_bridge_get_corners(TnNode *node) {
    tn_ui_settle_for(tn_bridge.ui, node);
    tn_node_corners(node, tn_bridge.numbers);
}

TN_EXPORT(toLocal) void tn_bridge_to_local(TnNode *node, double x, double y) {
    tn_ui_settle_for(tn_bridge.ui, node);
    tn_to_local(node, (double[2]){x, y}, tn_bridge.numbers);
}

// The min, preferred and flexible width, then the same for the height.
TN_EXPORT(getLayoutSizes) void tn_bridge_get_layout_sizes(TnNode *node) {
    tn_ui_settle_for(tn_bridge.ui, node);
    for (size_t axis = 0; axis < 2; axis++) {
        TnAxisSizes sizes = tn_resolve_layout_sizes(&tn_bridge.ui->graphics, node, (int)axis);
        tn_bridge.numbers[axis * 3] = sizes.min;
        tn_bridge.numbers[axis * 3 + 1] = sizes.preferred;
        tn_bridge.numbers[axis * 3 + 2] = sizes.flexible;
    }
}

// The scale factor and pixels per unit of the node's root, then the display's size.
TN_EXPORT(getCanvas) void tn_bridge_get_canvas(const TnNode *node) {
    const TnDisplay *display = &tn_bridge.ui->layout.display;
    tn_scaler_update(&tn_bridge.ui->scene, display);
    const TnCanvas *canvas = tn_component(tn_root_of(node), TN_COMPONENT_CANVAS);
    const double values[] = {canvas->scale_factor, canvas->reference_pixels_per_unit,
                             display->width, display->height};
    memcpy(tn_bridge.numbers, values, sizeof values);
}

// Its place among the canvases of the latest frame, or -1.
TN_EXPORT(renderOrder) int32_t tn_bridge_render_order(const TnNode *node) {
    while (!tn_is_root(node) && !tn_sorts_alone(node)) {
        node = node->parent;
    }
    const TnRender *render = &tn_bridge.ui->render;
    int32_t order = 0;
    for (uint32_t index = 0; index < render->canvases.count; index++) {
        if (render->canvases.items[index].is_drawn && render->canvases.items[index].node == node) {
            return order;
        }
        order += render->canvases.items[index].is_drawn;
    }
    return -1;
}

// Its graphic's place in the painting order of the latest frame, or -1.
TN_EXPORT(absoluteDepth) int32_t tn_bridge_absolute_depth(const TnNode *node) {
    tn_render_undo_splices(&tn_bridge.ui->render);
    const TnRender *render = &tn_bridge.ui->render;
    uint32_t row = node->instance_row;
    while (row && render->renderers.items[row].layer) {
        row = render->renderers.items[row].layer->row; // a layer is painted as one
    }
    for (uint32_t index = 0; row && index < render->entries.count; index++) {
        if (render->entries.items[index].row == row) {
            return (int32_t)index;
        }
    }
    return -1;
}

static const TnNode *nearest_canvas(const TnNode *node) {
    while (!tn_canvas_of(node)) {
        node = node->parent;
    }
    return node;
}

// The same, among the graphics of its nearest canvas alone.
TN_EXPORT(relativeDepth) int32_t tn_bridge_relative_depth(const TnNode *node) {
    const TnRender *render = &tn_bridge.ui->render;
    const TnNode *canvas = nearest_canvas(node);
    int32_t end = tn_bridge_absolute_depth(node), depth = end < 0 ? -1 : 0;
    for (int32_t index = 0; index < end; index++) {
        uint32_t row = render->entries.items[index].row;
        const TnNode *other = row ? render->renderers.items[row].node : NULL;
        depth += other && nearest_canvas(other) == canvas;
    }
    return depth;
}
