// Part of tenter.h: a program's own graphics, mesh effects, layout groups and raycast filters.
//
// The first three run in the middle of a frame, and only when something that they are given has
// changed. They can read the tree and its properties, but not what layout decides. Setters,
// tn_set_dirty and tn_destroy_node wait until the next frame begins. Any other call that would
// change the scene or needs layout fails with TN_ERROR_IN_CUSTOM.
#pragma once

// What a customGraphic, customEffect or customLayoutGroup component holds.
typedef struct TnCustom {
    TnNodeId node;
    const double *parameters; // four
    const char *data;         // JSON, or empty; a scene with other text here cannot be saved
    void *user;
} TnCustom;

typedef struct TnVertex {
    float x, y; // in the node's units, from its pivot
    // In a graphic, from 0 to 1 across its sprite. In an effect, they are to be left as they are.
    float u, v;
    float color[4];       // from 0 to 1
    float uv1[4], uv2[4]; // for a material
} TnVertex;

typedef struct TnVertexStream TnVertexStream;

// A graphic's stream starts empty. An effect's has four vertices for each quad of the graphic:
// bottom-left, bottom-right, top-left, top-right. Giving false discards the work.
typedef bool TnMeshCallback(const TnCustom *custom, TnRect rect, TnVertexStream *stream);

uint32_t tn_vertex_count(const TnVertexStream *stream);
// Valid until the next vertex is added.
TnVertex *tn_vertices(TnVertexStream *stream);
// Gives its index.
uint32_t tn_add_vertex(TnVertexStream *stream, const TnVertex *vertex);
void tn_add_triangle(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c);
// The corners go round it.
void tn_add_quad(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
// In an effect, draws one of the graphic's quads again, on top. Gives the first of its new
// vertices.
uint32_t tn_copy_quad(TnVertexStream *stream, uint32_t quad);

// Each pair is a width and a height.
typedef struct TnLayoutSizes {
    float min[2], preferred[2], flexible[2];
} TnLayoutSizes;

typedef struct TnLayoutMember {
    TnLayoutSizes asks;
    float offset[2]; // rightwards and downwards from the group's top-left corner
    float size[2];   // starts as what it prefers or, if that is 0, as its sizeDelta
    TnNodeId node;
} TnLayoutMember;

typedef struct TnGroupLayout {
    float size[2]; // INFINITY along an axis that is not decided yet
    // What the group asks for. A preferred size that is left negative is as far as its members
    // reach.
    TnLayoutSizes asks;
    TnLayoutMember *members;
    uint32_t member_count;
} TnGroupLayout;

// Sets each member's offset and size. It runs up to four times: widths are measured and decided
// first, while the members' heights are only their sizeDelta, and then heights.
typedef bool TnLayoutCallback(const TnCustom *custom, TnGroupLayout *layout);

// A name that is taken gets the new function.
TnError tn_define_graphic(TnUI *ui, const char *name, TnMeshCallback *callback, void *user);
TnError tn_define_effect(TnUI *ui, const char *name, TnMeshCallback *callback, void *user);
TnError tn_define_layout_group(TnUI *ui, const char *name, TnLayoutCallback *callback, void *user);
// Runs the node's functions again in the next frame, for a change that only they know of.
TnError tn_set_dirty(TnUI *ui, TnNodeId node);
// Makes the edits that are waiting, ahead of the next frame. Not between tn_frame and tn_gl_draw.
TnError tn_flush_edits(TnUI *ui);

// Given a point in the node's own space, says whether it or a descendant can be hit there. It may
// edit the scene, but not destroy the UI.
typedef bool TnRaycastFilter(TnNodeId node, double x, double y, void *user);

// One function serves every node for which tn_filter_raycasts is on.
void tn_set_raycast_filter(TnUI *ui, TnRaycastFilter *filter, void *user);
TnError tn_filter_raycasts(TnUI *ui, TnNodeId node, bool is_filtered);
