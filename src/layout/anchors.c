#include "layout/anchors.h"

#include "scene/extras.h"

static double display_size(const TnLayout *layout, int axis) {
    return axis == TN_X ? layout->display.width : layout->display.height;
}

// In units.
static double safe_inset(const TnLayout *layout, const TnNode *node, int side) {
    const TnSafeArea *area = tn_enabled(node, TN_COMPONENT_SAFE_AREA);
    if (!area || layout->is_in_world) {
        return 0;
    }
    const bool avoids[4] = {area->left, area->bottom, area->right, area->top};
    return avoids[side] ? layout->display.safe_insets[side] / layout->scale_factor : 0;
}

static double safe_size(const TnLayout *layout, const TnNode *node, int axis) {
    return node->parent->size[axis] - safe_inset(layout, node, axis) -
           safe_inset(layout, node, 2 + axis);
}

static double filling_size(const TnLayout *layout, const TnNode *node, int axis) {
    if (!tn_fits_parent_aspect(node)) {
        return safe_size(layout, node, axis);
    }
    const TnAspectRatioFitter *fitter = tn_component(node, TN_COMPONENT_ASPECT_RATIO_FITTER);
    double width = safe_size(layout, node, TN_X), height = safe_size(layout, node, TN_Y);
    bool parent_is_wide = height * fitter->aspect_ratio < width;
    if (parent_is_wide == (fitter->aspect_mode == TN_ASPECT_MODE_FIT_IN_PARENT)) {
        return axis == TN_X ? height * fitter->aspect_ratio : height;
    }
    return axis == TN_X ? width : width / fitter->aspect_ratio;
}

double tn_anchored_size(const TnLayout *layout, const TnNode *node, int axis) {
    if (tn_is_root(node)) {
        return layout->is_in_world ? node->authored.size_delta[axis]
                                   : display_size(layout, axis) / layout->scale_factor;
    }
    if (node->traits & TN_FILLS) {
        return filling_size(layout, node, axis);
    }
    TnAnchoring rect = tn_anchoring_of(node);
    return node->parent->size[axis] * (rect.anchor_max[axis] - rect.anchor_min[axis]) +
           rect.size_delta[axis];
}

TnPair tn_overridden_position(const TnLayout *layout, const TnNode *node) {
    if (!(node->traits & TN_FILLS)) {
        TnAnchoring rect = tn_anchoring_of(node);
        return tn_anchor_point(node, tn_pair(rect.anchor_min), tn_pair(rect.anchor_max)) +
               tn_pair(rect.anchored_position);
    }
    TnPair pivot = tn_pair(node->authored.pivot);
    if (tn_is_root(node)) {
        return layout->is_in_world
                   ? tn_pair(node->authored.anchored_position)
                   : (TnPair){layout->display.width, layout->display.height} * pivot;
    }
    TnPair position = tn_anchor_point(node, (TnPair){0, 0}, (TnPair){1, 1});
    for (int axis = 0; axis < 2; axis++) {
        position[axis] += tn_lerp(safe_inset(layout, node, axis),
                                  -safe_inset(layout, node, 2 + axis), pivot[axis]);
    }
    return position;
}
