// The size and position of a node that no group places.
#pragma once

#include "layout/layout.h"
#include "scene/component.h"

// Before its fitters act.
double tn_anchored_size(const TnLayout *layout, const TnNode *node, int axis);

// For a node that fills its parent, or that a control drives.
TnPair tn_overridden_position(const TnLayout *layout, const TnNode *node);

// Where the pivot lies with an anchoredPosition of 0, from the parent's pivot.
static TN_INLINE TnPair tn_anchor_point(const TnNode *node, TnPair min, TnPair max) {
    const TnNode *parent = node->parent;
    TnPair share = min + (max - min) * tn_pair(node->authored.pivot);
    return tn_pair(parent->size) * (share - tn_pair(parent->authored.pivot));
}

// For any other.
static TN_INLINE TnPair tn_anchored_position(const TnNode *node) {
    const TnRectTransform *rect = &node->authored;
    return tn_anchor_point(node, tn_pair(rect->anchor_min), tn_pair(rect->anchor_max)) +
           tn_pair(rect->anchored_position);
}
