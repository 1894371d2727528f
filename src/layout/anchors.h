// The size and position of a node that no group places.
#pragma once

#include "layout/layout.h"
#include "scene/component.h"

// Whether the node covers its parent, or the display, whatever its anchors say.
static inline bool tn_fills_parent(const TnNode *node) {
    const uint64_t candidates =
        1ULL << TN_COMPONENT_SAFE_AREA | 1ULL << TN_COMPONENT_ASPECT_RATIO_FITTER;
    return tn_is_root(node) || ((node->enabled & candidates) && tn_overrides_anchors(node));
}

// Before its fitters act.
double tn_anchored_size(const TnLayout *layout, const TnNode *node, int axis);

double tn_filling_position(const TnLayout *layout, const TnNode *node, int axis);

// Where the pivot lies with an anchoredPosition of 0, from the parent's pivot.
static inline double tn_anchor_point(const TnNode *node, int axis, double min, double max) {
    const TnNode *parent = node->parent;
    double share = tn_lerp(min, max, node->authored.pivot[axis]);
    return parent->size[axis] * (share - parent->authored.pivot[axis]);
}

static inline double tn_anchored_position(const TnLayout *layout, const TnNode *node, int axis) {
    if (tn_fills_parent(node)) {
        return tn_filling_position(layout, node, axis);
    }
    const TnRectTransform *rect = &node->authored;
    return tn_anchor_point(node, axis, rect->anchor_min[axis], rect->anchor_max[axis]) +
           rect->anchored_position[axis];
}
