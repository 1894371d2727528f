// Put before every fragment shader.
vec4 unpremultiplied(vec4 color) {
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

// Puts linear light on sRGB's curve.
vec3 encoded(vec3 rgb) {
    bvec3 is_dark = lessThan(rgb, vec3(0.0031308));
    return mix(1.055 * pow(rgb, vec3(1.0 / 2.4)) - 0.055, rgb * 12.92, is_dark);
}

// Gives a texel as every other is: sRGB, and premultiplied.
vec4 from_host(vec4 texel, int flags) {
    if (flags <= TN_TEXTURE_BOTTOM_UP) return texel;
    texel = clamp((flags & TN_TEXTURE_STRAIGHT) != 0 ? texel : unpremultiplied(texel), 0.0, 1.0);
    if ((flags & TN_TEXTURE_LINEAR) != 0) texel.rgb = encoded(texel.rgb);
    return vec4(texel.rgb * texel.a, texel.a);
}
