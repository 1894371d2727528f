// What a frame ends in. It knows nothing of GL.
#pragma once

#include "graphics/mesh.h"
#include "render/gpu_table.h"
#include "render/material.h"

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
    float a, b, c, d, tx, ty; // to the pixels of the display, or of its clip's space
    uint32_t tint;
    uint32_t tag;
} TnPlacement;

// Follows the placement of a graphic that has a material.
typedef struct TnShading {
    TnBox rect; // the node's
    float parameters[4];
    float channels[2]; // 1 for each of uv1 and uv2 that its corners carry
    float unused[6];
} TnShading;

enum {
    TN_SHADED_CELLS = 1 + sizeof(TnShading) / TN_CELL_BYTES
};

// A clip that is more than its box, in its own units and from its centre.
typedef struct TnClipShape {
    float from_pixels[6];
    float half_size[2];
    float radii[4];
    float scale[2]; // pixels per unit
    float fade[2];  // the width of the soft edge
} TnClipShape;

// See space.h. A pixel lies at `origin` plus its share of the axes.
typedef struct TnSpace {
    float axes[2][4], origin[4];
    // That is an offset from this point of the world, along the eye's axes if it faces the camera
    // and otherwise along the world's. With -1 there is no anchor, and it is a point of clip space.
    float anchor[3], faces_camera;
} TnSpace;

// Takes a point to the pixels of the space above, where the chain of clips goes on.
typedef struct TnBridgeClip {
    float rows[3][4];
    TnBox outer_box;
} TnBridgeClip;

// A space's own row is a clip that holds everything. Its `next_shape` is its bridge, or 0.
typedef struct TnClip {
    TnBox box;            // within those of every clip above; on the grid, whole pixels
    uint32_t first_shape; // the nearest shape or bridge, this one included, or 0
    uint32_t next_shape;
    uint32_t space_row; // 0 on the display
    uint32_t is_bridge;
    union {
        TnClipShape shape;
        TnSpace space;
        TnBridgeClip bridge;
    };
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
    TN_FEATURE_SPACE = 1 << 8,
    TN_FEATURE_HOST_TEXTURE = 1 << 9,
    // The back end adds these.
    TN_FEATURE_LINEAR = 1 << 10,
    TN_FEATURE_MASK_TEXTURE = 1 << 11,
    TN_FEATURE_MATERIAL = 1 << 12,
} TnFeature;

// Consecutive quads of the quad table or, with a form of 0, blank ones.
typedef struct TnSpan {
    uint32_t position; // in painting order
    uint32_t first_cell;
    uint32_t quad_count : 28;
    uint32_t form : 4; // TnMeshForm
} TnSpan;

typedef enum TnStencil {
    TN_STENCIL_OFF,
    TN_STENCIL_TEST, // draws where the stencil equals the depth
    TN_STENCIL_PUSH, // adds one there, and draws nothing
    TN_STENCIL_POP,  // takes one away there
} TnStencil;

// Why a batch could not go on from the one before.
typedef enum TnBreak {
    TN_BREAK_FIRST,
    TN_BREAK_STENCIL,   // another step or depth of masking
    TN_BREAK_TEXTURE,   // another texture outside the atlas
    TN_BREAK_MATERIAL,  // another material, or none
    TN_BREAK_OVERLAY,   // the first overlay, after what is tested against the host's depth
    TN_BREAK_REFERENCE, // reference mode draws one graphic at a time
    TN_BREAK_NONE,
} TnBreak;

// One draw call, over the next `quad_count` quads in painting order.
typedef struct TnBatch {
    uint32_t quad_count;
    TnStencil stencil;
    uint32_t depth;
    TnSprite *own_texture;
    // Outermost masks are never popped. Instead, this part of the stencil is cleared before the
    // next are pushed.
    TnBox clears;
    uint16_t material; // for tn_material_at
    uint8_t reason;    // TnBreak
    bool tests_depth;
} TnBatch;

typedef struct TnDrawList {
    TnGpuTable tables[TN_TABLE_COUNT];
    TN_ARRAY(TnSpan) spans;
    TN_ARRAY(TnBatch) batches;
    uint32_t quad_count;
    uint32_t features; // only ever grows, so that a UI compiles few programs
    TnBox screen;
    float glide[2];
    float camera[32]; // from the world to clip space, then from the eye's space
    uint32_t camera_revision;
    bool reverses_depth;
    TN_ARRAY(struct { TnMaterial *material; }) materials;

    // The back end resets these once it has drawn.
    uint32_t unchanged_spans;
    bool has_changed;
} TnDrawList;

// Materials are numbered from 1. 0 gives NULL.
static inline TnMaterial *tn_material_at(const TnDrawList *list, uint32_t number) {
    return number ? list->materials.items[number - 1].material : NULL;
}

// Of the graphic with a placement. NULL if nothing clips it.
static inline const TnClip *tn_clip_of(const TnDrawList *list, uint32_t row) {
    const TnPlacement *placement = tn_table_cell(&list->tables[TN_PLACEMENT_TABLE], row);
    uint32_t clip_row = placement->tag & ((1U << TN_PLACEMENT_CLIP_BITS) - 1);
    return clip_row ? tn_table_cell(&list->tables[TN_CLIP_TABLE], clip_row) : NULL;
}
