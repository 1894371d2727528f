// From a node's space to its parent's and to the display's.
#pragma once

#include "layout/matrix.h"
#include "scene/component.h"

// A root in the world has no pixels. It is worked on as if a unit had this many, so that what is
// rounded to a part of a pixel stays exact enough even where a unit is a metre.
#define TN_WORLD_PIXELS 256

// Bounds that hold anything, and can still be scaled.
#define TN_BOUNDLESS ((TnBox){-1e18F, -1e18F, 1e18F, 1e18F})

// Whether it leaves its parent's plane.
static inline bool tn_is_tilted(const TnNode *node) {
    const TnTransform3D *solid = tn_enabled(node, TN_COMPONENT_TRANSFORM3D);
    return solid && !tn_is_root(node) &&
           (solid->z != 0 || solid->rotation_x != 0 || solid->rotation_y != 0);
}

bool tn_is_transformed(const TnNode *node);

// In degrees, as its parent's group sets it or else as authored.
double tn_node_rotation(const TnNode *node);

// Scale, then rotation, then position, seen square on to the parent. A root's takes units to
// pixels.
TnAffine tn_node_affine(const TnNode *node);

// The same with its depth. A root's is its place in the world.
TnMatrix tn_node_matrix(const TnNode *node);

// Extends a map from the units of the node's root to one from the node's own.
TnMatrix tn_extend_matrix(TnMatrix of_root, const TnNode *node);

static TN_INLINE TnPair tn_affine_point(const TnAffine *map, TnPair point) {
    return (TnPair){map->tx, map->ty} +
           ((TnPair){map->a, map->b} * point[TN_X] + (TnPair){map->c, map->d} * point[TN_Y]);
}

// Extends the parent's map to the display by the node's own.
static TN_HOT TnAffine tn_extend_affine(const TnAffine *parent, const TnNode *node) {
    if (node->traits & TN_TRANSFORMED) {
        TnAffine own = tn_node_affine(node);
        return tn_affine_multiply(parent, &own);
    }
    TnPair pivot = tn_affine_point(parent, tn_position(node));
    return (TnAffine){parent->a, parent->b, parent->c, parent->d, pivot[TN_X], pivot[TN_Y]};
}

// Whether an affine map takes the node to the display.
bool tn_is_flat(const TnNode *node);

// To device pixels. In perspective, it is exact only near the node's pivot.
TnAffine tn_world_affine(const TnNode *node);

void tn_to_display(const TnNode *node, const double local[2], double point[2]);

// From device pixels to the node's space. False if the node is scaled to nothing, or the point lies
// beyond its horizon.
bool tn_to_local(const TnNode *node, const double point[2], double local[2]);

// Where its graphic can be hit. Empty if a size is negative.
static inline TnBox tn_hit_box(const TnNode *node) {
    return tn_box_inset(tn_node_rect(node), node->graphic->raycast_padding);
}

static TN_HOT TnBox tn_bounds_in_parent(const TnNode *node) {
    return tn_slot_bounds(node->chunk, tn_slot_of(node));
}
