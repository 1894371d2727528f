// What a frame ends in: four tables that the shaders read, and the passes that draw from them. It
// knows nothing of GL. base/shader_bits.h has the bits of the records.
#pragma once

#include "build.h"
#include "graphics/mesh.h"
#include "render/gpu_table.h"
#include "render/material.h"

enum {
    TN_QUAD_TABLE,
    TN_INSTANCE_TABLE,
    TN_CLIP_TABLE,
    TN_ORDER_TABLE,
    TN_TABLE_COUNT
};

// One for each visible graphic. Moving, fading or tinting it rewrites this alone.
typedef struct TnInstance {
    float a, b, c, d, tx, ty; // to the pixels of its group, space or target
    uint32_t tint;
    uint32_t tag;
} TnInstance;

// Follows the instance of a graphic that has a material.
typedef struct TnShading {
    TnBox rect; // the node's
    float parameters[4];
    float channels[2]; // 1 for each of uv1 and uv2 that its corners carry
    float unused[6];
} TnShading;

enum {
    TN_SHADED_CELLS = 1 + sizeof(TnShading) / TN_CELL_BYTES
};

// A clip that is more than its box, in its own units and from its centre. Those of a picture are
// its texels.
typedef struct TnClipShape {
    float from_pixels[6];
    float half_size[2];
    union {
        float radii[4];
        struct {
            float spot[2], page, is_inverted;
        };
    };
    float fade[2]; // the width of the soft edge
    uint32_t is_written, unused;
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

// See group.h. How a subtree has moved and faded since it was placed.
typedef struct TnGroupPose {
    float axes[4], shift[2], alpha, glides;
    TnBox outer_box; // what clips it from outside
    float inverse_axes[4];
} TnGroupPose;

// An instance finds its group and space through its clip. So each of those has a row here too,
// which is a clip that holds everything. A space's `next` is its bridge, or 0.
typedef struct TnClip {
    TnBox box;            // within those of every clip above it in its group
    uint32_t first_shape; // the nearest shape, picture or bridge, this one included, or 0
    uint32_t next;        // the one after this, and TN_CLIP_ flags
    uint32_t space_row;   // 0 on the target itself
    uint32_t group_row;
    union {
        TnClipShape shape;
        TnSpace space;
        TnBridgeClip bridge;
        TnGroupPose pose;
    };
} TnClip;

enum {
    TN_CLIP_CELLS = sizeof(TnClip) / TN_CELL_BYTES
};

// The order table lists these in painting order. So the index buffer never changes.
typedef struct TnOrderedQuad {
    uint32_t cell; // with TN_ORDER_ flags; 0 for a blank
    uint32_t row;  // of its instance
} TnOrderedQuad;

enum {
    TN_ORDERED_PER_CELL = TN_CELL_BYTES / sizeof(TnOrderedQuad)
};

typedef enum TnStencil {
    TN_STENCIL_OFF,
    TN_STENCIL_TEST, // draws where the stencil equals the depth
    TN_STENCIL_PUSH, // adds one there, and draws nothing
    TN_STENCIL_POP,  // takes one away there
} TnStencil;

// Adding needs none of its own: the shader only leaves the alpha out.
typedef enum TnBlend {
    TN_BLEND_OVER,
    TN_BLEND_MULTIPLY,
    TN_BLEND_SCREEN,
    TN_BLEND_ERASE, // blurs the backdrop of the batch's layer, and then cuts a hole for it
    TN_BLEND_FILL,  // fills that hole
} TnBlend;

// Why a batch could not go on from the one before.
typedef enum TnBreak {
    TN_BREAK_FIRST,
    TN_BREAK_STENCIL,   // another step or depth of masking
    TN_BREAK_TEXTURE,   // another texture outside the atlas
    TN_BREAK_MATERIAL,  // another material, or none
    TN_BREAK_OVERLAY,   // the first overlay, after what is tested against the host's depth
    TN_BREAK_REFERENCE, // reference mode draws one graphic at a time
    TN_BREAK_BLEND,
    TN_BREAK_BACKDROP,
    TN_BREAK_NONE,
} TnBreak;

// One draw call, over a stretch of the order table.
typedef struct TnBatch {
    uint32_t first_quad, quad_count;
    TnSprite *own_texture;
    const struct TnOffscreen *layer; // with TN_BLEND_ERASE
    uint16_t material;               // for tn_material_at
    uint16_t depth;
    uint8_t stencil; // TnStencil
    uint8_t blend;   // TnBlend
    uint8_t reason;  // TnBreak
    bool tests_depth;
    bool clears_stencil; // first, in place of popping many masks
} TnBatch;

typedef TN_ARRAY(TnBatch) TnBatches;

// Clears a part of a target and draws in it. With pictures, the target is a scratch texture, from
// which they are then copied. Otherwise it is the display.
typedef struct TnPass {
    TnBox area;
    const TnBatches *batches;
    uint32_t first_batch, batch_count;
    uint32_t first_picture, picture_count;
} TnPass;

typedef struct TnDrawList {
    TnGpuTable tables[TN_TABLE_COUNT];
    uint32_t features; // only ever grows
    TnBox screen;
    float camera[32]; // from the world to clip space, then from the eye's space
    uint32_t camera_revision;
    bool reverses_depth;
    TN_ARRAY(struct { TnMaterial *material; }) materials;

    // The whole display. It is cached, and its quads come first in the order table.
    TnBatches batches;
    uint32_t quad_count;

    // What the next draw has to do; see passes.h.
    TN_ARRAY(TnPass) passes;
    uint32_t display_passes; // these come first in the list, and are drawn last
    TnBatches pass_batches;
    TN_ARRAY(struct { struct TnOffscreen *picture; }) pass_pictures;
    uint32_t pass_quad_start, pass_quad_end; // of the order table

    // The back end resets these once it has drawn.
    bool has_changed, has_changed_materials;
} TnDrawList;

// Materials are numbered from 1. 0 gives NULL.
static inline TnMaterial *tn_material_at(const TnDrawList *list, uint32_t number) {
    return TN_HAS_MATERIALS && number ? list->materials.items[number - 1].material : NULL;
}

static inline TnInstance *tn_instance_at(const TnDrawList *list, uint32_t row) {
    return tn_table_cell(&list->tables[TN_INSTANCE_TABLE], row);
}

static inline TnClip *tn_clip_at(const TnDrawList *list, uint32_t row) {
    return tn_table_cell(&list->tables[TN_CLIP_TABLE], row);
}

static inline TnOrderedQuad *tn_ordered_at(const TnDrawList *list, uint32_t position) {
    return (TnOrderedQuad *)list->tables[TN_ORDER_TABLE].cells + position;
}

// Of the graphic with an instance. 0 if nothing clips or carries it.
static inline uint32_t tn_clip_row_of(const TnDrawList *list, uint32_t row) {
    return tn_instance_at(list, row)->tag & TN_INSTANCE_CLIP;
}
