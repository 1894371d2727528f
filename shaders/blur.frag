// Scales a part of a texture, and blurs it along one axis. STEP is a Step of src/gl/blur.c.
uniform sampler2D u_backdrop;
uniform vec4 u_backdrop_map[4];
#define STEP u_backdrop_map

out vec4 o_color;

// As in CSS, what lies beyond the part is its mirror image.
vec4 texel_at(vec2 at) {
    vec2 size = STEP[1].zw - STEP[1].xy;
    at = size - abs(size - mod(at - STEP[1].xy, 2.0 * size));
    at = STEP[1].xy + clamp(at, vec2(0.5), size - 0.5);
    return textureLod(u_backdrop, at / vec2(textureSize(u_backdrop, 0)), 0.0);
}

void main() {
    vec2 at = gl_FragCoord.xy * STEP[0].z + STEP[0].xy;
    float deviation = STEP[2].z;
    vec4 sum = texel_at(at);
    float total = 1.0;
    // One filtered read serves for two texels.
    for (float near = 1.0; near < deviation * 3.0; near += 2.0) {
        vec2 pair = vec2(near, near + 1.0) / deviation;
        pair = exp(-0.5 * pair * pair);
        vec2 offset = STEP[2].xy * (near + pair.y / (pair.x + pair.y));
        sum += (texel_at(at + offset) + texel_at(at - offset)) * (pair.x + pair.y);
        total += 2.0 * (pair.x + pair.y);
    }
    o_color = from_host(sum / total, int(STEP[0].w));
    if (STEP[3].a > 0.0) {
        bool is_beyond = any(lessThan(vec4(at, STEP[1].zw), vec4(STEP[1].xy, at)));
        o_color = STEP[3] * (is_beyond ? 0.0 : o_color.a);
    }
}
