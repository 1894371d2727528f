// Put before both of the quad's shaders. FEATURES is defined ahead of it, and VARYING as `out` or
// `in`. Each TN_ name stands for a number in src/base/shader_bits.h.
#define CLIP_BOX ((FEATURES & TN_FEATURE_CLIP_BOX) != 0)
#define CLIP_SHAPE ((FEATURES & TN_FEATURE_CLIP_SHAPE) != 0)
#define OWN_TEXTURE ((FEATURES & TN_FEATURE_OWN_TEXTURE) != 0)
#define GRAY ((FEATURES & TN_FEATURE_GRAY) != 0)
#define TILED ((FEATURES & TN_FEATURE_TILED) != 0)
#define SHAPE ((FEATURES & TN_FEATURE_SHAPE) != 0)
#define STENCIL ((FEATURES & TN_FEATURE_STENCIL) != 0)
#define GLYPH ((FEATURES & TN_FEATURE_GLYPH) != 0)
#define SPACE ((FEATURES & TN_FEATURE_SPACE) != 0)
#define HOST_TEXTURE ((FEATURES & TN_FEATURE_HOST_TEXTURE) != 0)
#define LINEAR ((FEATURES & TN_FEATURE_LINEAR) != 0)
#define MASK_TEXTURE ((FEATURES & TN_FEATURE_MASK_TEXTURE) != 0)
#define GROUP ((FEATURES & TN_FEATURE_GROUP) != 0)
#define SLANT ((FEATURES & (TN_FEATURE_SLANT | TN_FEATURE_FREE | TN_FEATURE_SPACE)) != 0)
#define FREE ((FEATURES & TN_FEATURE_FREE) != 0)
#define POINT ((FEATURES & TN_FEATURE_POINT) != 0)
#define ADD ((FEATURES & TN_FEATURE_ADD) != 0)
#define CLIP_PICTURE ((FEATURES & TN_FEATURE_CLIP_PICTURE) != 0)
#define BACKDROP ((FEATURES & TN_FEATURE_BACKDROP) != 0)
#define MATERIAL ((FEATURES & TN_FEATURE_MATERIAL) != 0)
#define KINDS (TILED || SHAPE || GLYPH || POINT || ADD || STENCIL || CLIP_PICTURE || BACKDROP)

// What v_look.w tells of a quad. Its TN_USE_ value is in the two lowest bits.
#define IS_TILED 4u
#define HOLDS_EDGE 8u
#define IS_SHAPE 16u
#define IS_SHADOW 32u
#define IS_FIELD 64u
#define IS_POINT 128u
#define ADDS 256u

precision highp float;
precision highp int;
precision highp usampler2D;
precision mediump sampler2D; // or a material would read its textures in lowp

// None is `flat`: on Apple's GPUs that makes the browser rewrite the index buffer.
// WebGL2 promises 15 rows of four. These fill 14, and gl_FragCoord may take the last. So tiled
// quads, shapes and glyphs each use some of them in their own way, as quad.vert says.
VARYING vec4 v_uv; // then the atlas page, -1 for white or -2 for u_texture; and the mipmap level
VARYING vec4 v_window; // which the uv must not leave
VARYING vec4 v_color; // premultiplied
#if SLANT
VARYING vec4 v_edges; // pixels inside each edge of the quad, times w
#if CLIP_BOX
VARYING vec4 v_inside; // how far inside each side of the clip box
#endif
#endif
#if CLIP_SHAPE || GRAY
VARYING vec4 v_clip; // the position in its space's pixels, the first shaped clip, and the grey
#endif
#if TILED || SHAPE
VARYING vec4 v_place;
VARYING vec4 v_detail;
#endif
#if KINDS
VARYING vec4 v_look;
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
    uint column = index & ((1u << TN_LINE_TEXELS_SHIFT) - 1u);
    return texelFetch(table, ivec2(column, index >> TN_LINE_TEXELS_SHIFT), 0);
}

vec4 fetch_floats(usampler2D table, uint cell, uint texel) {
    return uintBitsToFloat(fetch(table, cell, texel));
}

mat2 fetch_axes(usampler2D table, uint cell, uint texel) {
    vec4 axes = fetch_floats(table, cell, texel);
    return mat2(axes.xy, axes.zw);
}

bool has(uint bits, uint bit) {
    return (bits & bit) != 0u;
}
