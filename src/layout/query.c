#include "layout/query.h"

#include "layout/anchors.h"
#include "layout/group.h"
#include "layout/transform.h"
#include "layout/view.h"
#include "scene/extras.h"

static bool fills(const TnNode *node) {
    return (node->traits & TN_FILLS) && !tn_is_world_root(node);
}

// World units per unit in camera mode, and otherwise pixels per unit.
static double root_scale(const TnNode *root, int axis) {
    const TnView *view = tn_scene_of(root)->view;
    return tn_render_mode(view, root) == TN_RENDER_MODE_SCREEN_SPACE_CAMERA
               ? tn_root_to_eye(view, root).columns[axis][axis]
               : tn_canvas_of(root)->scale_factor;
}

static TnAnchoring drive_of(const TnNode *node) {
    return node->traits & TN_DRIVEN ? node->extras->drive : TN_UNDRIVEN;
}

static bool drives_size(const TnNode *node, int axis) {
    const TnGroupClass *group = node->traits & TN_MEMBER ? tn_group_class(node->parent) : NULL;
    return fills(node) || !isnan(drive_of(node).size_delta[axis]) || tn_fit_mode(node, axis) ||
           tn_follows_other_axis(node, axis) ||
           (group && group->controls_size && group->controls_size(node->parent, axis));
}

uint32_t tn_driven_properties(const TnNode *node) {
    bool is_member = node->traits & TN_MEMBER;
    const TnCircularLayoutGroup *circle =
        is_member ? tn_enabled(node->parent, TN_COMPONENT_CIRCULAR_LAYOUT_GROUP) : NULL;
    TnAnchoring drive = drive_of(node);
    bool is_placed = is_member || fills(node);
    bool is_anchored = !isnan(drive.anchor_min[TN_X]) || !isnan(drive.anchor_min[TN_Y]);
    bool is_moved = !isnan(drive.anchored_position[TN_X]) || !isnan(drive.anchored_position[TN_Y]);
    return (is_placed || is_anchored ? TN_DRIVES_ANCHORS : 0) |
           (is_placed || is_moved ? TN_DRIVES_POSITION : 0) |
           (drives_size(node, TN_X) ? TN_DRIVES_WIDTH : 0) |
           (drives_size(node, TN_Y) ? TN_DRIVES_HEIGHT : 0) |
           (circle && circle->face_center ? TN_DRIVES_ROTATION : 0) |
           (tn_is_root(node) && fills(node) ? TN_DRIVES_ROTATION | TN_DRIVES_SCALE : 0);
}

TnRectTransform tn_effective_rect(const TnNode *node) {
    TnRectTransform rect = node->authored;
    uint32_t driven = tn_driven_properties(node);
    bool is_member = node->traits & TN_MEMBER, stretches = !is_member && !tn_is_root(node);
    TnAnchoring anchoring = tn_anchoring_of(node);
    for (int axis = 0; axis < 2; axis++) {
        rect.anchor_min[axis] = anchoring.anchor_min[axis];
        rect.anchor_max[axis] = anchoring.anchor_max[axis];
        rect.anchored_position[axis] = anchoring.anchored_position[axis];
        if (is_member || fills(node)) {
            // A member hangs from its parent's top-left corner.
            rect.anchor_min[axis] = is_member && axis == TN_Y;
            rect.anchor_max[axis] = stretches ? 1 : rect.anchor_min[axis];
            rect.anchored_position[axis] =
                tn_placed_position(node)[axis] -
                tn_anchor_point(node, tn_pair(rect.anchor_min), tn_pair(rect.anchor_max))[axis];
        }
        if (driven & TN_DRIVES_WIDTH << axis) {
            double span = rect.anchor_max[axis] - rect.anchor_min[axis];
            rect.size_delta[axis] = node->size[axis] - node->parent->size[axis] * span;
        }
        if (driven & TN_DRIVES_SCALE) {
            rect.local_scale[axis] = root_scale(node, axis);
        }
    }
    if (driven & TN_DRIVES_ROTATION) {
        rect.rotation = tn_is_root(node) ? 0 : tn_node_rotation(node);
    }
    return rect;
}

void tn_node_corners(const TnNode *node, double corners[8]) {
    TnRect rect = tn_node_local_rect(node);
    for (size_t corner = 0; corner < 4; corner++) {
        double x = rect.x + (corner >= 2 ? rect.width : 0);
        double y = rect.y + (corner == 1 || corner == 2 ? rect.height : 0);
        tn_to_display(node, (double[2]){x, y}, &corners[corner * 2]);
    }
}

TnRect tn_node_screen_rect(const TnNode *node) {
    double corners[8], low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    tn_node_corners(node, corners);
    for (int index = 0; index < 8; index++) {
        low[index % 2] = tn_min(low[index % 2], corners[index]);
        high[index % 2] = tn_max(high[index % 2], corners[index]);
    }
    return (TnRect){low[TN_X], low[TN_Y], high[TN_X] - low[TN_X], high[TN_Y] - low[TN_Y]};
}
