// A file's glyph as curves in font units, bent to suit its key.
#pragma once

#include "assets/face.h"

// How much wider a made bold is, in ems.
#define TN_BOLD_WIDENING 0.05F

typedef struct TnOutline {
    stbtt_vertex *vertices; // for the caller to free
    int count;
} TnOutline;

TnOutline tn_outline_of(TnGlyphKey key);
