// There are no attributes. An index is a cell of the quad table times four, plus a corner.
// src/graphics/mesh.h and src/render/draw_list.h define the records that are read here.
uniform usampler2D u_quads;
uniform usampler2D u_placements;
uniform vec2 u_screen;
uniform vec2 u_glide;
#if SPACE
uniform mat4 u_camera[2]; // from the world, and from the eye
#endif

const uint ROW_MASK = 0x1FFFFFu;

bool has_bit(uint tag, int bit) {
    return (tag >> bit & 1u) != 0u;
}

vec4 premultiplied(uint bytes) {
    vec4 color = vec4(uvec4(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255u) / 255.0;
    return vec4(color.rgb * color.a, color.a);
}

vec4 tinted(uint bytes, vec4 tint) {
    vec4 color = premultiplied(bytes) * tint;
    return min(color, color.a);
}

#if SPACE
// From the pixels of a TnSpace to clip space.
mat3x4 space_to_clip(uint row) {
    mat3x4 map = mat3x4(fetch_floats(u_clips, row, 2u), fetch_floats(u_clips, row, 3u),
                        fetch_floats(u_clips, row, 4u));
    vec4 anchor = fetch_floats(u_clips, row, 5u);
    if (anchor.w >= 0.0) {
        map = (anchor.w > 0.0 ? u_camera[1] : u_camera[0]) * map;
        map[2] += u_camera[0] * vec4(anchor.xyz, 1.0);
    }
    return map;
}

// How many of the display's pixels a step covers, at a point of clip space.
float pixels_along(vec4 step, vec4 at) {
    return max(length((step.xy * at.w - at.xy * step.w) * u_screen) / (2.0 * at.w * at.w), 1e-6);
}
#endif

void main() {
    uint cell = uint(gl_VertexID) >> 2;
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    vec4 box = fetch_floats(u_quads, cell, 0u);
    uvec4 quad = fetch(u_quads, cell, 1u);
    vec4 axes = fetch_floats(u_placements, quad.w & ROW_MASK, 0u);
    uvec4 placement = fetch(u_placements, quad.w & ROW_MASK, 1u);
    vec2 origin = uintBitsToFloat(placement.xy);
    if (has_bit(placement.w, 29)) origin += u_glide;
    if (has_bit(placement.w, 28)) origin = floor(origin + 0.5);
    if (has_bit(placement.w, 27)) {
        // The bias keeps two edges that both lie on half pixels from rounding apart.
        box = (floor(box * axes.xwxw + origin.xyxy + 0.502) - origin.xyxy) / axes.xwxw;
    }
    vec2 local = mix(box.xy, box.zw, far);
    vec4 window = vec4(uvec4(quad.x, quad.x >> 16, quad.y, quad.y >> 16) & 65535u) / 32768.0;
    vec4 tint = premultiplied(placement.z);
    tint.rgb *= float(1u << (placement.w >> 30));
#if MATERIAL
    v_tint = tint;
    tint = vec4(1.0);
#endif
#if SPACE
    uint space = fetch(u_clips, placement.w & 0x7FFFFu, 1u).z;
    mat3x4 to_clip = space_to_clip(space);
#endif
    v_uv = vec3(mix(window.xy, window.zw, far), quad.w >> 21 & 63u);
    v_color = tinted(quad.z, tint);

#if OWN_TEXTURE
    if (has_bit(quad.w, 27)) v_uv.z = -1.0;
#endif
#if GRAY
    v_gray = has_bit(quad.w, 28) ? float(placement.w >> 19 & 255u) / 255.0 : 0.0;
#endif
#if TILED || SHAPE
    v_place = v_detail = v_extra = vec4(0.0);
    v_kind = v_blur = 0.0;
#endif
#if TILED
    if (has_bit(quad.w, 29)) {
        v_place.xy = vec2(far);
        v_detail = fetch_floats(u_quads, cell, 2u); // the first tile, and how many
        v_extra = window;
        v_kind = 1.0 + fetch_floats(u_quads, cell, 3u).x;
        v_uv.xy = mix(window.xy, window.zw, v_place.xy * v_detail.zw); // for its derivatives
    }
#endif
#if SHAPE
    v_edge = vec3(1.0);
    if (has_bit(quad.w, 30)) {
        vec4 shape = fetch_floats(u_quads, cell, 3u);
        v_edge = vec3(length(axes.xy), length(axes.zw), shape.y);
        vec2 fringe = 1.0 / v_edge.xy;
#if SPACE
        if (space != 0u) {
            vec4 at = to_clip * vec3(axes.xy * local.x + axes.zw * local.y + origin, 1.0);
            v_edge.x = pixels_along(to_clip * vec3(axes.xy, 0.0), at);
            v_edge.y = pixels_along(to_clip * vec3(axes.zw, 0.0), at);
            fringe = min(1.0 / v_edge.xy, box.zw - box.xy); // edge on, a pixel has no end
        }
#endif
        v_kind = has_bit(quad.w, 31) ? -2.0 : -1.0;
        v_blur = shape.x;
        local += (vec2(far) * 2.0 - 1.0) * (shape.x + fringe);
        v_place = vec4(local - (box.xy + box.zw) / 2.0, (box.zw - box.xy) / 2.0);
        v_detail = fetch_floats(u_quads, cell, 2u); // the radii
        // A shadow's offset, or else the border's colour.
        v_extra = has_bit(quad.w, 31) ? shape.zwzw : tinted(quad.x, tint);
        v_color = mix(v_color, tinted(quad.y, tint), dot(v_place.xy, shape.zw) / 2.0 + 0.5);
        v_uv = vec3(2.0 / 1024.0, 2.0 / 1024.0, 0.0); // the white square
    }
#endif
#if GLYPH
    v_field = vec3(0.0);
    if (quad.w >> 30 == 2u) {
        // After a quad, or four cells after a free corner, which has no size.
        uvec4 look = fetch(u_quads, cell, box.xy == box.zw ? 8u : 2u);
        v_field = uintBitsToFloat(look.xyz);
        if (!far.y) v_color = tinted(look.w, tint);
    }
#endif

    vec2 position = axes.xy * local.x + axes.zw * local.y + origin;
    gl_Position = vec4(position * 2.0 / u_screen - 1.0, 0.0, 1.0);
#if SPACE
    if (space != 0u) gl_Position = to_clip * vec3(position, 1.0);
#endif
#if MATERIAL
    uint shading = (quad.w & ROW_MASK) + 1u;
    vec4 rect = fetch_floats(u_placements, shading, 0u);
    vec4 channels = fetch_floats(u_placements, shading, 2u);
    v_spot = vec4((local - rect.xy) / max(rect.zw - rect.xy, 1e-9), local);
    v_parameters = fetch_floats(u_placements, shading, 1u);
    v_uv1 = channels.x > 0.0 ? fetch_floats(u_quads, cell + 4u, 0u) : vec4(0.0);
    v_uv2 = channels.y > 0.0 ? fetch_floats(u_quads, cell + 4u, 1u) : vec4(0.0);
#endif

#if CLIP_BOX
    uint clip = placement.w & 0x7FFFFu;
    vec4 clip_box = fetch_floats(u_clips, clip, 0u);
    v_inside = clip == 0u ? vec4(1.0) : vec4(position - clip_box.xy, clip_box.zw - position);
#endif
#if CLIP_SHAPE
    v_clip = vec3(position, fetch(u_clips, clip, 1u).x);
#endif
}
