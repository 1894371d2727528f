// A mesh as loose vertices, for a program's own code to fill or change.
#pragma once

#include "graphics/mesh.h"

typedef struct TnStreamQuad {
    uint32_t corners[4]; // in Z order; a triangle has its last twice
    bool is_added;       // and not the graphic's own
    TnQuad source;
    TnCell detail;
} TnStreamQuad;

struct TnVertexStream {
    TN_ARRAY(TnVertex) vertices;
    TN_ARRAY(TnStreamQuad) quads;
    TnError error;
};

// Appends a vertex, uninitialised. NULL, and an error in the stream, if there is no room.
TnVertex *tn_push_vertex(TnVertexStream *stream);

// Replaces the stream's contents with the mesh's.
void tn_stream_read(TnVertexStream *stream, const TnMesh *mesh);

// Replaces the mesh's cells. Added quads show `sprite`, which may be NULL, and have their colours
// multiplied by `tint`.
void tn_stream_write(const TnVertexStream *stream, TnMesh *mesh, TnSprite *sprite,
                     const double tint[4]);
