// What a frame ends in. It knows nothing of GL.
#pragma once

#include "graphics/mesh.h"
#include "render/gpu_table.h"

enum {
    TN_QUAD_TABLE,
    TN_PLACEMENT_TABLE,
    TN_CLIP_TABLE,
    TN_TABLE_COUNT
};

// The bits of TnPlacement.tag.
enum {
    TN_PLACEMENT_CLIP_BITS = 19, // the first cell of its TnClip, or 0
    TN_PLACEMENT_GRAY_SHIFT = TN_PLACEMENT_CLIP_BITS,
    TN_PLACEMENT_SNAPS_EDGES = 1 << 27,
    TN_PLACEMENT_SNAPS_ORIGIN = 1 << 28,
    TN_PLACEMENT_GLIDES = 1 << 29, // TnDrawList.glide is added to its translation
    TN_PLACEMENT_BOOST_SHIFT = 30, // the tint's colour is doubled this many times
};

// One for each visible graphic. Moving, scrolling, fading or tinting it rewrites this alone.
typedef struct TnPlacement {
    float a, b, c, d, tx, ty; // to device pixels
    uint32_t tint;
    uint32_t tag;
} TnPlacement;

typedef struct TnClip {
    TnBox box;            // whole pixels, within those of every clip above
    uint32_t first_shape; // the nearest clip that is more than its box, this one included, or 0
    // The rest describes such a clip, in its own units and from its centre.
    uint32_t next_shape;
    float fade[2]; // the width of the soft edge
    float from_display[6];
    float half_size[2];
    float radii[4];
    float scale[2]; // pixels per unit
    float unused[2];
} TnClip;

enum {
    TN_CLIP_CELLS = sizeof(TnClip) / TN_CELL_BYTES
};

// Parts of the shader that stay out of it until a scene needs them. shaders/ has the same bits.
typedef enum TnFeature {
    TN_FEATURE_CLIP_BOX = 1 << 0,
    TN_FEATURE_CLIP_SHAPE = 1 << 1,
    TN_FEATURE_OWN_TEXTURE = 1 << 2,
    TN_FEATURE_GRAY = 1 << 3,
    TN_FEATURE_TILED = 1 << 4,
    TN_FEATURE_SHAPE = 1 << 5,
    TN_FEATURE_STENCIL = 1 << 6,
    TN_FEATURE_GLYPH = 1 << 7,
} TnFeature;

// Consecutive quads of the quad table.
typedef struct TnSpan {
    uint32_t first_cell;
    uint32_t quad_count : 29;
    uint32_t form : 3; // TnMeshForm
} TnSpan;

typedef enum TnStencil {
    TN_STENCIL_OFF,
    TN_STENCIL_TEST, // draws where the stencil equals the depth
    TN_STENCIL_PUSH, // adds one there, and draws nothing
    TN_STENCIL_POP,  // takes one away there
} TnStencil;

// One draw call, over the next `quad_count` quads of the spans.
typedef struct TnBatch {
    uint32_t quad_count;
    TnStencil stencil;
    uint32_t depth;
    TnSprite *own_texture;
    // Outermost masks are never popped. Instead, this part of the stencil is cleared before the
    // next are pushed.
    TnBox clears;
} TnBatch;

typedef struct TnDrawList {
    TnGpuTable tables[TN_TABLE_COUNT];
    TN_ARRAY(TnSpan) spans;
    TN_ARRAY(TnBatch) batches;
    uint32_t quad_count;
    uint32_t features; // only ever grows, so that a UI compiles few programs
    TnBox screen;
    float glide[2];

    // The back end resets these once it has drawn.
    uint32_t unchanged_spans;
    bool has_changed;
} TnDrawList;
