// Where a quad's corners go, and how its edges are smoothed. It comes before quad.vert.
//
// A rasteriser rounds each vertex, and by how much depends on the last bit of its position. So a
// corner is put on the rasteriser's grid here, and gets the values that belong to that place.
uniform vec2 u_screen;

// Takes the graphic's units to the target's pixels times w, and w.
mat3 to_pixels;

// An edge that lies on a pixel's centre goes up, in spite of any rounding error.
#define to_whole_pixels(pixels) floor((pixels) + 0.502)

// The pixels that a unit along each axis covers, near a point.
mat2 stretch_at(vec2 point) {
#if SPACE
    vec3 at = to_pixels * vec3(point, 1.0);
    mat2 lines = mat2(to_pixels) - outerProduct(at.xy / at.z, vec2(to_pixels[0].z, to_pixels[1].z));
    return lines / at.z;
#else
    return mat2(to_pixels);
#endif
}

#if SLANT
// A smooth edge fades over half a pixel to either side.
#define FRINGE 0.75

// Pixels times w for each unit across a line.
float across(vec2 point, vec2 direction) {
    vec3 at = to_pixels * vec3(point, 1.0), along = to_pixels * vec3(direction, 0.0);
    return abs(determinant(to_pixels)) / max(length(along.xy * at.z - at.xy * along.z), 1e-30);
}

float w_at(vec2 point) {
    return (to_pixels * vec3(point, 1.0)).z;
}

// The nearest point that lies on a sixteenth of a pixel, unless that is further than `most`.
vec2 on_raster_grid(vec2 point, float most) {
    vec3 at = to_pixels * vec3(point, 1.0);
    vec2 pixels = at.xy / at.z;
    vec2 shift = inverse(stretch_at(point)) * (floor(pixels * 16.0 + 0.5) / 16.0 - pixels);
    return at.z > 0.0 && length(shift) < most ? point + shift : point;
}

// `joins` has 1 for each side that is left to the rasteriser.
vec2 rectangle_corner(vec4 box, bvec2 far, vec4 joins) {
    vec2 size = box.zw - box.xy, point = mix(box.xy, box.zw, far), x = vec2(1, 0), y = vec2(0, 1);
    vec4 scale = vec4(across(box.x * x, y), across(box.y * y, x), across(box.z * x, y), across(box.w * y, x));
    float most = abs(size.x) + abs(size.y);
    vec4 reach = min(FRINGE * abs(w_at(point)) / max(scale, 1e-30), 4.0 * most) * (1.0 - joins);
    point = on_raster_grid(point + sign(size) * mix(-reach.xy, reach.zw, far), most);
    vec4 inside = vec4(point - box.xy, box.zw - point) * sign(size).xyxy * scale;
    v_edges = mix(inside, vec4(w_at(point)), greaterThan(joins, vec4(0.0)));
    return point;
}
#endif

#if FREE
// A unit long, across the line, and towards `within`. Zero for a line of no length.
vec2 inward(vec2 from, vec2 to, vec2 within) {
    vec2 normal = vec2(from.y - to.y, to.x - from.x);
    return normal * (dot(normal, within - from) < 0.0 ? -1.0 : 1.0) / max(length(normal), 1e-30);
}

// Every side is pushed out, so the fragment shader has to cut at those that join another quad. `a`
// and `b` are the corner's neighbours. A concave quad stays as it is.
vec2 free_corner(mat4x2 corners, vec2 point, vec2 a, vec2 b, vec4 joins, bool has_edges) {
    vec2 middle = corners * vec4(0.25);
    mat4x2 ends = mat4x2(corners[2], corners[0], corners[1], corners[3]);
    mat4x2 normals;
    float most = distance(corners[0], corners[3]) + distance(corners[1], corners[2]);
    for (int side = 0; side < 4; side++) {
        normals[side] = inward(ends[side], ends[(side + 1) & 3], middle);
        vec4 depths = normals[side] * corners - dot(normals[side], ends[side]);
        has_edges = has_edges && all(greaterThan(depths, vec4(-1e-3 * most)));
    }
    vec2 first = inward(point, a, middle), second = inward(point, b, middle);
    vec2 push = first / max(across(point, vec2(first.y, -first.x)), 1e-30);
    push += second / max(across(point, vec2(second.y, -second.x)), 1e-30);
    push *= FRINGE * abs(w_at(point)) / max(1.0 + dot(first, second), 0.25);
    point = on_raster_grid(has_edges && length(push) < 64.0 * most ? point - push : point, most);
    float w = w_at(point);
    for (int side = 0; side < 4; side++) {
        vec2 normal = normals[side];
        // Two joined quads measure from a point a little off the pixel's centre, which no edge
        // runs through exactly, and overlap by a hair.
        vec2 along = vec2(normal.y, -normal.x);
        float inside = dot(normal, point - ends[side]) * across(ends[side], along);
        inside = joins[side] > 0.0 ? (inside + w * (dot(normal, vec2(0.0291, 0.0113)) + 3e-4)) * 1e5 : inside;
        v_edges[side] = has_edges && normal != vec2(0.0) ? inside : w;
    }
    return point;
}
#endif
