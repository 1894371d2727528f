// From a settled scene to a draw list. Only what is visible has a mesh or a row on the GPU.
#pragma once

#include "graphics/graphic.h"
#include "layout/view.h"
#include "render/draw_list.h"

enum {
    // Smoothing and snapping can reach this many pixels past a graphic's bounds.
    TN_FRINGE = 3,
    TN_MOST_REGIONS = 8,
};

// What is cached for a visible graphic, or for the quad that shows a layer, at the index of its
// instance.
typedef struct TnRenderer {
    TnNode *node; // NULL while the instance is free
    uint32_t first_cell, cell_count;
    TnSprite *own_texture;
    struct TnOffscreen *layer; // in which it is painted
    TnDensity density;         // its scale is 0 for a mesh that suits every density
    uint16_t material;         // for tn_material_at
    uint8_t form;
    uint8_t blend;    // TnBlend
    uint8_t rebuilds; // counted until the mesh is found to be busy
    bool is_pixel_aligned : 1, has_shapes : 1, fills_rect : 1, fades_whole : 1;
    bool is_flattened : 1;   // it is shown through its node's picture
    bool is_interleaved : 1; // which draw call it is in depends on what it overlaps
    bool is_partial : 1;     // it is on the list of partial meshes
    bool has_one_color : 1;
    uint32_t region; // the number of the latest cached region that lists it
    TnBox bounds;    // of the mesh
} TnRenderer;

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
    uint32_t changes;             // since the list was last complete
    uint32_t blank_quads, quads_since_gap;
    bool is_on;
    bool has_spliced; // so the entries are stale
} TnSplicing;

// A graphic, a layer or a stencil mask, in painting order.
typedef struct TnEntry {
    uint32_t row;  // of its instance; 0 for a mask that covers nothing
    uint32_t end;  // the entries before this index are inside the mask
    uint32_t link; // the batcher's own
    bool is_mask : 1, is_drawn : 1, is_maskable : 1, is_layer : 1, tests_depth : 1;
    bool has_escapes : 1; // something inside the mask may be drawn outside it
} TnEntry;

typedef TN_ARRAY(TnEntry) TnEntries;

typedef struct TnSortedCanvas {
    TnNode *node;
    const TnCanvas *root;
    int64_t order;
    uint32_t position; // in the hierarchy
    bool is_drawn;     // in the latest frame
} TnSortedCanvas;

// See damage.h.
typedef struct TnDamage {
    TnBox regions[TN_MOST_REGIONS]; // whole pixels; no two overlap
    uint32_t region_count;
    uint32_t additions;
    uint32_t busy_frames;    // in a row before this one, with too many additions
    uint32_t graphics;       // about how many have changed
    uint32_t cached_regions; // a bit for each that holds a mesh which has changed
    bool is_whole;
    bool is_more_than_meshes; // so the cached regions no longer list the right graphics
    bool is_covered;          // the subtree being visited lies inside the regions already
} TnDamage;

// The passes of the latest regions. While only meshes change, and stay inside, they are drawn
// again.
typedef struct TnRegionCache {
    TnPass passes[TN_MOST_REGIONS];
    uint32_t first_number, count;
} TnRegionCache;

typedef struct TnRender {
    TnGraphicContext *graphics;
    const TnView *view;
    TnScene *scene;
    TnStats *work;
    bool is_reference;
    uint32_t frame;
    TnDrawList list;
    TnDamage damage;
    TnRegionCache region_cache;

    TN_ARRAY(TnRenderer) renderers;
    TN_ARRAY(TnSortedCanvas) canvases;
    TnEntries entries, pass_entries;
    TN_ARRAY(TnPartialMesh) partial_meshes;
    TN_ARRAY(struct { struct TnOffscreen *picture; }) pictures;
    TN_ARRAY(TnNodeId) gliding;
    TnSplicing splicing;
    TnMesh mesh; // the one being built
    // Of the root being worked on.
    double grid_scale;  // pixels per unit
    double glyph_scale; // a glyph's pixels for each of the root's own
    uint32_t channels;  // additionalShaderChannels
    uint32_t graphic_count;
    uint32_t graphics_placed; // counts up for ever
    uint32_t picture_pixels;
    uint32_t meshes_built_before; // by the previous frame
    bool has_strays;              // some mesh has reached outside its node's bounds

    // Of the whole display's draw list, which is brought up to date only when it is to be drawn.
    bool has_interleaved;       // stencil masks or multiplied graphics might share draw calls
    uint32_t interleaved_group; // the row of a group that holds them all, or 0
    bool order_changed;         // the list must be built again
    bool has_moved;             // something was written that may change those shares

    bool canvases_changed;  // one has come or gone
    bool culling_changed;   // the list of canvases stands, but not which are in view
    bool distances_changed; // or perhaps not their order
    bool order_is_unstable; // the order is likely to go on changing, so splicing would not pay

    // The first failure of this frame.
    bool lacked_room;              // something was left out for want of memory or atlas pages
    uint32_t frames_short_of_room; // in a row
    TnError error;
    const TnNode *failed_node;
} TnRender;

void tn_render_init(TnRender *render, TnGraphicContext *graphics, TnScene *scene, TnStats *work,
                    bool is_reference);
void tn_render_free(TnRender *render);

// Clips and culls, then meshes and places what is left.
void tn_render_update_graphics(TnRender *render);

// Sorts the canvases. Unless only a part of the display is to be painted, completes the draw list.
void tn_render_update_batches(TnRender *render);

// Brings the draw list of the whole display up to date.
void tn_render_complete(TnRender *render);

// The same, with current entries and no blank quads, for those who read them.
void tn_render_undo_splices(TnRender *render);

// Gives back the subtree's rows. Call it before a node is moved or destroyed.
void tn_render_hide(TnRender *render, TnNode *node);

// Has the next draw paint everything.
static inline void tn_render_repaint(TnRender *render) {
    render->damage.is_whole = render->list.has_changed = true;
}

static inline void tn_render_fail(TnRender *render, const TnNode *node, TnError error) {
    render->lacked_room |= error == TN_ERROR_OUT_OF_MEMORY || error == TN_ERROR_ATLAS_FULL;
    if (!render->error) {
        render->error = error;
        render->failed_node = node;
    }
}
