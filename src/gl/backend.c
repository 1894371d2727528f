#include "gl/backend.h"

#include "gl/geometry_upload.h"
#include "gl/image_upload.h"
#include "gl/program.h"

#include <stdlib.h>

void tn_gl_init(TnGl *gl, TnDrawList *list, TnAssets *assets, TnStats *work) {
    *gl = (TnGl){.list = list, .assets = assets, .work = work, .active_unit = -1};
    list->has_changed = true;
}

void tn_gl_free(TnGl *gl, bool context_is_lost) {
    tn_gl_release_images(gl, context_is_lost);
    if (!context_is_lost) {
        glDeleteProgram(gl->program);
        glDeleteVertexArrays(1, &gl->vertex_array);
        glDeleteBuffers(1, &gl->index_buffer);
        glDeleteTextures(TN_TABLE_COUNT, gl->tables);
    }
    free(gl->scratch.items);
}

static void clear_stencil(TnBox box) {
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box.x0, (GLint)box.y0, (GLsizei)(box.x1 - box.x0), (GLsizei)(box.y1 - box.y0));
    glClear(GL_STENCIL_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static void set_stencil(TnStencil stencil, uint32_t depth) {
    static const GLenum operations[] = {GL_KEEP, GL_KEEP, GL_INCR, GL_DECR};
    (stencil == TN_STENCIL_OFF ? glDisable : glEnable)(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, (GLint)depth, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, operations[stencil]);
    GLboolean paints = stencil <= TN_STENCIL_TEST;
    glColorMask(paints, paints, paints, paints);
}

static void draw_batches(TnGl *gl) {
    const TnDrawList *list = gl->list;
    const TnBatch *before = &(TnBatch){.stencil = TN_STENCIL_OFF};
    uintptr_t offset = 0;
    for (uint32_t index = 0; index < list->batches.count; index++) {
        const TnBatch *batch = &list->batches.items[index];
        if (!tn_box_is_empty(batch->clears)) {
            clear_stencil(batch->clears);
        }
        if (batch->stencil != before->stencil || batch->depth != before->depth) {
            set_stencil(batch->stencil, batch->depth);
        }
        if (batch->own_texture) {
            tn_gl_activate(gl, TN_UNIT_OWN_TEXTURE);
            glBindTexture(GL_TEXTURE_2D, batch->own_texture->gl_texture);
        }
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer
        const void *indices = (const void *)offset;
        glDrawElements(GL_TRIANGLES, (GLsizei)batch->quad_count * 6, GL_UNSIGNED_INT, indices);
        offset += (uintptr_t)batch->quad_count * 6 * sizeof(uint32_t);
        before = batch;
    }
    if (before->stencil != TN_STENCIL_OFF) {
        set_stencil(TN_STENCIL_OFF, 0);
    }
}

TnError tn_gl_draw(TnGl *gl) {
    TnDrawList *list = gl->list;
    tn_gl_delete_orphans(gl);
    if (!list->has_changed && !tn_gl_shows_stale_image(list)) {
        return TN_OK;
    }
    list->has_changed = false;
    TnError error = tn_gl_use_program(gl);
    if (error) {
        return error;
    }
    if (!tn_gl_upload_images(gl) || !tn_gl_upload_geometry(gl)) {
        list->has_changed = true;
        return TN_ERROR_OUT_OF_MEMORY;
    }
    if (gl->screen.x1 != list->screen.x1 || gl->screen.y1 != list->screen.y1) {
        gl->screen = list->screen;
        glViewport(0, 0, (GLsizei)list->screen.x1, (GLsizei)list->screen.y1);
        glUniform2f(gl->screen_uniform, list->screen.x1, list->screen.y1);
    }
    glUniform2f(gl->glide_uniform, list->glide[TN_X], list->glide[TN_Y]);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_batches(gl);
    return TN_OK;
}
