uniform mediump sampler2DArray u_atlas;
uniform mediump sampler2D u_texture;

out vec4 color;

#if SHAPE || CLIP_SHAPE
// Signed pixels from the edge of a rounded box about the origin. Radii run clockwise from the
// top-left.
float rounded_box(vec2 point, vec2 half_size, vec4 radii, vec2 scale) {
    vec2 pair = point.y > 0.0 ? radii.xy : radii.wz;
    float radius = point.x > 0.0 ? pair.y : pair.x;
    vec2 beyond = abs(point) - half_size + radius;
    if (min(beyond.x, beyond.y) > 0.0) {
        float reach = length(beyond);
        return (reach - radius) * reach / length(beyond / scale);
    }
    vec2 pixels = (beyond - radius) * scale;
    return max(pixels.x, pixels.y);
}

float coverage(float pixels_outside) {
    return clamp(0.5 - pixels_outside, 0.0, 1.0);
}
#endif

#if SHAPE
vec4 shape() {
    float outside = rounded_box(v_place.xy, v_place.zw, v_detail, v_edge.xy);
    vec4 fill = clamp(v_color, 0.0, 1.0);
    // Inside a border, or under the shape that casts a shadow.
    bool is_shadow = v_kind.x < -1.5;
    vec2 point = is_shadow ? v_place.xy + v_extra.xy : v_place.xy;
    vec4 radii = max(v_detail - v_edge.z, 0.0) * sign(v_detail);
    float inner = rounded_box(point, v_place.zw - v_edge.z, radii, v_edge.xy);
    if (is_shadow) {
        // It reaches a little under that shape's edge, or the backdrop would show between them.
        fill *= 1.0 - coverage(inner + 0.5);
    } else if (v_edge.z > 0.0) {
        vec4 border = v_extra * (1.0 - coverage(inner) / max(coverage(outside), 0.001));
        fill = border + fill * (1.0 - border.a);
    }
    float blur = v_kind.y * min(v_edge.x, v_edge.y);
    return fill * (blur > 0.5 ? smoothstep(-blur, blur, -outside) : coverage(outside));
}
#endif

#if CLIP_SHAPE
float clip_coverage() {
    float covered = 1.0;
    for (uint clip = uint(v_clip.z + 0.5); clip != 0u;) {
        uvec4 link = fetch(u_clips, clip, 1u);
        vec4 axes = fetch_floats(u_clips, clip, 2u);
        vec4 box = fetch_floats(u_clips, clip, 3u);
        vec2 scale = fetch_floats(u_clips, clip, 5u).xy;
        vec2 point = axes.xy * v_clip.x + axes.zw * v_clip.y + box.xy;
        vec2 fade = uintBitsToFloat(link.zw);
        vec2 faded = clamp((box.zw - abs(point)) / max(fade, 1e-6), 0.0, 1.0);
        faded = mix(faded, vec2(1.0), equal(fade, vec2(0.0)));
        covered *= faded.x * faded.y;
        covered *= coverage(rounded_box(point, box.zw, fetch_floats(u_clips, clip, 4u), scale));
        clip = link.y;
    }
    return covered;
}
#endif

#if GLYPH
// The channels of a distance field are rounded apart, so that their mean has ten bits.
float field_coverage(vec4 field, vec2 uv_per_x, vec2 uv_per_y) {
    float texels_per_pixel = 724.0 * length(vec4(uv_per_x, uv_per_y)); // a page's size over root 2
    float inside = (dot(field, vec4(0.25)) - 0.5) * v_field.x + v_field.y;
    float covered = clamp(0.5 + inside / (texels_per_pixel + 2.0 * v_field.z), 0.0, 1.0);
    // Where a pixel is wider than the field's range, its clear rim must stay clear.
    covered = min(covered, field.a * 16.0);
    return v_field.z > 0.0 ? smoothstep(0.0, 1.0, covered) : covered;
}
#endif

void main() {
    vec2 uv = v_uv.xy;
#if OWN_TEXTURE || GLYPH
    vec2 uv_per_x = dFdx(uv);
    vec2 uv_per_y = dFdy(uv);
#endif
#if TILED
    if (v_kind.x > 0.5) {
        // A pixel whose centre is on the quad's edge must not wrap round to the far side.
        vec2 tiles = v_detail.xy + clamp(v_place.xy, 1e-5, 1.0 - 1e-5) * v_detail.zw;
        uv = mix(v_extra.xy, v_extra.zw, v_kind.x > 1.5 ? clamp(tiles, 0.0, 1.0) : fract(tiles));
    }
#endif
    color = textureLod(u_atlas, vec3(uv, v_uv.z), 0.0);
#if OWN_TEXTURE
    if (v_uv.z < -0.5) color = textureGrad(u_texture, uv, uv_per_x, uv_per_y);
#endif
#if GLYPH
    if (v_field.x > 0.0) color = vec4(field_coverage(color, uv_per_x, uv_per_y));
#endif
    color *= v_color;
#if SHAPE
    if (v_kind.x < -0.5) color = shape();
#endif
#if GRAY
    color.rgb = mix(color.rgb, vec3(dot(color.rgb, vec3(0.299, 0.587, 0.114))), v_gray);
#endif
#if STENCIL
    // This is what gives a mask the shape of its graphic.
    if (color.a < 0.002) discard;
#endif
#if CLIP_BOX
    if (any(lessThan(v_inside, vec4(0.0)))) discard;
#endif
#if CLIP_SHAPE
    color *= clip_coverage();
#endif
}
