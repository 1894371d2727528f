#include "input/hit_masks.h"

#include "layout/transform.h"

static bool passes_clip(const TnNode *node, const TnRectMask2D *clip, const double point[2]) {
    TnBox box = tn_box_inset(tn_node_rect(node), clip->padding);
    float radii[4];
    tn_fit_radii(clip->corner_radius, box.x1 - box.x0, box.y1 - box.y0, radii);
    double x = point[TN_X] - (box.x0 + box.x1) / 2, y = point[TN_Y] - (box.y0 + box.y1) / 2;
    double radius = radii[y > 0 ? x > 0 : 3 - (x > 0)];
    x = tn_max(fabs(x) - (box.x1 - box.x0) / 2 + radius, 0);
    y = tn_max(fabs(y) - (box.y1 - box.y0) / 2 + radius, 0);
    return tn_box_holds(box, point) && (radius == 0 || x * x + y * y <= radius * radius);
}

TN_APART bool tn_masks_point(const TnNode *node, const double point[2]) {
    const TnRectMask2D *clip = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    return (clip && !passes_clip(node, clip, point)) ||
           (tn_has(node, TN_COMPONENT_MASK) && !tn_box_holds(tn_node_rect(node), point));
}

TN_APART bool tn_is_masked_above(const TnNode *node, const double local[2]) {
    double point[4] = {local[TN_X], local[TN_Y], 0, 1};
    for (; !tn_is_root(node) && !tn_sorts_alone(node); node = node->parent) {
        TnMatrix own = tn_node_matrix(node);
        tn_matrix_apply(&own, point, point);
        if (tn_masks_point(node->parent, point)) {
            return true;
        }
    }
    return false;
}
