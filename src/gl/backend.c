#include "gl/backend.h"

#include "gl/geometry_upload.h"
#include "gl/image_upload.h"
#include "gl/mask_texture.h"
#include "gl/program.h"

#include <stdlib.h>

void tn_gl_init(TnGl *gl, TnDrawList *list, TnAssets *assets, TnStats *work) {
    *gl = (TnGl){.list = list, .assets = assets, .work = work, .active_unit = -1};
    list->has_changed = true;
}

void tn_gl_free(TnGl *gl, bool context_is_lost) {
    tn_gl_release_images(gl, context_is_lost);
    tn_gl_release_programs(gl, context_is_lost);
    if (!context_is_lost) {
        glDeleteVertexArrays(1, &gl->vertex_array);
        glDeleteBuffers(1, &gl->index_buffer);
        glDeleteTextures(TN_TABLE_COUNT, gl->tables);
        glDeleteTextures(1, &gl->masks);
        glDeleteFramebuffers(1, &gl->masks_framebuffer);
        glDeleteFramebuffers(1, &gl->target_framebuffer);
    }
    free(gl->scratch.items);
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
    select_unit(gl, unit);
    glBindTexture(unit == TN_UNIT_ATLAS ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, texture);
}

void tn_gl_attach(GLuint *framebuffer, GLuint texture) {
    if (!*framebuffer) {
        glGenFramebuffers(1, framebuffer);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, *framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

// The host's clear colour is neither relied on nor changed.
static void clear_color(void) {
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
}

void tn_gl_clear_box(TnGl *gl, TnBox box, GLenum buffer) {
    tn_borrow_state(&gl->host, TN_STATE_SCISSOR);
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box.x0, (GLint)box.y0, (GLsizei)(box.x1 - box.x0), (GLsizei)(box.y1 - box.y0));
    if (buffer == GL_COLOR) {
        clear_color();
    } else {
        glClear(GL_STENCIL_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

void tn_gl_aim(const TnGl *gl) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER,
                      gl->target.texture ? gl->target_framebuffer : gl->target.framebuffer);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
}

void tn_gl_draw_quads(uint32_t first, uint32_t count) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer
    const void *indices = (const void *)((uintptr_t)first * 6 * sizeof(uint32_t));
    glDrawElements(GL_TRIANGLES, (GLsizei)count * 6, GL_UNSIGNED_INT, indices);
}

static void set_stencil(TnStencil stencil, uint32_t depth) {
    static const GLenum operations[] = {GL_KEEP, GL_KEEP, GL_INCR, GL_DECR};
    (stencil == TN_STENCIL_OFF ? glDisable : glEnable)(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, (GLint)depth, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, operations[stencil]);
    GLboolean paints = stencil <= TN_STENCIL_TEST;
    glColorMask(paints, paints, paints, paints);
}

static void draw_in_own_context(TnGl *gl, const TnBatch *batch, const TnBatch *before,
                                uint32_t first_quad) {
    if (!tn_box_is_empty(batch->clears)) {
        tn_gl_clear_box(gl, batch->clears, GL_STENCIL);
    }
    if (batch->stencil != before->stencil || batch->depth != before->depth) {
        set_stencil(batch->stencil, batch->depth);
    }
    tn_gl_draw_quads(first_quad, batch->quad_count);
}

static void set_depth_test(TnGl *gl, bool is_on) {
    if (!is_on) {
        glDisable(GL_DEPTH_TEST);
        return;
    }
    tn_borrow_state(&gl->host, TN_STATE_DEPTH);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(gl->list->reverses_depth ? GL_GEQUAL : GL_LEQUAL);
    glDepthMask(false);
}

static void draw_in_shared_context(TnGl *gl, const TnBatch *batch, const TnBatch *before,
                                   uint32_t first_quad) {
    if (batch->tests_depth != before->tests_depth) {
        set_depth_test(gl, batch->tests_depth);
    }
    // A mask that draws nothing has no batch of its own, and its area must still be cleared.
    if (batch->stencil > TN_STENCIL_TEST || !tn_box_is_empty(batch->clears)) {
        TnBatch counted = *batch;
        counted.quad_count = batch->stencil > TN_STENCIL_TEST ? batch->quad_count : 0;
        tn_gl_count_masks(gl, &counted, first_quad);
    }
    if (batch->stencil <= TN_STENCIL_TEST) {
        tn_gl_draw_quads(first_quad, batch->quad_count);
    }
}

static TnError draw_batches(TnGl *gl) {
    const TnDrawList *list = gl->list;
    const TnBatch *before = &(TnBatch){.stencil = TN_STENCIL_OFF};
    TnError error = TN_OK;
    for (uint32_t index = 0, first_quad = 0; index < list->batches.count; index++) {
        const TnBatch *batch = &list->batches.items[index];
        if (!index || batch->material != before->material) {
            TnError failure = tn_gl_use_program(gl, tn_material_at(list, batch->material));
            error = error ? error : failure;
        }
        if (batch->own_texture) {
            tn_gl_bind(gl, TN_UNIT_OWN_TEXTURE, tn_gl_texture_of(batch->own_texture));
        }
        tn_gl_describe_batch(gl, batch);
        (gl->host.is_shared ? draw_in_shared_context : draw_in_own_context)(gl, batch, before,
                                                                            first_quad);
        first_quad += batch->quad_count;
        before = batch;
    }
    if (gl->host.is_shared) {
        set_depth_test(gl, false);
    } else if (before->stencil != TN_STENCIL_OFF) {
        set_stencil(TN_STENCIL_OFF, 0);
    }
    return error;
}

// In a context of its own, all this stays bound.
static void bind_objects(TnGl *gl) {
    for (int table = 0; table < TN_TABLE_COUNT; table++) {
        tn_gl_bind(gl, table, gl->tables[table]);
    }
    tn_gl_bind(gl, TN_UNIT_ATLAS, gl->atlas);
    if (gl->list->features & TN_FEATURE_OWN_TEXTURE) {
        tn_gl_bind(gl, TN_UNIT_OWN_TEXTURE, 0); // the host's may be what is drawn into
    }
    glBindVertexArray(gl->vertex_array);
}

static void prepare_target(TnGl *gl) {
    TnBox screen = gl->list->screen;
    if (gl->features & TN_FEATURE_MASK_TEXTURE) {
        tn_gl_bind_mask_texture(gl);
    }
    if (gl->target.texture) {
        tn_gl_attach(&gl->target_framebuffer, gl->target.texture);
        clear_color();
    }
    if (gl->host.is_shared || gl->screen.x1 != screen.x1 || gl->screen.y1 != screen.y1) {
        gl->screen = screen;
        glEnable(GL_BLEND);
        tn_gl_aim(gl);
        glViewport(0, 0, (GLsizei)screen.x1, (GLsizei)screen.y1);
    }
    if (!gl->host.is_shared) {
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

static TnError draw(TnGl *gl) {
    TnError error = tn_gl_update_program(gl);
    if (error) {
        return error;
    }
    if (!tn_gl_upload_images(gl) || !tn_gl_upload_geometry(gl)) {
        gl->list->has_changed = true;
        return TN_ERROR_OUT_OF_MEMORY;
    }
    prepare_target(gl);
    return draw_batches(gl);
}

static TnError draw_as_guest(TnGl *gl) {
    const TnDrawList *list = gl->list;
    if (!(list->batches.count || gl->target.texture) || list->screen.x1 < 1 ||
        list->screen.y1 < 1) {
        return TN_OK;
    }
    gl->active_unit = -1;
    gl->current = NULL;
    tn_borrow_state(&gl->host, TN_STATE_DRAWING);
    bind_objects(gl);
    TnError error = draw(gl);
    tn_return_state(&gl->host);
    return error;
}

TnError tn_gl_render(TnGl *gl) {
    TnDrawList *list = gl->list;
    bool has_changed = list->has_changed;
    list->has_changed = false;
    tn_gl_delete_orphans(gl);
    if (gl->host.is_shared) {
        return draw_as_guest(gl);
    }
    return has_changed || tn_gl_shows_stale_image(list) ? draw(gl) : TN_OK;
}
