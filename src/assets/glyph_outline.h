// A file's glyph as curves in font units, emboldened, slanted and hinted as its key asks.
#pragma once

#include "assets/face.h"

// How much wider a synthesized bold is, in ems.
#define TN_BOLD_WIDENING 0.05F

typedef struct TnOutline {
    stbtt_vertex *vertices; // for the caller to free
    int count;
} TnOutline;

TnOutline tn_outline_of(TnGlyphKey key);

// The x and y of a vertex or of a control point.
typedef stbtt_vertex_type *TnOutlinePoint;

// Lists the one to three points of a vertex in drawing order, and gives their count.
int tn_list_points(stbtt_vertex *vertex, TnOutlinePoint *points);
