#include "gl/mask_texture.h"

void tn_gl_bind_mask_texture(TnGl *gl) {
    TnBox screen = gl->list->screen;
    tn_gl_bind(gl, TN_UNIT_MASKS, gl->masks);
    if (gl->masks && gl->masks_size.x1 == screen.x1 && gl->masks_size.y1 == screen.y1) {
        return;
    }
    gl->masks_size = screen;
    glDeleteTextures(1, &gl->masks);
    gl->masks = tn_gl_create_texture(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, (GLsizei)screen.x1, (GLsizei)screen.y1);
    tn_gl_attach(&gl->masks_framebuffer, gl->masks);
}

// The quads of a mask may overlap, and must count once. So the first pass marks its pixels in
// alpha, and the second adds to red where that mark is, wiping the mark as it goes.
void tn_gl_count_masks(TnGl *gl, const TnBatch *batch, uint32_t first_quad) {
    tn_gl_bind(gl, TN_UNIT_MASKS, 0); // it cannot be sampled while it is drawn into
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->masks_framebuffer);
    if (!tn_box_is_empty(batch->clears)) {
        tn_gl_clear_box(gl, batch->clears, GL_COLOR);
    }
    glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_ONE, GL_ZERO);
    tn_gl_draw_quads(first_quad, batch->quad_count);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ZERO);
    if (batch->stencil == TN_STENCIL_POP) {
        glBlendEquationSeparate(GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_ADD);
    }
    tn_gl_draw_quads(first_quad, batch->quad_count);
    tn_gl_aim(gl);
    tn_gl_bind(gl, TN_UNIT_MASKS, gl->masks);
}
