#include "layout/fitters.h"

#include "layout/flex.h"

TnFitMode tn_fit_mode(const TnNode *node, int axis) {
    const TnContentSizeFitter *fitter = tn_enabled(node, TN_COMPONENT_CONTENT_SIZE_FITTER);
    if (!fitter || tn_fits_parent_aspect(node) ||
        (fitter->yields_to_group && tn_is_sized_by_group(node, axis))) {
        return TN_FIT_MODE_UNCONSTRAINED;
    }
    return (TnFitMode)(axis == TN_X ? fitter->horizontal_fit : fitter->vertical_fit);
}

bool tn_follows_other_axis(const TnNode *node, int axis) {
    return tn_aspect_mode(node) == (axis == TN_X ? TN_ASPECT_MODE_HEIGHT_CONTROLS_WIDTH
                                                 : TN_ASPECT_MODE_WIDTH_CONTROLS_HEIGHT);
}

double tn_apply_fitters(const TnNode *node, int axis, double given) {
    if (tn_follows_other_axis(node, axis)) {
        const TnAspectRatioFitter *fitter = tn_component(node, TN_COMPONENT_ASPECT_RATIO_FITTER);
        return axis == TN_X ? node->size[TN_Y] * fitter->aspect_ratio
                            : node->size[TN_X] / fitter->aspect_ratio;
    }
    switch (tn_fit_mode(node, axis)) {
    case TN_FIT_MODE_MIN_SIZE:
        return node->layout_sizes[axis].min;
    case TN_FIT_MODE_PREFERRED_SIZE:
        return node->layout_sizes[axis].preferred;
    default:
        return given;
    }
}
