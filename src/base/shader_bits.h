// The numbers that C and the shaders share. tools/generate/shaders.ts puts each value in place of
// its name in shaders/, so every value here is one literal. The shaders may name enumerators too.
#pragma once

// TnQuad.tag
#define TN_TAG_PAGE 0x3FU
#define TN_TAG_SOURCE 0xC0U // 0 is a glyph's page: it has a clear rim, so its edges need no care
#define TN_TAG_ATLAS 0x40U
#define TN_TAG_OWN_TEXTURE 0x80U // the batch's
#define TN_TAG_WHITE 0xC0U
// Edges that the quad shares with another of its mesh. Smoothing them would leave a seam.
#define TN_TAG_JOINS_LEFT 0x100U
#define TN_TAG_JOINS_BOTTOM 0x200U
#define TN_TAG_JOINS_RIGHT 0x400U
#define TN_TAG_JOINS_TOP 0x800U
#define TN_TAG_POINT 0x1000U
#define TN_TAG_MIPMAPS 0x2000U
#define TN_TAG_GRAY 0xFF0000U
#define TN_TAG_GRAY_SHIFT 16
#define TN_TAG_TILED 0x20000000U // a TnTiling follows
#define TN_TAG_SHAPE 0x40000000U // a TnShape follows
#define TN_TAG_CAST 0x80000000U  // on a shape: it is a shadow, and is left out under its caster
#define TN_TAG_GLYPH 0x80000000U // on any other quad: a TnGlyphLook follows

// TnOrderedQuad.cell
#define TN_ORDER_CELL 0xFFFFFFU
#define TN_ORDER_FREE 0x1000000U // it has four cells, one for each corner
#define TN_ORDER_USE_SHIFT 28

// What a quad is drawn for.
#define TN_USE_BITS 3U
#define TN_USE_COLOR 0U
#define TN_USE_STENCIL 1U  // wherever it is not fully transparent, whatever its tint
#define TN_USE_SHAPE 2U    // the same shape with smooth edges, in white
#define TN_USE_BACKDROP 3U // that shape, filled with the blurred backdrop

// TnInstance.tag
#define TN_INSTANCE_CLIP 0x7FFFFU // the first cell of its TnClip, or 0
#define TN_INSTANCE_ADDS 0x80000U
#define TN_INSTANCE_OWN_ALPHA 0x100000U // its group's alpha does not apply
#define TN_INSTANCE_OFF_GRID 0x200000U  // its space's pixels are not the display's
#define TN_INSTANCE_SNAPS_EDGES 0x400000U
#define TN_INSTANCE_SNAPS_ORIGIN 0x800000U
#define TN_INSTANCE_SNAPS_CORNER 0x1000000U
#define TN_INSTANCE_GLIDES 0x2000000U // it snaps neither its origin nor its corner just now
#define TN_INSTANCE_BOOST_SHIFT 30    // the tint's colour is doubled this many times

// TnClip.next
#define TN_CLIP_ROW 0x7FFFFU
#define TN_CLIP_IS_BRIDGE 0x80000U
#define TN_CLIP_IS_PICTURE 0x100000U
#define TN_CLIP_IS_OPEN 0x200000U   // the clips outside its group do not apply
#define TN_CLIP_IS_DOUBLE 0x400000U // its node has the next record too

// A line of a table is 2048 texels, the widest texture that WebGL2 promises.
#define TN_LINE_TEXELS_SHIFT 11

// Parts of the shader. A program that lacks those that a scene does not use runs faster.
#define TN_FEATURE_CLIP_BOX 0x1
#define TN_FEATURE_CLIP_SHAPE 0x2
#define TN_FEATURE_OWN_TEXTURE 0x4
#define TN_FEATURE_GRAY 0x8
#define TN_FEATURE_TILED 0x10
#define TN_FEATURE_SHAPE 0x20
#define TN_FEATURE_STENCIL 0x40
#define TN_FEATURE_GLYPH 0x80
#define TN_FEATURE_SPACE 0x100
#define TN_FEATURE_HOST_TEXTURE 0x200
#define TN_FEATURE_LINEAR 0x400
#define TN_FEATURE_MASK_TEXTURE 0x800
#define TN_FEATURE_GROUP 0x1000
#define TN_FEATURE_SLANT 0x2000 // edges that do not follow the pixel grid
#define TN_FEATURE_FREE 0x4000
#define TN_FEATURE_POINT 0x8000
#define TN_FEATURE_ADD 0x10000
#define TN_FEATURE_CLIP_PICTURE 0x20000
#define TN_FEATURE_BACKDROP 0x40000
#define TN_EVERY_FEATURE 0x7FFFF
#define TN_FEATURE_MATERIAL 0x80000
