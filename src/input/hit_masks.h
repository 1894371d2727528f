// What is clipped away cannot be hit. Points are in the node's own space.
#pragma once

#include "graphics/graphic.h"
#include "scene/component.h"

static inline bool tn_has_mask(const TnNode *node) {
    return tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_has(node, TN_COMPONENT_MASK);
}

// The graphic of an inverted mask fills the hole that it cuts, if it is shown.
static inline bool tn_fills_own_hole(const TnNode *node) {
    const TnMask *mask = tn_enabled(node, TN_COMPONENT_MASK);
    return mask && mask->invert && mask->show_mask_graphic;
}

// By the node's own masks.
bool tn_masks_point(TnGraphicContext *context, const TnNode *node, const double point[2]);

// By those of its ancestors. They clip along their own normals, as they do when drawn.
bool tn_is_masked_above(TnGraphicContext *context, const TnNode *node, const double local[2]);
