// Put before both shaders. FEATURES is defined ahead of it, with the bits of TnFeature, and
// VARYING as `out` or `in`.
#define CLIP_BOX ((FEATURES & 1) != 0)
#define CLIP_SHAPE ((FEATURES & 2) != 0)
#define OWN_TEXTURE ((FEATURES & 4) != 0)
#define GRAY ((FEATURES & 8) != 0)
#define TILED ((FEATURES & 16) != 0)
#define SHAPE ((FEATURES & 32) != 0)
#define STENCIL ((FEATURES & 64) != 0)
#define GLYPH ((FEATURES & 128) != 0)
#define SPACE ((FEATURES & 256) != 0)
#define HOST_TEXTURE ((FEATURES & 512) != 0)
#define LINEAR ((FEATURES & 1024) != 0)
#define MASK_TEXTURE ((FEATURES & 2048) != 0)
#define MATERIAL ((FEATURES & 4096) != 0)

precision highp float;
precision highp int;
precision highp usampler2D;
precision mediump sampler2D; // or a material would read its textures in lowp

// None is `flat`: on Apple's GPUs that makes the browser rewrite the index buffer.
// WebGL2 promises 15 rows of four. These fill 14, with the floats beside the vec3s, and
// gl_FragCoord may take the last.
VARYING vec3 v_uv; // with the atlas page, or -1 for the batch's own texture
VARYING vec4 v_color; // premultiplied
#if CLIP_BOX
VARYING vec4 v_inside; // pixels from each side of the clip box
#endif
#if CLIP_SHAPE
VARYING vec3 v_clip; // the position in its space's pixels, and the first shaped clip
#endif
#if GRAY
VARYING float v_gray;
#endif
#if TILED || SHAPE
// A tiled quad and a shape each use these in their own way; quad.vert says how.
VARYING vec4 v_place;
VARYING vec4 v_detail;
VARYING vec4 v_extra;
// 1 for tiled, 2 for tiled with its edge held, -1 for a shape, -2 for its shadow.
VARYING float v_kind;
VARYING float v_blur;
#endif
#if SHAPE
VARYING vec3 v_edge; // pixels per unit, and the border's width or the shadow's spread
#endif
#if GLYPH
VARYING vec3 v_field; // the range, growth and blur of a TnGlyphLook, or zeros
#endif
#if MATERIAL
VARYING vec4 v_tint; // kept apart from the colour until the material has run
VARYING vec4 v_spot; // across the node's rectangle, then in its units
VARYING vec4 v_parameters;
VARYING vec4 v_uv1;
VARYING vec4 v_uv2;
#endif

uniform usampler2D u_clips;

// A table is 2048 texels wide, and a cell is two texels.
uvec4 fetch(usampler2D table, uint cell, uint texel) {
    uint index = cell * 2u + texel;
    return texelFetch(table, ivec2(index & 2047u, index >> 11), 0);
}

vec4 fetch_floats(usampler2D table, uint cell, uint texel) {
    return uintBitsToFloat(fetch(table, cell, texel));
}
