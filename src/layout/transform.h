// From a node's space to its parent's and to the display's.
#pragma once

#include "scene/node.h"

bool tn_is_transformed(const TnNode *node);

// In degrees, as its parent's group sets it or else as authored.
double tn_node_rotation(const TnNode *node);

// Scale, then rotation, then position. A root's takes units to device pixels.
TnAffine tn_node_affine(const TnNode *node);

// Extends the parent's map to the display by the node's own.
static inline TnAffine tn_extend_affine(const TnAffine *parent, const TnNode *node) {
    if (node->traits & TN_TRANSFORMED) {
        TnAffine own = tn_node_affine(node);
        return tn_affine_multiply(parent, &own);
    }
    TnAffine map = *parent;
    map.tx += parent->a * node->position[TN_X] + parent->c * node->position[TN_Y];
    map.ty += parent->b * node->position[TN_X] + parent->d * node->position[TN_Y];
    return map;
}

TnAffine tn_world_affine(const TnNode *node);

static inline TnBox tn_bounds_in_parent(const TnNode *node) {
    return tn_box_shift(node->bounds, (float)node->position[TN_X], (float)node->position[TN_Y]);
}
