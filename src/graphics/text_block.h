// A text's lines, fitted to its node's rectangle. Lengths here are in the node's units.
#pragma once

#include "graphics/graphic.h"
#include "scene/component.h"

// It is valid until the next text is set.
typedef struct TnTextBlock {
    const TnText *text;
    TnTypesetter *typesetter;
    TnGlyphs *glyphs;
    TnLines *lines;
    double size;           // of an em
    double left, width;    // inside the margins
    double share;          // of a line's spare width that lies before it
    double top;            // of the first line
    float lowest, highest; // a line that lies wholly outside these is not meshed
} TnTextBlock;

// A line, with its glyphs placed.
typedef struct TnPlacedLine {
    const TnLine *line;
    double left, baseline;
    float suffix_x;
} TnPlacedLine;

static inline TnText *tn_text_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_TEXT);
}

static inline double tn_largest_size(const TnText *text) {
    return text->resize_text_for_best_fit
               ? tn_max(text->resize_text_min_size, text->resize_text_max_size)
               : text->font_size;
}

// False if nothing shows.
bool tn_set_block(TnGraphicContext *context, const TnNode *node, TnText *text, TnTextBlock *block);

TnPlacedLine tn_place_block_line(const TnTextBlock *block, uint32_t row);

double tn_text_preferred_size(TnGraphicContext *context, const TnNode *node, int axis);
