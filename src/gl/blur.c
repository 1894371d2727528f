#include "gl/blur.h"

#include "gl/program.h"
#include "gl/state.h"

enum {
    WIDEST = 4 // deviation, in the texels that are read
};

// As shaders/blur.frag reads it.
typedef struct Step {
    float offset[2], scale, host_flags; // a pixel's place in the source
    TnBox part;                         // of the source
    float direction[2], deviation, unused;
    float shadow_color[4];
} Step;

static void run(TnGl *gl, const TnScratch *from, const TnScratch *to, TnBox size, int blend,
                const Step *step) {
    tn_gl_bind(gl, TN_UNIT_BACKDROP, from->texture);
    tn_gl_aim(gl, &(TnSurface){to->framebuffer, size, TN_EMPTY_BOX, .is_linear = false});
    tn_gl_set_blend(gl, blend);
    if (tn_gl_use_blur(gl)) {
        glUniform4fv(gl->blur.backdrop_uniform, sizeof *step / sizeof(float[4]), step->offset);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

// Takes a step into the blur's other scratch texture. It fills one more texel than the part, which
// filtering reads at its far edges.
static void advance(TnGl *gl, TnBlurred *it, Step step) {
    const TnBox part = it->box;
    const TnBox box = {0, 0, (part[TN_RIGHT] - part[TN_LEFT]) / step.scale,
                       (part[TN_TOP] - part[TN_BOTTOM]) / step.scale};
    const TnBox size = {0, 0, ceilf(box[TN_RIGHT]) + 1, ceilf(box[TN_TOP]) + 1};
    const int other = TN_SCRATCH_BLUR + (it->scratch == &gl->scratches[TN_SCRATCH_BLUR]);
    const TnScratch *to = tn_gl_scratch(gl, other, size, GL_RGBA8);
    step.part = part;
    step.offset[TN_X] = part[TN_LEFT];
    step.offset[TN_Y] = part[TN_BOTTOM];
    run(gl, it->scratch, to, size, TN_BLEND_REPLACE, &step);
    const float *map = it->map, shrink = 1 / step.scale;
    *it = (TnBlurred){to,
                      box,
                      {map[0] * shrink, map[1] * shrink, (map[2] - part[TN_LEFT]) * shrink,
                       (map[3] - part[TN_BOTTOM]) * shrink}};
}

static TnBlurred blur(TnGl *gl, const TnScratch *from, TnBox box, float deviation, int host_flags) {
    TnBlurred it = {from, box, {1, 1, 0, 0}};
    float factor = 1;
    for (; deviation > WIDEST * factor && factor < 1024; factor *= 2, host_flags = 0) {
        advance(gl, &it, (Step){.scale = 2, .host_flags = (float)host_flags});
    }
    // Shrinking it and enlarging it again blur it too.
    deviation = sqrtf(tn_maxf(deviation * deviation - (factor * factor - 1) / 4, 0)) / factor;
    deviation = tn_minf(deviation, WIDEST);
    advance(gl, &it, (Step){.scale = 1, (float)host_flags, .direction = {1, 0}, deviation});
    advance(gl, &it, (Step){.scale = 1, .direction = {0, 1}, deviation});
    return it;
}

static Step enlarging(const TnBlurred *blurred, const float shift[2]) {
    const float *map = blurred->map;
    return (Step){{map[2] - shift[TN_X] * map[0], map[3] - shift[TN_Y] * map[1]},
                  map[0],
                  .part = blurred->box};
}

void tn_gl_filter(TnGl *gl, const TnSurface *surface, const TnFilters *filters) {
    if (filters->blur > 0) {
        const TnBlurred blurred = blur(gl, surface->scratch, surface->size, filters->blur, 0);
        const Step step = enlarging(&blurred, (float[2]){0});
        run(gl, blurred.scratch, surface->scratch, surface->size, TN_BLEND_REPLACE, &step);
    }
    if (filters->shadow_color[3] > 0) {
        const TnBlurred blurred =
            blur(gl, surface->scratch, surface->size, filters->shadow_blur, 0);
        Step step = enlarging(&blurred, filters->shadow_offset);
        memcpy(step.shadow_color, filters->shadow_color, sizeof step.shadow_color);
        run(gl, blurred.scratch, surface->scratch, surface->size, TN_BLEND_UNDER, &step);
    }
}

static GLint ask_attachment(GLenum setting) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, setting,
                                          &value);
    return value;
}

// Samples can be resolved only into a texture of the same format.
static GLenum format_of(GLuint framebuffer) {
    if (!framebuffer) {
        GLint alpha = 0;
        glGetIntegerv(GL_ALPHA_BITS, &alpha);
        return alpha ? GL_RGBA8 : GL_RGB8;
    }
    if (ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
        GLint bits = ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
        return bits == 32 ? GL_RGBA32F : bits == 11 ? GL_R11F_G11F_B10F : GL_RGBA16F;
    }
    if (ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB) {
        return GL_SRGB8_ALPHA8;
    }
    return ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) ? GL_RGBA8 : GL_RGB8;
}

static const TnScratch *copy_display(TnGl *gl, const TnSurface *surface, TnBox box) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, surface->framebuffer);
    // Asking waits for the GPU, so the canvas is asked once. A host may hand over any framebuffer.
    GLenum format = gl->scratches[TN_SCRATCH_BACKDROP].format;
    if (!format || surface->framebuffer || !gl->backdrop_was_canvas) {
        format = format_of(surface->framebuffer);
    }
    gl->backdrop_was_canvas = !surface->framebuffer;
    const TnScratch *copy = tn_gl_scratch(gl, TN_SCRATCH_BACKDROP, box, format);
    if (surface->framebuffer) {
        tn_gl_aim(gl,
                  &(TnSurface){copy->framebuffer, surface->size, TN_EMPTY_BOX, .is_linear = false});
        tn_gl_blit(box, box, GL_NEAREST);
    } else {
        tn_gl_bind(gl, TN_UNIT_BACKDROP, copy->texture);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)box[TN_LEFT], (GLint)box[TN_BOTTOM],
                            (GLint)box[TN_LEFT], (GLint)box[TN_BOTTOM],
                            (GLsizei)(box[TN_RIGHT] - box[TN_LEFT]),
                            (GLsizei)(box[TN_TOP] - box[TN_BOTTOM]));
    }
    return copy;
}

TnBlurred tn_gl_blur_backdrop(TnGl *gl, const TnSurface *surface, const TnOffscreen *layer) {
    const TnBox box = layer->backdrop_box;
    const TnScratch *from = surface->scratch ? surface->scratch : copy_display(gl, surface, box);
    TnBlurred blurred =
        blur(gl, from, box, layer->backdrop_deviation, surface->is_linear ? TN_TEXTURE_LINEAR : 0);
    tn_gl_bind(gl, TN_UNIT_BACKDROP, 0);
    return blurred;
}
