// A graphic's geometry, in its node's own space and in the form that shaders/quad.vert reads.
#pragma once

#include "assets/sprite.h"
#include "base/geometry.h"
#include "base/shader_bits.h"

// Texture coordinates are fixed-point. This is 1.
#define TN_UV_ONE 32768

static inline bool tn_has_glyph_look(uint32_t tag) {
    return (tag & (TN_TAG_GLYPH | TN_TAG_SHAPE)) == TN_TAG_GLYPH;
}

// An upright rectangle. The shader makes its four vertices, so it costs a third of their bytes.
typedef struct TnQuad {
    TnBox box;
    union {
        uint16_t uv[4];           // at (x0, y0), then at (x1, y1)
        uint32_t shape_colors[2]; // the border, then the end of the gradient
    };
    uint32_t color; // RGBA bytes, not premultiplied
    uint32_t tag;
} TnQuad;

// How often the quad's part of the texture repeats across it, per axis.
typedef struct TnTiling {
    float start[2], count[2];
    float clamps; // 1 to hold the edge instead of repeating
    float unused[3];
} TnTiling;

typedef struct TnShape {
    float radii[4];
    float blur;
    union {
        struct {
            float border_width;
            float gradient[2]; // its direction, scaled so that it runs from -1 to 1 across the quad
        };
        struct {
            float spread, offset[2]; // from the shape that casts it
        };
    };
} TnShape;

// Lengths are in texels.
typedef struct TnGlyphLook {
    float range;  // between the least and greatest value of a distance field; 0 for a bitmap
    float growth; // moves the field's edge outwards
    float blur;
    uint32_t bottom_color; // the quad's own is that of its top
    float unused[4];
} TnGlyphLook;

// What a corner passes to a material, beside its colour and texture coordinates.
typedef struct TnChannels {
    float uv1[4], uv2[4];
} TnChannels;

typedef union TnCell {
    TnQuad quad;
    TnTiling tiling;
    TnShape shape;
    TnGlyphLook look;
    TnChannels channels;
} TnCell;

_Static_assert(sizeof(TnCell) == 32, "a cell is two RGBA32UI texels");

// The value is the number of cells that each quad takes.
typedef enum TnMeshForm {
    TN_MESH_PLAIN = 1,
    TN_MESH_DETAILED = 2, // a quad, then its TnTiling, TnShape or TnGlyphLook
    TN_MESH_FREE = 4,     // any four corners, each as a quad of no size, in Z order
    TN_MESH_CHANNELS = 8, // those four, then the TnChannels of each
} TnMeshForm;

// How large a graphic is on the display.
typedef struct TnDensity {
    // Device pixels per unit. Off the grid it is rounded up in large steps, so that a graphic that
    // is animated seldom changes density.
    float scale;
    bool is_on_grid; // neither scaled nor turned from the pixels of an overlay canvas
} TnDensity;

// One side of the free quad that starts at a cell.
typedef struct TnEdge {
    uint64_t key;
    uint32_t cell, side;
} TnEdge;

typedef struct TnMesh {
    TN_ARRAY(TnCell) cells;
    TN_ARRAY(TnEdge) edges; // scratch
    TnDensity density;      // set before it is built
    TnMeshForm form;
    TnSprite *own_texture; // a sprite outside the atlas
    // Its quads overlap, as glyphs do their outline, and must fade as one. They are then built
    // without the alpha of the graphic's colour.
    bool fades_whole;
    bool has_glyphs; // it suits that density alone, and was built from the glyph cache as it stood
    bool is_pixel_aligned; // it is sharp only at whole pixels
    bool fills_rect;       // it is one quad, and only that quad's box depends on the node's size
    bool has_one_color;    // each quad has the graphic's colour, and nothing else depends on it
    bool is_partial;       // it holds only what lies between these two heights
    float bottom, top;
    TnError error;
} TnMesh;

// Empties it, and keeps its memory and density.
static inline void tn_mesh_reset(TnMesh *mesh) {
    mesh->cells.count = 0;
    memset(&mesh->form, 0, sizeof *mesh - offsetof(TnMesh, form));
    mesh->form = TN_MESH_PLAIN;
}

// Where a sprite is sampled: maps its pixels, from its bottom-left, to texture coordinates.
typedef struct TnSpriteMap {
    double origin[2], step[2];
    uint32_t tag;
} TnSpriteMap;

// Also notes in the mesh which texture that takes. NULL maps every point to white.
TnSpriteMap tn_mesh_use_sprite(TnMesh *mesh, TnSprite *sprite);

static TN_INLINE uint16_t tn_round_uv(double coordinate) {
    return (uint16_t)tn_floor_to_int(tn_clamp(coordinate + 0.5, 0, TN_UV_ONE));
}

// For a line of no width. On the sprite's very edge, it would show the neighbour in the atlas too.
static inline double tn_inside_sprite(double pixel, double size) {
    return tn_clamp(pixel, 1.0 / 32, size - 1.0 / 32);
}

static inline uint16_t tn_sprite_uv(const TnSpriteMap *map, int axis, double pixel) {
    return tn_round_uv(map->origin[axis] + pixel * map->step[axis]);
}

// Appends one quad's cells, uninitialised. NULL, and an error in the mesh, if memory runs out.
static inline TnCell *tn_mesh_push(TnMesh *mesh) {
    if (!TN_RESERVE(mesh->cells, mesh->cells.count + mesh->form)) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
        return NULL;
    }
    mesh->cells.count += mesh->form;
    return &mesh->cells.items[mesh->cells.count - mesh->form];
}

// A quad that shows `pixels` of the sprite.
static inline TnQuad tn_sprite_quad(const TnSpriteMap *map, TnBox box, TnBox pixels,
                                    uint32_t color) {
    return (TnQuad){
        .box = box,
        .uv = {tn_sprite_uv(map, TN_X, pixels[TN_LEFT]), tn_sprite_uv(map, TN_Y, pixels[TN_BOTTOM]),
               tn_sprite_uv(map, TN_X, pixels[TN_RIGHT]), tn_sprite_uv(map, TN_Y, pixels[TN_TOP])},
        .color = color,
        .tag = map->tag,
    };
}

// Whether the cell at an index of a mesh is a quad or a corner, and not the details of one.
static inline bool tn_is_quad_cell(TnMeshForm form, uint32_t index) {
    return !(index & ((form & (TN_MESH_DETAILED | TN_MESH_CHANNELS)) >> 1));
}

// Whether a point lies in one of its quads, which must be convex.
bool tn_mesh_holds(const TnMesh *mesh, const double point[2]);

// Each channel must lie between 0 and 1.
static inline uint32_t tn_pack_color(const double color[4]) {
    uint32_t packed = 0;
    for (int channel = 0; channel < 4; channel++) {
        packed |= (uint32_t)tn_floor_to_int(color[channel] * 255 + 0.5) << channel * 8;
    }
    return packed;
}
