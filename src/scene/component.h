// The components of a node.
#pragma once

#include "scene/node.h"

#define TN_FOR_COMPONENTS(each, node)                                                              \
    for (TnComponent *each = (node)->authored.component.next; each; each = each->next)

static inline TnFamily tn_family(const TnComponent *component) {
    return (TnFamily)tn_component_table[component->type].family;
}

// Whether this build has the component. See properties/modules.ts.
static TN_INLINE bool tn_is_built(TnComponentType type) {
    return TN_BUILT_COMPONENTS >> type & 1;
}

// Whether the node has an enabled component of the type. For one that is not built, the compiler
// knows the answer, and drops the code that depends on it.
static TN_INLINE bool tn_has(const TnNode *node, TnComponentType type) {
    return tn_is_built(type) && (node->enabled >> type & 1);
}

// The first component of the type, enabled or not, or NULL.
static inline void *tn_component(const TnNode *node, TnComponentType type) {
    const TnComponent *component = &node->authored.component;
    while (component && component->type != type) {
        component = component->next;
    }
    return (void *)component;
}

static inline void *tn_find_enabled(const TnNode *node, TnComponentType type) {
    return node->enabled >> type & 1 ? tn_component(node, type) : NULL;
}

// The same if it is enabled. Only the test that the compiler can answer is inlined.
static TN_INLINE void *tn_enabled(const TnNode *node, TnComponentType type) {
    return tn_is_built(type) ? tn_find_enabled(node, type) : NULL;
}

static inline TnAspectMode tn_aspect_mode(const TnNode *node) {
    const TnAspectRatioFitter *fitter = tn_enabled(node, TN_COMPONENT_ASPECT_RATIO_FITTER);
    return fitter ? (TnAspectMode)fitter->aspect_mode : TN_ASPECT_MODE_NONE;
}

static inline bool tn_fits_parent_aspect(const TnNode *node) {
    TnAspectMode mode = tn_aspect_mode(node);
    return mode == TN_ASPECT_MODE_FIT_IN_PARENT || mode == TN_ASPECT_MODE_ENVELOPE_PARENT;
}

// A mask takes its shape from the node's graphic, and does nothing without one.
static inline bool tn_is_mask(const TnNode *node) {
    return tn_has(node, TN_COMPONENT_MASK) && node->graphic;
}

// The others clip by a picture of their graphic.
static inline bool tn_is_stencil_mask(const TnNode *node) {
    const TnMask *mask = node->graphic ? tn_enabled(node, TN_COMPONENT_MASK) : NULL;
    return mask && (!TN_HAS_LAYERS || (mask->mode == TN_MASK_MODE_STENCIL && !mask->invert));
}

// The trait is tested first, to spare most nodes a look at their graphic.
static inline bool tn_is_unmaskable(const TnNode *node) {
    return (node->traits & TN_ESCAPES) && node->graphic && !node->graphic->maskable;
}

// Whether the node starts a draw order of its own, outside every mask above it.
static inline bool tn_sorts_alone(const TnNode *node) {
    const TnCanvas *canvas = tn_enabled(node, TN_COMPONENT_CANVAS);
    return canvas && (canvas->override_sorting || tn_is_root(node));
}

static inline int64_t tn_canvas_order(const TnCanvas *canvas) {
    return (int64_t)canvas->sorting_layer_id * 65536 + canvas->sorting_order;
}

// The effect at an index in the node's list of effects, or NULL.
TnComponent *tn_effect_at(const TnNode *node, uint32_t index);

// Appends an effect. Any other type that the node already has is left as it is.
TnError tn_component_add(TnNode *node, TnComponentType type);

// Removes every component of the type.
TnError tn_component_remove(TnNode *node, TnComponentType type);

// Frees the node's components and whatever they and the node itself own.
void tn_components_free(TnNode *node);

// How many masks lie on the path from the root to the node, both included.
uint32_t tn_masks_above(const TnNode *node);

// The most masks on any path down from the node, itself included.
uint32_t tn_masks_below(const TnNode *node);
