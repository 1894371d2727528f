#include "gl/state.h"

enum {
    SCRATCH_STEP = 128 // so that one seldom has to grow
};

static const GLuint unknown = UINT32_MAX;

void tn_gl_forget_state(TnGl *gl) {
    gl->active_unit = gl->blend = -1;
    gl->current = NULL;
    gl->framebuffer = unknown;
    gl->viewport = gl->scissor = TN_EMPTY_BOX; // a guest switches the test off as it starts
    memset(gl->bound, 0xFF, sizeof gl->bound);
}

static void select_unit(TnGl *gl, int unit) {
    if (gl->active_unit != unit) {
        gl->active_unit = unit;
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        tn_borrow_state(&gl->host, TN_STATE_FIRST_UNIT + (uint32_t)unit);
    }
}

void tn_gl_activate(TnGl *gl, int unit) {
    tn_borrow_state(&gl->host, TN_STATE_UPLOADS);
    select_unit(gl, unit);
}

void tn_gl_bind(TnGl *gl, int unit, GLuint texture) {
    // The name of a deleted texture may be given to another, so only "none" is remembered.
    if (texture || gl->bound[unit]) {
        gl->bound[unit] = texture;
        select_unit(gl, unit);
        glBindTexture(unit == TN_UNIT_ATLAS ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, texture);
    }
}

void tn_gl_bind_framebuffer(TnGl *gl, GLuint framebuffer) {
    if (gl->framebuffer != framebuffer) {
        gl->framebuffer = framebuffer;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }
}

void tn_gl_attach(TnGl *gl, GLuint *framebuffer, GLuint texture) {
    if (!*framebuffer) {
        glGenFramebuffers(1, framebuffer);
        gl->framebuffer = unknown;
    }
    tn_gl_bind_framebuffer(gl, *framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static bool is_same(TnBox a, TnBox b) {
    return a[TN_LEFT] == b[TN_LEFT] && a[TN_BOTTOM] == b[TN_BOTTOM] && a[TN_RIGHT] == b[TN_RIGHT] &&
           a[TN_TOP] == b[TN_TOP];
}

void tn_gl_set_viewport(TnGl *gl, TnBox size) {
    if (!is_same(gl->viewport, size)) {
        gl->viewport = size;
        glViewport(0, 0, (GLsizei)size[TN_RIGHT], (GLsizei)size[TN_TOP]);
    }
}

void tn_gl_set_scissor(TnGl *gl, TnBox box) {
    if (tn_box_is_empty(box) != tn_box_is_empty(gl->scissor)) {
        (tn_box_is_empty(box) ? glDisable : glEnable)(GL_SCISSOR_TEST);
    }
    if (!tn_box_is_empty(box) && !is_same(gl->scissor, box)) {
        tn_borrow_state(&gl->host, TN_STATE_SCISSOR);
        glScissor((GLint)box[TN_LEFT], (GLint)box[TN_BOTTOM],
                  (GLsizei)(box[TN_RIGHT] - box[TN_LEFT]), (GLsizei)(box[TN_TOP] - box[TN_BOTTOM]));
    }
    gl->scissor = box;
}

// Colours are premultiplied. Each row has the factors of the source and of the destination, for
// colour and then for alpha.
static const uint16_t blend_factors[][4] = {
    [TN_BLEND_OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [TN_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
    [TN_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [TN_BLEND_ERASE] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
    [TN_BLEND_FILL] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [TN_BLEND_REPLACE] = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
    [TN_BLEND_UNDER] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE},
    [TN_BLEND_MARK] = {GL_ZERO, GL_ONE, GL_ONE, GL_ZERO},
    [TN_BLEND_COUNT_MARKED] = {GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ZERO},
};

void tn_gl_set_blend(TnGl *gl, int blend) {
    if (gl->blend < 0) {
        glEnable(GL_BLEND);
        glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    }
    if (gl->blend != blend) {
        const uint16_t *factors = blend_factors[blend];
        glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        gl->blend = blend;
    }
}

void tn_gl_aim(TnGl *gl, const TnSurface *surface) {
    tn_gl_bind_framebuffer(gl, surface->framebuffer);
    tn_gl_set_viewport(gl, surface->size);
    tn_gl_set_scissor(gl, surface->scissor);
}

void tn_gl_clear_color(void) {
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
}

void tn_gl_draw_quads(uint32_t first, uint32_t count) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer
    const void *indices = (const void *)((uintptr_t)first * 6 * sizeof(uint32_t));
    glDrawElements(GL_TRIANGLES, (GLsizei)count * 6, GL_UNSIGNED_INT, indices);
}

void tn_gl_blit(TnBox from, TnBox to, GLenum filter) {
    glBlitFramebuffer((GLint)from[TN_LEFT], (GLint)from[TN_BOTTOM], (GLint)from[TN_RIGHT],
                      (GLint)from[TN_TOP], (GLint)to[TN_LEFT], (GLint)to[TN_BOTTOM],
                      (GLint)to[TN_RIGHT], (GLint)to[TN_TOP], GL_COLOR_BUFFER_BIT, filter);
}

GLuint tn_gl_create_texture(GLenum target, GLint min_filter, GLint mag_filter, GLint wrap) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, min_filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, mag_filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

static int grown(const TnGl *gl, int size, float needed) {
    float wanted =
        tn_minf(ceilf(needed / SCRATCH_STEP) * SCRATCH_STEP, (float)gl->assets->max_texture_size);
    return (int)tn_maxf(wanted, (float)size);
}

TnScratch *tn_gl_scratch(TnGl *gl, int index, TnBox box, GLenum format) {
    TnScratch *scratch = &gl->scratches[index];
    const int width = grown(gl, scratch->width, box[TN_RIGHT]),
              height = grown(gl, scratch->height, box[TN_TOP]);
    if (width != scratch->width || height != scratch->height || format != scratch->format) {
        tn_gl_activate(gl, TN_UNIT_ATLAS); // whose 2D binding no shader reads
        glDeleteTextures(1, &scratch->texture);
        GLuint texture =
            tn_gl_create_texture(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
        glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
        *scratch = (TnScratch){texture, scratch->framebuffer, format, width, height};
        tn_gl_attach(gl, &scratch->framebuffer, texture);
    }
    return scratch;
}

void tn_gl_delete_scratch(TnGl *gl, int index) {
    TnScratch *scratch = &gl->scratches[index];
    if (scratch->texture) {
        glDeleteFramebuffers(1, &scratch->framebuffer);
        glDeleteTextures(1, &scratch->texture);
        gl->framebuffer = gl->framebuffer == scratch->framebuffer ? unknown : gl->framebuffer;
        *scratch = (TnScratch){0};
    }
}
