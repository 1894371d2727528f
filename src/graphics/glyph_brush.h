// Turns one glyph into a quad, as a bitmap or a distance field.
#pragma once

#include "assets/assets.h"
#include "graphics/graphic.h"

// A text is painted up to three times: its shadow, its outline, then itself.
typedef struct TnTextPass {
    float growth, blur, offset[2]; // in units
    bool is_underlay;              // a shadow or outline
} TnTextPass;

// How glyphs of one size and colour are painted.
typedef struct TnBrush {
    TnAssets *assets;
    TnMesh *mesh;
    TnTextPass pass;
    float largest_bitmap; // in pixels to the em
    float stretch;        // multiplies the width of each glyph
    float em;             // in units
    uint32_t color, bottom_color;
    float top, bottom; // between which the colours blend, from the baseline

    // Set by tn_brush_prepare.
    uint16_t size, spread; // as in a TnGlyphKey
    float texels_per_unit, units_per_texel;
    bool has_phases; // a glyph may start between pixels
    bool is_snapped; // its texels are the display's pixels
} TnBrush;

// Decides for a whole text, whose em is `size`, whether it is set on whole pixels.
void tn_brush_start(TnBrush *brush, const TnText *text, double size);

// Chooses the form of glyphs that are up to `width` ems wide.
void tn_brush_prepare(TnBrush *brush, float width, bool is_colored);

// Skips sprites, spaces and blanks. A glyph's x counts `em`s from `left`, all in units.
void tn_brush_paint(const TnBrush *brush, const TnGlyph *glyph, uint32_t count, float left,
                    float em, float baseline);

// Paints a plain rectangle, or with a sprite that sprite.
void tn_brush_fill(const TnBrush *brush, TnBox box, TnSprite *sprite);

// Cuts a quad, with its picture, to a window. False if nothing is left.
bool tn_crop_quad(TnQuad *quad, TnBox window);
