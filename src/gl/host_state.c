#include "gl/host_state.h"

#include "gl/backend.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

// All but the first are off while the UI draws.
static const uint16_t capabilities[] = {
    GL_BLEND,           GL_DEPTH_TEST,          GL_SCISSOR_TEST,       GL_STENCIL_TEST,
    GL_CULL_FACE,       GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_COVERAGE,
};

static const uint16_t blend_settings[] = {
    GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
    GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA,
};

// WebGL's own, which the GLES headers lack.
enum {
    UNPACK_FLIP_Y = 0x9240,
    UNPACK_PREMULTIPLY_ALPHA = 0x9241,
    UNPACK_COLORSPACE_CONVERSION = 0x9243,
    BROWSER_DEFAULT = 0x9244,
};

// Each with its default.
static const uint16_t unpack_settings[TN_UNPACK_SETTINGS][2] = {
    {GL_UNPACK_ALIGNMENT, 4},
    {GL_UNPACK_ROW_LENGTH, 0},
    {GL_UNPACK_IMAGE_HEIGHT, 0},
    {GL_UNPACK_SKIP_PIXELS, 0},
    {GL_UNPACK_SKIP_ROWS, 0},
    {GL_UNPACK_SKIP_IMAGES, 0},
    {UNPACK_FLIP_Y, 0},
    {UNPACK_PREMULTIPLY_ALPHA, 0},
    {UNPACK_COLORSPACE_CONVERSION, BROWSER_DEFAULT},
};

static void set_capability(uint32_t index, bool is_on) {
    (is_on ? glEnable : glDisable)(capabilities[index]);
}

// Without `restores`, nothing is read, and the value is one that calls for it to be set.
static GLint read(const TnHostState *host, GLenum setting) {
    GLint value = -1;
    if (host->restores) {
        glGetIntegerv(setting, &value);
    }
    return value;
}

static void read_drawing(TnHostState *host) {
    for (uint32_t index = 0; index < COUNT(blend_settings); index++) {
        glGetIntegerv(blend_settings[index], &host->blend[index]);
    }
    glGetBooleanv(GL_COLOR_WRITEMASK, host->color_mask);
    glGetIntegerv(GL_VIEWPORT, host->viewport);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &host->vertex_array);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &host->draw_framebuffer);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &host->read_framebuffer);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &host->active_texture);
    glGetIntegerv(GL_CURRENT_PROGRAM, &host->program);
}

static void borrow_drawing(TnHostState *host) {
    if (host->restores) {
        read_drawing(host);
    }
    host->was_recording =
        read(host, GL_TRANSFORM_FEEDBACK_ACTIVE) > 0 && !read(host, GL_TRANSFORM_FEEDBACK_PAUSED);
    if (host->was_recording) {
        glPauseTransformFeedback();
    }
    host->enabled = 0;
    for (uint32_t index = 0; index < COUNT(capabilities); index++) {
        bool is_on = host->restores ? glIsEnabled(capabilities[index]) : index > 0;
        host->enabled |= (uint32_t)is_on << index;
        if (is_on == (index > 0)) {
            set_capability(index, !is_on);
        }
    }
    glColorMask(true, true, true, true);
}

static void return_drawing(const TnHostState *host) {
    for (uint32_t index = 0; index < COUNT(capabilities); index++) {
        bool was_on = host->enabled >> index & 1;
        if (was_on == (index > 0)) {
            set_capability(index, was_on);
        }
    }
    const GLint *blend = host->blend, *viewport = host->viewport;
    const GLboolean *mask = host->color_mask;
    glBlendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
    glBlendEquationSeparate(blend[4], blend[5]);
    glColorMask(mask[0], mask[1], mask[2], mask[3]);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glBindVertexArray(host->vertex_array);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, host->draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, host->read_framebuffer);
    glActiveTexture(host->active_texture);
    glUseProgram(host->program);
    if (host->was_recording) {
        glResumeTransformFeedback();
    }
}

// Puts the host's values back, or else the defaults in.
static void set_uploads(const TnHostState *host, bool returns) {
    for (int index = 0; index < TN_UNPACK_SETTINGS; index++) {
        const uint16_t *setting = unpack_settings[index];
        if (host->unpack[index] != setting[1]) {
            glPixelStorei(setting[0], returns ? host->unpack[index] : setting[1]);
        }
    }
    if (host->unpack_buffer) {
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, returns ? host->unpack_buffer : 0);
    }
}

static void borrow_uploads(TnHostState *host) {
    for (int index = 0; index < TN_UNPACK_SETTINGS; index++) {
        host->unpack[index] = read(host, unpack_settings[index][0]);
    }
    host->unpack_buffer = read(host, GL_PIXEL_UNPACK_BUFFER_BINDING);
    set_uploads(host, false);
}

static void borrow_unit(TnHostState *host, uint32_t unit) {
    host->textures[unit] = read(host, GL_TEXTURE_BINDING_2D);
    host->samplers[unit] = read(host, GL_SAMPLER_BINDING);
    if (host->samplers[unit]) {
        glBindSampler(unit, 0);
    }
    if (unit == TN_UNIT_ATLAS) {
        host->texture_array = read(host, GL_TEXTURE_BINDING_2D_ARRAY);
    }
}

static void return_unit(const TnHostState *host, uint32_t unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, host->textures[unit]);
    if (host->samplers[unit]) {
        glBindSampler(unit, host->samplers[unit]);
    }
    if (unit == TN_UNIT_ATLAS) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, host->texture_array);
    }
}

static bool has_borrowed(const TnHostState *host, uint32_t part) {
    return host->borrowed >> part & 1;
}

void tn_borrow_state(TnHostState *host, uint32_t part) {
    if (!tn_is_shared(host) || has_borrowed(host, part)) {
        return;
    }
    host->borrowed |= 1U << part;
    if (part == TN_STATE_DRAWING) {
        borrow_drawing(host);
    } else if (part == TN_STATE_UPLOADS) {
        borrow_uploads(host);
    } else if (part >= TN_STATE_FIRST_UNIT) {
        borrow_unit(host, part - TN_STATE_FIRST_UNIT);
    } else if (host->restores && part == TN_STATE_DEPTH) {
        glGetIntegerv(GL_DEPTH_FUNC, &host->depth_func);
        glGetBooleanv(GL_DEPTH_WRITEMASK, &host->depth_mask);
    } else if (host->restores) {
        glGetIntegerv(GL_SCISSOR_BOX, host->scissor);
    }
}

void tn_return_state(TnHostState *host) {
    host->borrowed = host->restores ? host->borrowed : 0;
    for (uint32_t unit = 0; unit < TN_MOST_UNITS; unit++) {
        if (has_borrowed(host, TN_STATE_FIRST_UNIT + unit)) {
            return_unit(host, unit);
        }
    }
    if (has_borrowed(host, TN_STATE_UPLOADS)) {
        set_uploads(host, true);
    }
    if (has_borrowed(host, TN_STATE_DEPTH)) {
        glDepthFunc(host->depth_func);
        glDepthMask(host->depth_mask);
    }
    if (has_borrowed(host, TN_STATE_SCISSOR)) {
        glScissor(host->scissor[0], host->scissor[1], host->scissor[2], host->scissor[3]);
    }
    if (has_borrowed(host, TN_STATE_DRAWING)) {
        return_drawing(host);
    }
    host->borrowed = 0;
}
