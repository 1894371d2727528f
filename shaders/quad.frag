uniform mediump sampler2DArray u_atlas;
uniform mediump sampler2D u_texture;

// Whether the target is linear (1) or P3 (2), the TnTextureFlag bits of u_texture, and the batch's TnStencil and
// depth.
uniform ivec4 u_host;
#if MASK_TEXTURE
uniform highp sampler2D u_masks; // red counts the masks over each pixel
#endif
#if BACKDROP
uniform sampler2D u_backdrop;
uniform vec4 u_backdrop_map; // a scale and an offset, from the target's pixels to its texels
#endif

out vec4 o_color;

#if MATERIAL
struct Fragment {
    vec4 color;
    vec2 uv, position;
    vec4 parameters, uv1, uv2;
};

vec4 shade(Fragment f);

vec4 read_texture(sampler2D image, int flags, vec2 uv) {
    uv.y = (flags & TN_TEXTURE_BOTTOM_UP) != 0 ? uv.y : 1.0 - uv.y;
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
vec4 shape_color(bool is_shadow) {
    float outside = rounded_box(v_place.xy, v_place.zw, v_detail, v_look.xy);
    vec4 fill = clamp(v_color, 0.0, 1.0);
    // Inside a border, or under the shape that casts a shadow.
    vec2 point = is_shadow ? v_place.xy + v_window.xy : v_place.xy;
    vec4 radii = max(v_detail - v_look.z, 0.0) * sign(v_detail);
    float inner = rounded_box(point, v_place.zw - v_look.z, radii, v_look.xy);
    if (is_shadow) {
        // It reaches a little under that shape's edge, or the backdrop would show between them.
        fill *= 1.0 - edge_coverage(inner + 0.5);
    } else if (v_look.z > 0.0) {
        vec4 border = v_window * (1.0 - edge_coverage(inner) / max(edge_coverage(outside), 0.001));
        fill = border + fill * (1.0 - border.a);
    }
    // Less the part that the far side leaves out, if it is thinner than a pixel.
    vec2 thin = min(2.0 * v_place.zw * v_look.xy, 1.0);
    float covered = min(edge_coverage(outside), thin.x * thin.y);
    float blur = v_uv.x * min(v_look.x, v_look.y);
    return fill * (blur > 0.5 ? smoothstep(-blur, blur, -outside) : covered);
}
#endif

#if CLIP_SHAPE
float clip_coverage() {
    float covered = 1.0, faded = 1.0;
    vec3 at = vec3(v_clip.xy, 0.0), per_x = vec3(1.0, 0.0, 0.0), per_y = vec3(0.0, 1.0, 0.0);
#if SPACE
    per_x = dFdx(at);
    per_y = dFdy(at);
#endif
    for (uint clip = uint(v_clip.z + 0.5); clip != 0u;) {
        uvec4 link = fetch(u_clips, clip, 1u);
        vec4 axes = fetch_floats(u_clips, clip, 2u);
        vec4 box = fetch_floats(u_clips, clip, 3u);
        vec4 radii = fetch_floats(u_clips, clip, 4u);
        vec4 edge = fetch_floats(u_clips, clip, 5u);
        clip = link.y & TN_CLIP_ROW;
#if SPACE
        if (has(link.y, TN_CLIP_IS_BRIDGE)) {
            // The four are a TnBridgeClip.
            mat3x4 rows = mat3x4(axes, box, radii);
            at = vec4(at, 1.0) * rows;
            per_x = vec4(per_x, 0.0) * rows;
            per_y = vec4(per_y, 0.0) * rows;
            if (any(lessThan(vec4(at.xy, edge.zw), vec4(edge.xy, at.xy)))) covered = 0.0;
            continue;
        }
#endif
        mat2 to_shape = mat2(axes.xy, axes.zw);
        vec2 point = at.xy;
#if GROUP
        if (link.w != 0u) {
            to_shape *= fetch_axes(u_clips, link.w, 5u);
            point -= fetch_floats(u_clips, link.w, 3u).xy;
        }
#endif
        point = to_shape * point + box.xy;
#if CLIP_PICTURE
        if (has(link.y, TN_CLIP_IS_PICTURE)) {
            // The last two hold where it lies on its page, the page, and whether it is inverted.
            vec2 texel = clamp(point + box.zw, vec2(0.5), 2.0 * box.zw - 0.5) + radii.xy;
            faded *= abs(radii.w - textureLod(u_atlas, vec3(texel / 1024.0, radii.z), 0.0).a);
            continue;
        }
#endif
        vec2 along_x = to_shape * per_x.xy, along_y = to_shape * per_y.xy;
        vec2 scale = inversesqrt(max(along_x * along_x + along_y * along_y, 1e-20));
        covered = min(covered, edge_coverage(rounded_box(point, box.zw, radii, scale)));
        // The fade follows a rounded corner. Round a square one, the two sides' fades multiply.
        vec2 pair = point.y > 0.0 ? radii.xy : radii.wz, fade = max(edge.xy, 1e-6);
        vec2 reach = max(vec2(point.x > 0.0 ? pair.y : pair.x), 1e-6);
        vec2 beyond = max(abs(point) - box.zw + reach, 0.0);
        vec2 depth = box.zw - abs(point) + beyond;
        vec2 sides = mix(min(depth / fade, 1.0), vec2(1.0), equal(edge.xy, vec2(0.0)));
        float width = length(fade * beyond) / max(length(beyond), 1e-9);
        float corner = width > 1e-5 ? (reach.x - length(beyond)) / width : 1.0;
        faded *= clamp(min(sides.x * sides.y, corner), 0.0, 1.0);
    }
    return covered * faded;
}
#endif

#if GLYPH
// The channels of a distance field are rounded apart, so that their mean has ten bits.
float field_coverage(vec4 field, vec2 uv_per_x, vec2 uv_per_y) {
    float texels_per_pixel = 724.0 * length(vec4(uv_per_x, uv_per_y)); // a page's size over root 2
    float inside = (dot(field, vec4(0.25)) - 0.5) * v_look.x + v_look.y;
    float covered = clamp(0.5 + inside / (texels_per_pixel + 2.0 * v_look.z), 0.0, 1.0);
    // Where a pixel is wider than the field's range, its clear rim must stay clear.
    covered = min(covered, field.a * 16.0);
    return v_look.z > 0.0 ? smoothstep(0.0, 1.0, covered) : covered;
}
#endif

// How much of the pixel is inside the quad and its clips. It takes derivatives, so it comes before
// any discard.
float coverage() {
    float covered = 1.0;
#if SLANT
    vec4 sides = clamp(v_edges * gl_FragCoord.w + 0.5, 0.0, 1.0);
    sides.xy = max(sides.xy + sides.zw - 1.0, 0.0);
    covered = sides.x * sides.y;
#if CLIP_BOX
    vec4 per_x = dFdx(v_inside), per_y = dFdy(v_inside);
    sides = clamp(v_inside * inversesqrt(max(per_x * per_x + per_y * per_y, 1e-20)) + 0.5, 0.0, 1.0);
    covered *= min(sides.x, sides.z) * min(sides.y, sides.w);
#endif
#endif
#if CLIP_SHAPE
    covered *= clip_coverage();
#endif
    return covered;
}

void main() {
    uint kind = 0u;
#if KINDS
    kind = uint(v_look.w + 0.5);
#endif
    uint use = kind & TN_USE_BITS;
    float covered = coverage();
    vec2 uv = v_uv.xy;
#if OWN_TEXTURE || GLYPH
    vec2 uv_per_x = dFdx(uv);
    vec2 uv_per_y = dFdy(uv);
#endif
#if TILED
    if (has(kind, IS_TILED)) {
        uv = clamp(uv, v_detail.xy, v_detail.zw);
        uv = mix(v_place.xy, v_place.zw, has(kind, HOLDS_EDGE) ? clamp(uv, 0.0, 1.0) : fract(uv));
#if OWN_TEXTURE
        uv_per_x *= v_place.zw - v_place.xy;
        uv_per_y *= v_place.zw - v_place.xy;
#endif
    }
#endif
#if POINT
    if (has(kind, IS_POINT)) uv = (floor(uv * 1024.0 + 0.003) + 0.5) / 1024.0;
#endif
    uv = min(max(uv, v_window.xy), v_window.zw);
    vec4 color = textureLod(u_atlas, vec3(uv, v_uv.z), v_uv.w);
    if (v_uv.z < -0.5) color = vec4(1.0);
#if OWN_TEXTURE
    if (v_uv.z < -1.5) {
#if HOST_TEXTURE
        uv.y = (u_host.y & TN_TEXTURE_BOTTOM_UP) != 0 ? 1.0 - uv.y : uv.y;
#endif
        // Half a level sharper, as browsers draw.
        color = textureGrad(u_texture, uv, uv_per_x * 0.7, uv_per_y * 0.7);
#if HOST_TEXTURE
        color = from_host(color, u_host.y);
#endif
    }
#endif
#if GLYPH
    if (has(kind, IS_FIELD)) color = vec4(field_coverage(color, uv_per_x, uv_per_y));
#endif
#if CLIP_PICTURE || BACKDROP
    if (use >= TN_USE_SHAPE) color *= min(16.0, 1.0 / max(color.a, 1e-4));
#endif
#if FREE
    color *= clamp(v_color, 0.0, 1.0);
#else
    color *= v_color;
#endif
#if SHAPE
    if (has(kind, IS_SHAPE)) color = shape_color(has(kind, IS_SHADOW));
#endif
#if GRAY
    color.rgb = mix(color.rgb, vec3(dot(color.rgb, vec3(0.299, 0.587, 0.114))), v_clip.w);
#endif
#if MATERIAL
    // Light that was added inside a layer has no alpha. The material sees it with one.
    float glow = max(max(color.r, color.g), color.b), solid = glow > color.a ? color.a / glow : 1.0;
    color.a = max(color.a, glow);
    color = shade(Fragment(unpremultiplied(color), v_spot.xy, v_spot.zw, v_parameters, v_uv1, v_uv2));
    color = clamp(color, 0.0, 1.0);
    color = vec4(color.rgb * color.a, color.a) * v_tint;
    color = min(color, color.a);
    color.a *= solid;
#endif
#if STENCIL
    // This is what gives a mask the shape of its graphic.
    if (use == TN_USE_STENCIL && min(color.a, covered) < 0.002) discard;
#endif
#if BACKDROP
    if (use == TN_USE_BACKDROP) {
        vec2 texel = gl_FragCoord.xy * u_backdrop_map.xy + u_backdrop_map.zw;
        color = textureLod(u_backdrop, texel / vec2(textureSize(u_backdrop, 0)), 0.0) * color.a;
    }
#endif
    color *= covered;
#if LINEAR
    if (u_host.x != 0) {
        // Light that was added inside a layer has no alpha of its own.
        float level = max(max(color.a, color.r), max(max(color.g, color.b), 1e-6));
        vec3 rgb = color.rgb / level;
        bvec3 is_dark = lessThan(rgb, vec3(0.04045));
        rgb = mix(pow((rgb + 0.055) / 1.055, vec3(2.4)), rgb / 12.92, is_dark);
        if (u_host.x > 1) rgb *= mat3(0.8225, 0.1775, 0, 0.0332, 0.9668, 0, 0.0171, 0.0724, 0.9105);
        if (u_host.x == 2) rgb = encoded(rgb);
        color.rgb = rgb * level;
    }
#endif
#if ADD
    // With premultiplied alpha, this hides nothing and adds its light, to the page as well.
    if (has(kind, ADDS)) color.a = 0.0;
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
