#include "input/hit_planes.h"

#include "input/hit_masks.h"
#include "layout/transform.h"

// A negative scale mirrors a graphic without turning its back.
static bool is_mirrored(const TnNode *node) {
    bool mirrors = false;
    for (; node && (!tn_is_root(node) || tn_is_world_root(node)); node = tn_parent_of(node)) {
        mirrors ^= node->authored.local_scale[TN_X] * node->authored.local_scale[TN_Y] < 0;
    }
    return mirrors;
}

TN_NOINLINE bool tn_hit_plane(const TnView *view, const TnNode *node, const double point[2],
                              double local[2]) {
    TnCrossing crossing = tn_cross_plane(view, node, point);
    bool is_hit =
        crossing.is_in_range && !(tn_canvas_of(tn_root_of(node))->ignore_reversed_graphics &&
                                  crossing.is_reversed != is_mirrored(node));
    for (int axis = 0; axis < 2; axis++) {
        local[axis] = is_hit ? crossing.point[axis] : NAN;
    }
    return is_hit;
}

TN_NOINLINE bool tn_misses_root(const TnView *view, const TnNode *root, const double point[2]) {
    if (root->traits & TN_HOLDS_ESCAPES) {
        return false;
    }
    TnCrossing crossing = tn_cross_plane(view, root, point);
    return !tn_box_holds(tn_box_grow(tn_slot_of(root)->bounds, 1, 1),
                         (double[2]){crossing.point[TN_X] * TN_WORLD_PIXELS,
                                     crossing.point[TN_Y] * TN_WORLD_PIXELS});
}
