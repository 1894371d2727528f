// contentSizeFitter, and the two modes of aspectRatioFitter that do not look at the parent.
#pragma once

#include "scene/component.h"

static inline bool tn_has_fitter(const TnNode *node) {
    const uint64_t fitters =
        1ULL << TN_COMPONENT_CONTENT_SIZE_FITTER | 1ULL << TN_COMPONENT_ASPECT_RATIO_FITTER;
    return (node->enabled & fitters) && !tn_is_root(node);
}

TnFitMode tn_fit_mode(const TnNode *node, int axis);

// Whether the aspect ratio makes this axis follow the other.
bool tn_follows_other_axis(const TnNode *node, int axis);

double tn_apply_fitters(const TnNode *node, int axis, double given);

// The size that the node takes when its anchors or its group would give it `given`.
static inline double tn_fitted_size(const TnNode *node, int axis, double given) {
    return tn_has_fitter(node) ? tn_apply_fitters(node, axis, given) : given;
}
