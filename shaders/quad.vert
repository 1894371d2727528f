// There are no attributes. An index is a place in the order table times four, plus a corner.
// src/graphics/mesh.h and src/render/draw_list.h define the records that are read here.
uniform usampler2D u_order;
uniform usampler2D u_quads;
uniform usampler2D u_instances;
#if SPACE
uniform mat4 u_camera[2]; // from the world, and from the eye
#endif

vec4 unpacked(uint bytes) {
    return vec4(uvec4(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255u) / 255.0;
}

vec4 window_of(uvec4 quad) {
    return vec4(uvec4(quad.x, quad.x >> 16, quad.y, quad.y >> 16) & 65535u) / 32768.0;
}

vec4 tint;
uint use;

vec4 tinted(uint bytes) {
    vec4 color = unpacked(bytes);
    if (use >= TN_USE_SHAPE) color.a = ceil(color.a);
    return vec4(min(color.rgb * tint.rgb, 1.0), 1.0) * color.a * tint.a;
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
#endif

// Sets the mipmap level for so many texels to a pixel, and keeps the samples among the texels of
// the window. Where another slice joins it, that is those that lie wholly inside.
void aim_at_atlas(vec4 window, float shrink, vec4 joins) {
    joins = window.y > window.w ? joins.xwzy : joins;
    vec4 texels = vec4(min(window.xy, window.zw), max(window.xy, window.zw)) * 1024.0;
    vec2 room = mix(vec2(16.0), (texels.zw - texels.xy) / 2.0, greaterThan(joins.xy + joins.zw, vec2(0.0)));
    v_uv.w = floor(log2(clamp(min(shrink, min(room.x, room.y)) * 1.014, 1.0, 17.0)));
    float texel = float(1 << int(v_uv.w));
    texels = texels / texel + vec4(0.99, 0.99, -0.99, -0.99) * joins * min(v_uv.w, 1.0);
    texels = vec4(floor(texels.xy) + 0.5, ceil(texels.zw) - 0.5) * texel / 1024.0;
    v_window = vec4(min(texels.xy, texels.zw), max(texels.xy, texels.zw));
}

void main() {
    uvec4 ordered = fetch(u_order, 0u, uint(gl_VertexID) >> 3);
    ordered.xy = (gl_VertexID & 4) == 0 ? ordered.xy : ordered.zw;
    uint cell = ordered.x & TN_ORDER_CELL, row = ordered.y;
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    vec4 box = fetch_floats(u_quads, cell, 0u);
    uvec4 quad = fetch(u_quads, cell, 1u);
    mat2 axes = fetch_axes(u_instances, row, 0u);
    uvec4 instance = fetch(u_instances, row, 1u);
    vec2 origin = uintBitsToFloat(instance.xy);
    uint tag = quad.w, source = tag & TN_TAG_SOURCE;
    uint kind = use = ordered.x >> TN_ORDER_USE_SHIFT;
    tint = unpacked(instance.z);
    tint.rgb *= float(1u << (instance.w >> TN_INSTANCE_BOOST_SHIFT));

    const vec4 everywhere = vec4(-1e18, -1e18, 1e18, 1e18);
    vec4 clip_box = everywhere;
    uvec4 links = uvec4(0u);
#if CLIP_BOX || GROUP || SPACE
    uint clip = instance.w & TN_INSTANCE_CLIP;
    links = fetch(u_clips, clip, 1u);
    if (clip != 0u) clip_box = fetch_floats(u_clips, clip, 0u);
#endif
#if GROUP
    if (links.w != 0u) {
        mat2 change = fetch_axes(u_clips, links.w, 2u);
        vec4 pose = fetch_floats(u_clips, links.w, 3u);
        axes = change * axes;
        origin = change * origin + pose.xy;
        if (!has(instance.w, TN_INSTANCE_OWN_ALPHA)) tint.a *= pose.z;
        if (pose.w > 0.0) instance.w |= TN_INSTANCE_GLIDES;
#if CLIP_BOX
        vec4 x = change[0].xyxy * clip_box.xxzz, y = change[1].xyxy * clip_box.yyww;
        clip_box = vec4(min(x.xy, x.zw) + min(y.xy, y.zw), max(x.xy, x.zw) + max(y.xy, y.zw)) + pose.xyxy;
        vec4 outer = has(links.y, TN_CLIP_IS_OPEN) ? everywhere : fetch_floats(u_clips, links.w, 4u);
        clip_box = vec4(max(clip_box.xy, outer.xy), min(clip_box.zw, outer.zw));
#endif
    }
#endif
    if (use == TN_USE_STENCIL) tint = vec4(1.0);
#if MATERIAL
    v_tint = vec4(tint.rgb * tint.a, tint.a);
    tint = vec4(1.0);
#endif

    if (has(instance.w, TN_INSTANCE_SNAPS_ORIGIN | TN_INSTANCE_SNAPS_CORNER) && !has(instance.w, TN_INSTANCE_GLIDES)) {
        vec2 anchor = has(instance.w, TN_INSTANCE_SNAPS_CORNER) ? axes * box.xy : vec2(0.0);
        origin = to_whole_pixels(origin + anchor) - anchor;
    }
    bool is_on_grid = !has(instance.w, TN_INSTANCE_OFF_GRID);
    if (is_on_grid) clip_box = to_whole_pixels(clip_box);
    vec2 scales = vec2(axes[0].x, axes[1].y);
    bool snaps_edges = has(instance.w, TN_INSTANCE_SNAPS_EDGES);
    #define snapped(point) (snaps_edges ? (to_whole_pixels(point * scales + origin) - origin) / scales : point)
    box = vec4(snapped(box.xy), snapped(box.zw));

    to_pixels = mat3(axes[0], 0.0, axes[1], 0.0, origin, 1.0);
#if SPACE
    mat3x4 to_clip = space_to_clip(links.z) * to_pixels;
    for (int axis = 0; axis < 3 && !is_on_grid; axis++) {
        to_pixels[axis] = vec3((to_clip[axis].xy + to_clip[axis].w) * u_screen / 2.0, to_clip[axis].w);
    }
#endif

    vec4 joins = sign(vec4(tag & uvec4(TN_TAG_JOINS_LEFT, TN_TAG_JOINS_BOTTOM, TN_TAG_JOINS_RIGHT, TN_TAG_JOINS_TOP)));
    vec4 window = window_of(quad), outline = box;
    vec2 size = box.zw - box.xy, repeats = vec2(1.0);
    mat2 stretch = stretch_at((box.xy + box.zw) / 2.0);
    bool has_edges = source != 0u && !has(tag, TN_TAG_SHAPE);
#if SHAPE
    vec4 shape = fetch_floats(u_quads, cell, 3u);
    mat2 near = stretch_at(mix(box.xy, box.zw, far));
    vec2 pixels = max(vec2(length(near[0]), length(near[1])), 1e-9);
    // Edge on, a pixel has no end.
    vec2 margin = shape.x + (is_on_grid ? 1.5 / pixels : min(1.5 / pixels, size));
    if (has(tag, TN_TAG_SHAPE)) outline += vec4(-margin, margin);
#endif

    vec2 local = mix(outline.xy, outline.zw, far), position;
    vec4 spread = abs(vec4(axes[0], axes[1]));
    bool is_turned = spread.x + spread.w < spread.y + spread.z;
    bool is_square = true, is_free = false;
#if FREE
    is_free = has(ordered.x, TN_ORDER_FREE);
#endif
#if SLANT
    v_edges = vec4(1.0);
    is_square = is_on_grid && !is_free && min(spread.x + spread.w, spread.y + spread.z) < 1e-6 * dot(spread, vec4(1.0));
#endif
    if (is_square) {
        // As in a page, it covers whole pixels, so neighbours leave no seam. What is thinner than a
        // pixel covers one, faintly.
        vec2 exact = axes * local + origin, span = exact - axes * mix(outline.zw, outline.xy, far) - origin;
        vec2 free_sides = has_edges ? (1.0 - joins.xy) * (1.0 - joins.zw) : vec2(0.0);
        vec2 cover = mix(vec2(1.0), min(abs(span), 1.0), is_turned ? free_sides.yx : free_sides);
        position = mix(to_whole_pixels(exact), to_whole_pixels(exact - span / 2.0 - 0.5) + step(0.0, span), lessThan(cover, vec2(1.0)));
        position = clamp(position, clip_box.xy, max(clip_box.xy, clip_box.zw));
        local += inverse(axes) * (position - exact);
        tint.a *= cover.x * cover.y;
    }
#if SLANT
    else if (!is_free) {
        local = rectangle_corner(outline, far, has_edges ? joins : vec4(1.0));
    }
#endif

    vec2 share = (local - box.xy) / mix(size, vec2(1.0), equal(size, vec2(0.0)));
    v_uv = vec4(mix(window.xy, window.zw, share), tag & TN_TAG_PAGE, 0.0);
    v_color = tinted(quad.z);
#if KINDS
    v_look = vec4(0.0);
#endif
#if TILED || SHAPE
    v_place = v_detail = vec4(0.0);
#endif
#if TILED
    if (has(tag, TN_TAG_TILED)) {
        // The uv counts tiles. A pixel on the quad's edge must not wrap round to the far side.
        vec4 tiles = fetch_floats(u_quads, cell, 2u);
        vec4 limits = tiles.xyxy + tiles.zwzw * vec4(1e-5, 1e-5, 1.0 - 1e-5, 1.0 - 1e-5);
        v_uv.xy = tiles.xy + share * tiles.zw;
        v_place = window;
        v_detail = vec4(min(limits.xy, limits.zw), max(limits.xy, limits.zw));
        kind |= fetch_floats(u_quads, cell, 3u).x > 0.0 ? IS_TILED | HOLDS_EDGE : IS_TILED;
        repeats = tiles.zw;
    }
#endif
    // A squashed sprite stays sharp along its longer side.
    vec2 shrinks = abs((window.zw - window.xy) * repeats) * 1024.0 / max(abs(size) * vec2(length(stretch[0]), length(stretch[1])), 1e-9);
    float shrink = min(shrinks.x, shrinks.y);

    uint own_cell = cell;
#if FREE
    if (is_free) {
        mat4x2 corners, uvs;
        mat4 colors;
        window = vec4(2.0, 2.0, 0.0, 0.0);
        for (int each = 0; each < 4; each++) {
            uvec4 corner = fetch(u_quads, cell + uint(each), 1u);
            vec2 point = fetch_floats(u_quads, cell + uint(each), 0u).xy;
            corners[each] = snapped(point);
            uvs[each] = window_of(corner).xy;
            colors[each] = tinted(corner.z);
            window = vec4(min(window.xy, uvs[each]), max(window.zw, uvs[each]));
        }
        // A triangle is a quad with one corner twice.
        ivec4 index = (gl_VertexID & 3) ^ ivec4(0, 1, 2, 3), all_four = ivec4(0, 1, 2, 3);
        vec4 own = vec4(equal(index.xxxx, all_four)), opposite = vec4(equal(index.wwww, all_four));
        vec4 a = vec4(equal(index.yyyy, all_four)), b = vec4(equal(index.zzzz, all_four));
        vec2 point = corners * own;
        a = corners * a == point ? opposite : a;
        b = corners * b == point ? opposite : b;
        local = free_corner(corners, point, corners * a, corners * b, joins, has_edges);
        mat2 sides = mat2(corners * a - point, corners * b - point);
        bool is_flat = abs(determinant(sides)) <= 1e-3 * length(sides[0]) * length(sides[1]);
        vec2 steps = is_flat ? vec2(0.0) : inverse(sides) * (local - point);
        vec4 weights = own + (a - own) * steps.x + (b - own) * steps.y;
        v_uv.xy = uvs * weights;
        v_color = colors * weights;
        own_cell += uint(index.x);
        float area = determinant(stretch_at(corners * vec4(0.25)) * mat2(corners[3] - corners[0], corners[2] - corners[1]));
        shrink = 1024.0 * sqrt(abs(determinant(mat2(uvs[3] - uvs[0], uvs[2] - uvs[1]))) / max(abs(area), 1e-9));
        joins = vec4(0.0);
    }
#endif
    aim_at_atlas(window, has(tag, TN_TAG_MIPMAPS) ? shrink : 1.0, joins);
    if (source == TN_TAG_WHITE) v_uv.z = -1.0;
#if OWN_TEXTURE
    if (source == TN_TAG_OWN_TEXTURE) {
        v_uv.z = -2.0;
        v_window = vec4(min(window.xy, window.zw), max(window.xy, window.zw));
    }
#endif
#if POINT
    if (has(tag, TN_TAG_POINT) && v_uv.w == 0.0) kind |= IS_POINT;
#endif
#if SHAPE
    if (has(tag, TN_TAG_SHAPE)) {
        bool is_shadow = has(tag, TN_TAG_CAST);
        kind |= is_shadow ? IS_SHAPE | IS_SHADOW : IS_SHAPE;
        v_uv.x = shape.x; // the blur
        v_look.xyz = vec3(pixels, shape.y); // then the border's width, or the shadow's spread
        v_place = vec4(local - (box.xy + box.zw) / 2.0, size / 2.0);
        v_detail = fetch_floats(u_quads, cell, 2u); // the radii
        v_window = is_shadow ? shape.zwzw : tinted(quad.x); // its offset, or the border's colour
        v_color = mix(v_color, tinted(quad.y), is_shadow ? 0.0 : dot(v_place.xy, shape.zw) / 2.0 + 0.5);
        if (use >= TN_USE_SHAPE) v_color = vec4(is_shadow ? 0.0 : tint.a);
    }
#endif
#if GLYPH
    if ((tag & (TN_TAG_GLYPH | TN_TAG_SHAPE)) == TN_TAG_GLYPH) {
        uvec4 look = fetch(u_quads, own_cell, is_free ? 8u : 2u);
        v_look.xyz = uintBitsToFloat(look.xyz); // the field's range, growth and blur
        if (v_look.x > 0.0) kind |= IS_FIELD;
        if (!is_free) v_color = mix(tinted(look.w), v_color, share.y);
    }
#endif
#if ADD
    if (has(instance.w, TN_INSTANCE_ADDS) && use == TN_USE_COLOR) kind |= ADDS;
#endif
#if KINDS
    v_look.w = float(kind);
#endif

    if (!is_square) position = axes * local + origin;
    gl_Position = vec4(position * 2.0 / u_screen - 1.0, 0.0, 1.0);
#if SPACE
    if (links.z != 0u) gl_Position = to_clip * vec3(local, 1.0);
    if (is_on_grid) v_edges *= gl_Position.w;
#endif
#if SLANT && CLIP_BOX
    v_inside = mix(vec4(position - clip_box.xy, clip_box.zw - position), vec4(1e6), greaterThan(abs(clip_box), vec4(1e15)));
#endif
#if CLIP_SHAPE || GRAY
    v_clip = vec4(position, links.x, float((tag & TN_TAG_GRAY) >> TN_TAG_GRAY_SHIFT) / 255.0);
#endif
#if MATERIAL
    vec4 rect = fetch_floats(u_instances, row + 1u, 0u);
    vec4 channels = fetch_floats(u_instances, row + 1u, 2u);
    v_spot = vec4((local - rect.xy) / max(rect.zw - rect.xy, 1e-9), local);
    v_parameters = fetch_floats(u_instances, row + 1u, 1u);
    v_uv1 = channels.x > 0.0 ? fetch_floats(u_quads, own_cell + 4u, 0u) : vec4(0.0);
    v_uv2 = channels.y > 0.0 ? fetch_floats(u_quads, own_cell + 4u, 1u) : vec4(0.0);
#endif
}
