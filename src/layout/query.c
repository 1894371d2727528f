#include "layout/query.h"

#include "layout/anchors.h"
#include "layout/group.h"
#include "layout/transform.h"
#include "layout/view.h"
#include "scene/dirty.h"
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

// What makes a node cover its parent, or the display.
static const void *filler_of(const TnNode *node) {
    if (!fills(node)) {
        return NULL;
    }
    return tn_component(node, tn_is_root(node)              ? TN_COMPONENT_CANVAS
                              : tn_fits_parent_aspect(node) ? TN_COMPONENT_ASPECT_RATIO_FITTER
                                                            : TN_COMPONENT_SAFE_AREA);
}

static const void *sizer_of(const TnNode *node, int axis, bool is_member) {
    if (tn_follows_other_axis(node, axis)) {
        return tn_component(node, TN_COMPONENT_ASPECT_RATIO_FITTER);
    }
    if (tn_fit_mode(node, axis)) {
        return tn_component(node, TN_COMPONENT_CONTENT_SIZE_FITTER);
    }
    const TnGroupClass *group = is_member ? tn_group_class(node->parent) : NULL;
    bool is_sized = group && group->controls_size && group->controls_size(node->parent, axis);
    return is_sized ? node->parent->group : NULL;
}

static bool is_set(const double pair[2]) {
    return !isnan(pair[TN_X]) || !isnan(pair[TN_Y]);
}

static bool control_drives(const TnAnchoring *drive, TnDriven part) {
    if (part & (TN_DRIVES_WIDTH | TN_DRIVES_HEIGHT)) {
        return !isnan(drive->size_delta[part == TN_DRIVES_HEIGHT]);
    }
    return is_set(part == TN_DRIVES_ANCHORS ? drive->anchor_min : drive->anchored_position);
}

static const void *driver_of(const TnNode *node, TnDriven part, bool is_member) {
    const TnComponent *group = is_member ? node->parent->group : NULL;
    if (part & (TN_DRIVES_ROTATION | TN_DRIVES_SCALE)) {
        if (tn_is_root(node)) {
            const void *scaler = tn_enabled(node, TN_COMPONENT_CANVAS_SCALER);
            return scaler && part == TN_DRIVES_SCALE && fills(node) ? scaler : filler_of(node);
        }
        bool turns = group && group->type == TN_COMPONENT_CIRCULAR_LAYOUT_GROUP &&
                     ((const TnCircularLayoutGroup *)group)->face_center;
        return turns && part == TN_DRIVES_ROTATION ? group : NULL;
    }
    const void *driver = part & (TN_DRIVES_WIDTH | TN_DRIVES_HEIGHT)
                             ? sizer_of(node, part == TN_DRIVES_HEIGHT, is_member)
                             : group;
    driver = driver ? driver : filler_of(node);
    bool is_controlled = (node->traits & TN_DRIVEN) && control_drives(&node->extras->drive, part);
    return !driver && is_controlled ? node->extras->driver : driver;
}

const void *tn_driver_of(const TnNode *node, TnDriven part) {
    return driver_of(node, part, node->traits & TN_MEMBER);
}

static uint32_t driven_parts(const TnNode *node, bool is_member) {
    uint32_t driven = 0;
    if (is_member || (node->traits & (TN_FILLS | TN_DRIVEN)) || tn_has_fitter(node)) {
        for (uint32_t part = 1; part <= TN_DRIVES_SCALE; part <<= 1) {
            driven |= driver_of(node, part, is_member) ? part : 0;
        }
    }
    return driven;
}

uint32_t tn_driven_properties(const TnNode *node) {
    return driven_parts(node, node->traits & TN_MEMBER);
}

uint32_t tn_driven_while_active(const TnNode *node) {
    return driven_parts(node, tn_is_member_while_active(node));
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
