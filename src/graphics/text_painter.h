// What text_mesh.c and text_decorations.c share while they paint a text.
#pragma once

#include "graphics/glyph_brush.h"
#include "graphics/text_block.h"

// What a pass paints. A colorGradient must tell the glyphs' quads from the rest.
enum {
    GLYPHS = 1,
    PICTURES = 2, // emoji, sprites and decorations
    HIGHLIGHTS = 4,
};

typedef struct Painter {
    const TnTextBlock *block;
    TnBrush brush; // for `style`
    uint32_t style, parts;
    float em, rise;       // the text's own size, and how far that style is raised
    uint32_t colors[2];   // of the pass, at the top and at the bottom
    uint32_t shown;       // the glyphs from this one on are hidden
    float nudge;          // added to every x
    float left, baseline; // of the line
} Painter;

static inline uint32_t faded(uint32_t color, uint32_t by) {
    return (color & 0xFFFFFF) | ((color >> 24) * (by >> 24) + 127) / 255 << 24;
}

static TN_INLINE float x_of(const Painter *painter, float x) {
    return painter->left + x * painter->em;
}

static TN_INLINE float baseline_of(const Painter *painter) {
    return painter->baseline + painter->rise;
}

static TN_INLINE float snapped(const Painter *painter, float length) {
    float scale = painter->brush.mesh->density.scale;
    return painter->brush.mesh->is_pixel_aligned ? floorf(length * scale + 0.5F) / scale : length;
}

// Sets the brush for the style at an index.
void tn_take_style(Painter *painter, uint32_t index);

// One underline or strike for each run of a style in one direction.
void tn_paint_decorations(Painter *painter, const TnGlyph *glyph, const TnGlyph *end);

// One box of the line's height for each run of a highlight in one direction.
void tn_paint_highlights(const Painter *painter, const TnLine *line, const TnGlyph *end);
