uniform mediump sampler2DArray u_atlas;
uniform mediump sampler2D u_texture;

// Whether the target is linear, the TnTextureFlag bits of u_texture, and the batch's TnStencil and
// depth.
uniform ivec4 u_host;
#if MASK_TEXTURE
uniform highp sampler2D u_masks; // red counts the masks over each pixel
#endif

out vec4 o_color;

#if HOST_TEXTURE || LINEAR || MATERIAL
vec4 unpremultiplied(vec4 color) {
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

// Gives a texel as every other is: sRGB, and premultiplied.
vec4 from_host(vec4 texel, int flags) {
    if (flags < 2) return texel;
    texel = clamp((flags & 4) != 0 ? texel : unpremultiplied(texel), 0.0, 1.0);
    if ((flags & 2) != 0) {
        bvec3 is_dark = lessThan(texel.rgb, vec3(0.0031308));
        texel.rgb = mix(1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055, texel.rgb * 12.92, is_dark);
    }
    return vec4(texel.rgb * texel.a, texel.a);
}
#endif

#if MATERIAL
struct Fragment {
    vec4 color;
    vec2 uv, position;
    vec4 parameters, uv1, uv2;
};

vec4 shade(Fragment f);

vec4 read_texture(sampler2D image, int flags, vec2 uv) {
    uv.y = (flags & 1) != 0 ? uv.y : 1.0 - uv.y;
    return unpremultiplied(from_host(texture(image, uv), flags));
}

#define TEXTURE(name, image, flags) uniform sampler2D image; uniform int flags; vec4 name(vec2 u_v) { return read_texture(image, flags, u_v); }
#endif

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

float edge_coverage(float pixels_outside) {
    return clamp(0.5 - pixels_outside, 0.0, 1.0);
}
#endif

#if SHAPE
vec4 shape_color() {
    float outside = rounded_box(v_place.xy, v_place.zw, v_detail, v_edge.xy);
    vec4 fill = clamp(v_color, 0.0, 1.0);
    // Inside a border, or under the shape that casts a shadow.
    bool is_shadow = v_kind < -1.5;
    vec2 point = is_shadow ? v_place.xy + v_extra.xy : v_place.xy;
    vec4 radii = max(v_detail - v_edge.z, 0.0) * sign(v_detail);
    float inner = rounded_box(point, v_place.zw - v_edge.z, radii, v_edge.xy);
    if (is_shadow) {
        // It reaches a little under that shape's edge, or the backdrop would show between them.
        fill *= 1.0 - edge_coverage(inner + 0.5);
    } else if (v_edge.z > 0.0) {
        vec4 border = v_extra * (1.0 - edge_coverage(inner) / max(edge_coverage(outside), 0.001));
        fill = border + fill * (1.0 - border.a);
    }
    float blur = v_blur * min(v_edge.x, v_edge.y);
    return fill * (blur > 0.5 ? smoothstep(-blur, blur, -outside) : edge_coverage(outside));
}
#endif

#if CLIP_SHAPE
float clip_coverage() {
    float covered = 1.0;
    vec3 at = vec3(v_clip.xy, 0.0);
#if SPACE
    vec3 per_x = dFdx(at), per_y = dFdy(at);
#endif
    for (uint clip = uint(v_clip.z + 0.5); clip != 0u;) {
        uvec4 link = fetch(u_clips, clip, 1u);
        vec4 axes = fetch_floats(u_clips, clip, 2u);
        vec4 box = fetch_floats(u_clips, clip, 3u);
        vec4 radii = fetch_floats(u_clips, clip, 4u);
        vec4 edge = fetch_floats(u_clips, clip, 5u); // pixels per unit, then the fade
        clip = link.y;
#if SPACE
        if (link.w != 0u) {
            // The four are a TnBridgeClip.
            mat3x4 rows = mat3x4(axes, box, radii);
            at = vec4(at, 1.0) * rows;
            per_x = vec4(per_x, 0.0) * rows;
            per_y = vec4(per_y, 0.0) * rows;
            if (any(lessThan(vec4(at.xy, edge.zw), vec4(edge.xy, at.xy)))) covered = 0.0;
            continue;
        }
        edge.xy *= inversesqrt(max(per_x.xy * per_x.xy + per_y.xy * per_y.xy, 1e-12));
#endif
        vec2 point = axes.xy * at.x + axes.zw * at.y + box.xy;
        vec2 faded = clamp((box.zw - abs(point)) / max(edge.zw, 1e-6), 0.0, 1.0);
        faded = mix(faded, vec2(1.0), equal(edge.zw, vec2(0.0)));
        covered *= faded.x * faded.y * edge_coverage(rounded_box(point, box.zw, radii, edge.xy));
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
    if (v_kind > 0.5) {
        // A pixel whose centre is on the quad's edge must not wrap round to the far side.
        vec2 tiles = v_detail.xy + clamp(v_place.xy, 1e-5, 1.0 - 1e-5) * v_detail.zw;
        uv = mix(v_extra.xy, v_extra.zw, v_kind > 1.5 ? clamp(tiles, 0.0, 1.0) : fract(tiles));
    }
#endif
    vec4 color = textureLod(u_atlas, vec3(uv, v_uv.z), 0.0);
#if OWN_TEXTURE && HOST_TEXTURE
    if (v_uv.z < -0.5) {
        uv.y = (u_host.y & 1) != 0 ? 1.0 - uv.y : uv.y;
        color = from_host(textureGrad(u_texture, uv, uv_per_x, uv_per_y), u_host.y);
    }
#elif OWN_TEXTURE
    if (v_uv.z < -0.5) color = textureGrad(u_texture, uv, uv_per_x, uv_per_y);
#endif
#if GLYPH
    if (v_field.x > 0.0) color = vec4(field_coverage(color, uv_per_x, uv_per_y));
#endif
    color *= v_color;
#if SHAPE
    if (v_kind < -0.5) color = shape_color();
#endif
#if GRAY
    color.rgb = mix(color.rgb, vec3(dot(color.rgb, vec3(0.299, 0.587, 0.114))), v_gray);
#endif
#if MATERIAL
    color = shade(Fragment(unpremultiplied(color), v_spot.xy, v_spot.zw, v_parameters, v_uv1, v_uv2));
    color = clamp(color, 0.0, 1.0);
    color = vec4(color.rgb * color.a, color.a) * v_tint;
    color = min(color, color.a);
#endif
#if CLIP_SHAPE && SPACE
    float clipped = clip_coverage(); // it takes derivatives, so it comes before any discard
#endif
#if STENCIL
    // This is what gives a mask the shape of its graphic.
    if (color.a < 0.002) discard;
#endif
#if CLIP_BOX
    if (any(lessThan(v_inside, vec4(0.0)))) discard;
#endif
#if CLIP_SHAPE && SPACE
    color *= clipped;
#elif CLIP_SHAPE
    color *= clip_coverage();
#endif
#if LINEAR
    if (u_host.x != 0) {
        vec3 rgb = unpremultiplied(color).rgb;
        bvec3 is_dark = lessThan(rgb, vec3(0.04045));
        color.rgb = mix(pow((rgb + 0.055) / 1.055, vec3(2.4)), rgb / 12.92, is_dark) * color.a;
    }
#endif
#if MASK_TEXTURE
    if (u_host.z == 1) {
        float masks = texelFetch(u_masks, ivec2(gl_FragCoord.xy), 0).r * 255.0;
        if (abs(masks - float(u_host.w)) > 0.5) discard;
    } else if (u_host.z > 1) {
        color = vec4(1.0 / 255.0, 0.0, 0.0, 1.0);
    }
#endif
    o_color = color;
}
