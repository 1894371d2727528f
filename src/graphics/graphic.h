// What layout and rendering ask of a node's graphic, whatever its type.
#pragma once

#include "graphics/vertex_stream.h"
#include "scene/node.h"
#include "text/typesetter.h"

// What can be seen of a node: its map to pixels, and the box that clips it there.
typedef struct TnSight {
    const TnAffine *map;
    const TnBox *clip;
} TnSight;

// In the node's space.
TnBox tn_sight_box(const TnSight *sight);

typedef struct TnGraphicContext {
    const TnSight *sight; // while a mesh is built that may leave out what is far from it
    TnAssets *assets;
    TnTypesetter typesetter;
    TnVertexStream stream;            // scratch
    TnMesh probe;                     // scratch, for the hit tests of masks
    double reference_pixels_per_unit; // of the root being worked on
} TnGraphicContext;

void tn_graphic_context_free(TnGraphicContext *context);

// Only `build` is required.
typedef struct TnGraphicClass {
    // A mesh that uses its density must set has_glyphs.
    void (*build)(TnGraphicContext *context, const TnNode *node, TnMesh *mesh);
    // Contains all that `build` could draw. Without it, the node's rectangle does.
    TnBox (*bounds)(TnGraphicContext *context, const TnNode *node);
    // Whether `bounds` depends on a property that dirties only the ink.
    bool (*overflows)(const TnNode *node);
    double (*preferred_size)(TnGraphicContext *context, const TnNode *node, int axis);
    // False if it has none.
    bool (*native_size)(TnGraphicContext *context, const TnNode *node, double size[2]);
    // Whether a point in the node's space, and inside its hit box, counts as a hit.
    bool (*is_solid_at)(const TnGraphicContext *context, const TnNode *node, const double point[2]);
    // Of its shape, at such a point, whatever its colour. Without it, that is 1.
    double (*alpha_at)(TnGraphicContext *context, const TnNode *node, const double point[2]);
    bool height_follows_width;
    bool has_other_colors; // it may show even when `color` is transparent
} TnGraphicClass;

typedef struct TnEffectClass {
    void (*apply)(TnGraphicContext *context, const TnNode *node, const TnComponent *effect,
                  TnMesh *mesh);
    // Optional: grows bounds as `apply` grows a mesh.
    TnBox (*bounds)(const TnComponent *effect, TnBox box);
} TnEffectClass;

extern const TnGraphicClass *const tn_graphic_classes[TN_COMPONENT_COUNT];

// The node must have an enabled graphic, here and below.
static inline const TnGraphicClass *tn_graphic_class(const TnNode *node) {
    return tn_graphic_classes[node->graphic->component.type];
}

// Replaces the contents of `mesh` with the graphic and its effects.
void tn_graphic_build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh);

// With its effects, in the node's own space.
TnBox tn_graphic_bounds(TnGraphicContext *context, const TnNode *node);

// What a box of the graphic grows to with its effects.
TnBox tn_effects_bounds(const TnNode *node, TnBox box);

bool tn_graphic_is_transparent(const TnNode *node);
