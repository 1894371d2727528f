// The box that holds all that a node and its descendants draw, in its own units.
#pragma once

#include "graphics/graphic.h"
#include "layout/transform.h"

// What a layer's blur and shadow grow a box to. Past three deviations, a blur cannot be seen.
static inline TnBox tn_layer_bounds(const TnLayer *layer, TnBox box) {
    const float blur = (float)(3 * layer->blur), shadow_blur = (float)(3 * layer->shadow_blur);
    box = tn_box_grow(box, blur, blur);
    if (layer->shadow_color[3] == 0) {
        return box;
    }
    TnBox shadow =
        tn_box_shift(box, (float)layer->shadow_offset[TN_X], (float)layer->shadow_offset[TN_Y]);
    return tn_box_union(box, tn_box_grow(shadow, shadow_blur, shadow_blur));
}

// Joins the bounds of a node's graphic to what its masks leave of its children's.
static TN_INLINE TnBox tn_join_bounds(const TnNode *node, TnBox own, TnBox children,
                                      bool child_escapes) {
    const TnRectMask2D *clip = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    if (clip && !child_escapes) {
        children = tn_box_intersection(children, tn_box_inset(tn_node_rect(node), clip->padding));
    }
    const TnMask *mask = node->graphic ? tn_enabled(node, TN_COMPONENT_MASK) : NULL;
    const TnBox both = mask && !mask->invert && !child_escapes ? own : tn_box_union(own, children);
    const TnLayer *layer = tn_enabled(node, TN_COMPONENT_LAYER);
    return layer && layer->backdrop_blur > 0 ? tn_box_union(both, tn_node_rect(node)) : both;
}

// Without its own layer's blur and shadow. Layout must have settled.
static inline TnBox tn_content_bounds(TnGraphicContext *context, const TnNode *node) {
    TnBox children = TN_EMPTY_BOX;
    TN_FOR_CHUNKS(chunk, node) {
        children = tn_box_union(children, tn_chunk_bounds(chunk));
    }
    return tn_join_bounds(node, node->graphic ? tn_graphic_bounds(context, node) : TN_EMPTY_BOX,
                          children, node->traits & TN_HOLDS_ESCAPES);
}
