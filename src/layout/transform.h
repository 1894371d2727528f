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

// From device pixels to the node's space. False if the node is scaled to nothing.
bool tn_to_local(const TnNode *node, const double point[2], double local[2]);

// Where its graphic can be hit. Empty if a size is negative.
static inline TnBox tn_hit_box(const TnNode *node) {
    return tn_box_inset(tn_node_rect(node), node->graphic->raycast_padding);
}

static inline TnBox tn_bounds_in_parent(const TnNode *node) {
    return tn_box_shift(node->bounds, (float)node->position[TN_X], (float)node->position[TN_Y]);
}
