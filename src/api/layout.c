// What layout and rendering have decided.
#include "api/calls.h"
#include "layout/layout_sizes.h"
#include "layout/query.h"
#include "layout/scaler.h"
#include "layout/transform.h"
#include "render/offscreen.h"

#include <string.h>

TN_BIND(localRect)
TnError tn_local_rect(TnUI *ui, TnNodeId id, TnRect *rect) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, rect, "the rectangle", &node);
    if (error) {
        return error;
    }
    *rect = tn_node_local_rect(node);
    return tn_end_query(ui);
}

TN_BIND(screenRect)
TnError tn_screen_rect(TnUI *ui, TnNodeId id, TnRect *rect) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, rect, "the rectangle", &node);
    if (error) {
        return error;
    }
    *rect = tn_node_screen_rect(node);
    return tn_end_query(ui);
}

TN_BIND(getCorners)
TnError tn_screen_corners(TnUI *ui, TnNodeId id, double corners[8]) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, corners, __func__, &node);
    if (error) {
        return error;
    }
    tn_node_corners(node, corners);
    return tn_end_query(ui);
}

TN_BIND(toLocal)
TnError tn_screen_to_local(TnUI *ui, TnNodeId id, double x, double y, double local[2]) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, local, __func__, &node);
    if (error) {
        return error;
    }
    tn_to_local(node, (double[2]){x, y}, local);
    return tn_end_query(ui);
}

TN_BIND(getLayoutSizes)
TnError tn_layout_sizes(TnUI *ui, TnNodeId id, TnLayoutSizes *sizes) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, sizes, __func__, &node);
    if (error) {
        return error;
    }
    TnLayoutSizes found; // a custom group may run, and ask for something into the same place
    for (int axis = 0; axis < 2; axis++) {
        TnAxisSizes along = tn_resolve_layout_sizes(&ui->graphics, node, axis);
        found.min[axis] = along.min;
        found.preferred[axis] = along.preferred;
        found.flexible[axis] = along.flexible;
    }
    *sizes = found;
    return tn_end_query(ui);
}

TN_BIND(setNativeSize)
TnError tn_set_native_size(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (!error) {
        tn_open_call(ui);
        error = tn_report(ui, tn_ui_set_native_size(ui, node), node, __func__);
        tn_leave_call(ui);
    }
    return error;
}

TN_BIND(drivenProperties)
uint32_t tn_get_driven_properties(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node) ? 0
                                                                    : tn_driven_properties(node);
}

// Layout is settled only for a node that it drives, so a custom function can read any other.
static TnError read_effective(TnUI *ui, TnNodeId id, const void *result, TnRectTransform *rect) {
    const char *subject = "a driven property";
    if (!tn_is_given(ui, result, "the place for the result")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, subject, &node);
    bool is_driven = !error && tn_driven_properties(node);
    error = is_driven ? tn_begin_query(ui, id, TN_COMPONENT_NODE, result, subject, &node) : error;
    if (error) {
        return error;
    }
    *rect = tn_effective_rect(node);
    return is_driven ? tn_end_query(ui) : TN_OK;
}

TN_BIND(getEffective)
TnError tn_get_effective(TnUI *ui, TnNodeId id, uint32_t property, double *values) {
    if (property == TN_NODE_OFFSET) {
        return tn_get_numbers(ui, id, property, values);
    }
    if (!tn_is_below(ui, property, TN_PROPERTY_COUNT, "the property id")) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    const TnPropertyInfo *info = tn_key_info(property);
    if (!tn_holds(ui, info->component == TN_COMPONENT_NODE && info->storage == TN_STORAGE_NUMBER,
                  tn_property_names[property], "is not a vector or the rotation of a node")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnRectTransform rect;
    TnError error = read_effective(ui, id, values, &rect);
    if (!error) {
        memcpy(values, (char *)&rect + info->offset, info->count * sizeof(double));
    }
    return error;
}

TN_BIND(getOffset)
TnError tn_get_corner_offset(TnUI *ui, TnNodeId id, TnCorner corner, double offset[2]) {
    TnRectTransform rect;
    TnError error = tn_check_range(ui, (uint32_t)corner < 2, NULL, "the corner");
    error = error ? error : read_effective(ui, id, offset, &rect);
    if (!error) {
        tn_rect_offset(&rect, (int)corner, offset);
    }
    return error;
}

TN_BIND(getCanvas)
TnError tn_canvas_metrics(TnUI *ui, TnNodeId id, TnCanvasMetrics *metrics) {
    TnNode *node;
    TnError error = tn_is_given(ui, metrics, "the place for the result")
                        ? tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    const TnDisplay *display = &ui->layout.display;
    tn_scaler_update(&ui->scene, display);
    const TnCanvas *canvas = tn_component(tn_root_of(node), TN_COMPONENT_CANVAS);
    *metrics = (TnCanvasMetrics){
        canvas->scale_factor, canvas->reference_pixels_per_unit, {display->width, display->height}};
    return TN_OK;
}

TN_BIND(renderOrder)
int32_t tn_render_order(TnUI *ui, TnNodeId id) {
    TnNode *node;
    if (tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node)) {
        return -1;
    }
    while (!tn_is_root(node) && !tn_sorts_alone(node)) {
        node = node->parent;
    }
    const TnRender *render = &ui->render;
    int32_t order = 0;
    for (uint32_t index = 0; index < render->canvases.count; index++) {
        if (render->canvases.items[index].is_drawn && render->canvases.items[index].node == node) {
            return order;
        }
        order += render->canvases.items[index].is_drawn;
    }
    return -1;
}

TN_BIND(absoluteDepth)
int32_t tn_absolute_depth(TnUI *ui, TnNodeId id) {
    TnNode *node;
    if (tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node)) {
        return -1;
    }
    tn_render_undo_splices(&ui->render);
    const TnRender *render = &ui->render;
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

TN_BIND(relativeDepth)
int32_t tn_relative_depth(TnUI *ui, TnNodeId id) {
    int32_t end = tn_absolute_depth(ui, id), depth = 0;
    if (end < 0) {
        return -1;
    }
    const TnRender *render = &ui->render;
    const TnNode *canvas = nearest_canvas(tn_resolve(ui, id, __func__));
    for (int32_t index = 0; index < end; index++) {
        uint32_t row = render->entries.items[index].row;
        const TnNode *other = row ? render->renderers.items[row].node : NULL;
        depth += other && nearest_canvas(other) == canvas;
    }
    return depth;
}
