#include "input/hit_masks.h"

#include "layout/transform.h"

static bool rounded_box_holds(TnBox box, const double corners[4], const double point[2]) {
    float radii[4];
    tn_fit_radii(corners, box[TN_RIGHT] - box[TN_LEFT], box[TN_TOP] - box[TN_BOTTOM], radii);
    double x = point[TN_X] - (box[TN_LEFT] + box[TN_RIGHT]) / 2,
           y = point[TN_Y] - (box[TN_BOTTOM] + box[TN_TOP]) / 2;
    double radius = radii[y > 0 ? x > 0 : 3 - (x > 0)];
    x = tn_max(fabs(x) - (box[TN_RIGHT] - box[TN_LEFT]) / 2 + radius, 0);
    y = tn_max(fabs(y) - (box[TN_TOP] - box[TN_BOTTOM]) / 2 + radius, 0);
    return tn_box_holds(box, point) && (radius == 0 || x * x + y * y <= radius * radius);
}

// As in uGUI, a plain stencil mask counts as its rectangle. The others count as their shape.
static bool mask_holds(TnGraphicContext *context, const TnNode *node, const TnMask *mask,
                       const double point[2]) {
    const TnBox rect = tn_node_rect(node);
    if (!TN_HAS_LAYERS || !node->graphic || tn_is_stencil_mask(node)) {
        return mask->invert || tn_box_holds(rect, point);
    }
    const TnRoundedRect *rounded = tn_enabled(node, TN_COMPONENT_ROUNDED_RECT);
    const TnGraphicClass *graphic = tn_graphic_class(node);
    const bool is_inside =
        rounded_box_holds(rect, rounded ? rounded->corner_radius : (double[4]){0}, point);
    double alpha =
        is_inside && graphic->alpha_at ? graphic->alpha_at(context, node, point) : is_inside;
    if (mask->mode == TN_MASK_MODE_STENCIL) {
        alpha = alpha > 0;
    }
    // Under a tenth of a child shows here.
    return (mask->invert ? 1 - alpha : alpha) >= 0.1;
}

TN_NOINLINE bool tn_masks_point(TnGraphicContext *context, const TnNode *node,
                                const double point[2]) {
    const TnRectMask2D *clip = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    const TnMask *mask = tn_enabled(node, TN_COMPONENT_MASK);
    return (clip && !rounded_box_holds(tn_box_inset(tn_node_rect(node), clip->padding),
                                       clip->corner_radius, point)) ||
           (mask && !mask_holds(context, node, mask, point));
}

TN_NOINLINE bool tn_is_masked_above(TnGraphicContext *context, const TnNode *node,
                                    const double local[2]) {
    double point[4] = {local[TN_X], local[TN_Y], 0, 1};
    for (; !tn_is_root(node) && !tn_sorts_alone(node); node = node->parent) {
        TnMatrix own = tn_node_matrix(node);
        tn_matrix_apply(&own, point, point);
        if (tn_masks_point(context, node->parent, point)) {
            return true;
        }
    }
    return false;
}
