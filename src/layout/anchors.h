// The size and position of a node that no group places.
#pragma once

#include "layout/layout.h"
#include "scene/component.h"

// Before its fitters act.
double tn_anchored_size(const TnLayout *layout, const TnNode *node, int axis);

// For a node that fills its parent, or that a control drives.
double tn_overridden_position(const TnLayout *layout, const TnNode *node, int axis);

// Where the pivot lies with an anchoredPosition of 0, from the parent's pivot.
static inline double tn_anchor_point(const TnNode *node, int axis, double min, double max) {
    const TnNode *parent = node->parent;
    double share = tn_lerp(min, max, node->authored.pivot[axis]);
    return parent->size[axis] * (share - parent->authored.pivot[axis]);
}

// For any other.
static inline double tn_anchored_position(const TnNode *node, int axis) {
    const TnRectTransform *rect = &node->authored;
    return tn_anchor_point(node, axis, rect->anchor_min[axis], rect->anchor_max[axis]) +
           rect->anchored_position[axis];
}
