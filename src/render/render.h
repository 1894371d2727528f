// From a settled scene to a draw list. Only what is visible has a mesh or a row on the GPU.
#pragma once

#include "graphics/graphic.h"
#include "layout/view.h"
#include "render/draw_list.h"

// What is kept for a visible graphic, at the index of its placement.
typedef struct TnRenderer {
    TnNode *node; // NULL while the placement is free
    uint32_t first_cell, cell_count;
    TnSprite *own_texture;
    TnDensity density; // its scale is 0 for a mesh that suits every density
    bool is_pixel_aligned;
    uint8_t form;
    uint8_t gray;
    uint8_t rebuilds; // counted until the mesh is found to be busy
    bool has_shapes, fills_rect;
    bool is_among_masks; // it is painted between the first stencil mask and the last
    bool is_partial;     // it is on the list of partial meshes
    bool has_bounds;     // `bounds` is worked out when a stencil mask first needs it
    uint16_t material;   // for tn_material_at
    TnBox bounds;        // of the mesh
} TnRenderer;

// The form is a power of two.
static inline TnSpan tn_span_of(const TnRenderer *renderer, uint32_t position) {
    return (TnSpan){position, renderer->first_cell,
                    renderer->cell_count >> __builtin_ctz(renderer->form), renderer->form};
}

// A mesh that holds only what lies between two heights in its node's space.
typedef struct TnPartialMesh {
    uint32_t row;
    float bottom, top;
} TnPartialMesh;

// A graphic's place in the draw list, in a chain in painting order.
typedef struct TnListing {
    uint32_t position, quad_count; // none if it has no place
    uint32_t room;                 // the blank quads after it
    uint32_t batch;
    uint32_t previous, next;
} TnListing;

// See splice.h.
typedef struct TnSplicing {
    TN_ARRAY(TnListing) listings; // by row
    TN_ARRAY(uint32_t) arrivals;  // rows that wait for a place
    uint32_t changes;             // since the latest frame
    uint32_t blank_quads, quads_since_gap;
    bool is_on;
    bool has_spliced; // so the entries are stale
} TnSplicing;

// A graphic or a stencil mask, in painting order.
typedef struct TnEntry {
    uint32_t row;  // of its placement; 0 for a mask that covers nothing
    uint32_t end;  // the entries before this index are inside the mask
    uint32_t link; // the batcher's own
    bool is_mask, is_drawn, is_maskable;
    bool has_escapes; // something inside the mask may be drawn outside it
} TnEntry;

typedef struct TnSortedCanvas {
    TnNode *node;
    const TnCanvas *root;
    int64_t order;
    uint32_t position; // in the hierarchy
    bool is_drawn;     // in the latest frame
} TnSortedCanvas;

// See glider.h.
typedef struct TnGlider {
    TnNode *node;
    double origin[2];          // its translation when it was last placed
    bool has_moved, is_wanted; // in the latest frame that changed anything
} TnGlider;

typedef struct TnRender {
    TnGraphicContext *graphics;
    const TnView *view;
    TnStats *work;
    bool is_reference;
    TnDrawList list;

    TN_ARRAY(TnRenderer) renderers;
    TN_ARRAY(TnSortedCanvas) canvases;
    TN_ARRAY(TnEntry) entries;
    TN_ARRAY(TnPartialMesh) partial_meshes;
    TnSplicing splicing;
    TnGlider glider;
    TnMesh mesh; // the one being built
    // Of the root being worked on.
    double grid_scale;      // pixels per unit
    double glyph_scale;     // a glyph's pixels for each of the root's own
    uint32_t channels;      // additionalShaderChannels
    uint32_t first_overlay; // the entries before it are tested against the host's depth
    uint32_t graphic_count, mask_count;
    uint32_t meshes_built_before; // by the previous frame
    bool order_changed;           // the draw list must be built again
    bool canvases_changed;        // one has come or gone
    bool culling_changed;         // the list of canvases stands, but not which are in view
    bool distances_changed;       // or perhaps not their order
    bool has_moved;               // something was written that may regroup the stencil masks
    bool has_repainted;           // or something that cannot

    // The first failure of this frame.
    bool lacked_room;              // something was left out for want of memory or atlas pages
    uint32_t frames_short_of_room; // in a row
    TnError error;
    const TnNode *failed_node;
} TnRender;

void tn_render_init(TnRender *render, TnGraphicContext *graphics, const TnView *view, TnStats *work,
                    bool is_reference);
void tn_render_free(TnRender *render);

// Clips and culls, then meshes and places what is left.
void tn_render_update_graphics(TnRender *render, TnScene *scene);

// Sorts and batches, if anything that decides the draw calls has changed.
void tn_render_update_batches(TnRender *render, TnScene *scene);

// Builds the entries and the draw list in full and with no blank quads, for those who read them.
void tn_render_undo_splices(TnRender *render, TnScene *scene);

// Gives back the subtree's rows. Call it before a node is moved or destroyed.
void tn_render_hide(TnRender *render, TnNode *node);

static inline void tn_render_fail(TnRender *render, const TnNode *node, TnError error) {
    render->lacked_room |= error == TN_ERROR_OUT_OF_MEMORY || error == TN_ERROR_ATLAS_FULL;
    if (!render->error) {
        render->error = error;
        render->failed_node = node;
    }
}
