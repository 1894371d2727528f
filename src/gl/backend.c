#include "gl/backend.h"

#include "gl/batches.h"
#include "gl/blur.h"
#include "gl/geometry_upload.h"
#include "gl/image_upload.h"
#include "gl/program.h"
#include "gl/state.h"
#include "render/passes.h"

#include <stdlib.h>

void tn_gl_init(TnGl *gl, TnRender *render, TnStats *work) {
    *gl = (TnGl){render, &render->list, render->graphics->assets, work, .ui = NULL};
    tn_gl_forget_state(gl);
    tn_render_repaint(render);
}

static void delete_scratches(TnGl *gl, int count) {
    for (int index = 0; index < count; index++) {
        tn_gl_delete_scratch(gl, index);
    }
}

void tn_gl_free(TnGl *gl, bool context_is_lost) {
    tn_gl_release_images(gl, context_is_lost);
    tn_gl_release_programs(gl, context_is_lost);
    if (!context_is_lost) {
        glDeleteVertexArrays(1, &gl->vertex_array);
        glDeleteBuffers(1, &gl->index_buffer);
        glDeleteTextures(TN_TABLE_COUNT, gl->tables);
    }
    if (TN_HAS_HOST_CONTEXT && !context_is_lost) {
        glDeleteFramebuffers(1, &gl->target_framebuffer);
        delete_scratches(gl, TN_SCRATCH_COUNT);
    }
    if (!context_is_lost && !tn_is_shared(&gl->host)) {
        tn_gl_set_scissor(gl, TN_EMPTY_BOX);
    }
    free(gl->scratch.items);
}

static TnError paint_pictures(TnGl *gl, const TnPass *pass) {
    const TnBox size = {0, 0, pass->area[TN_RIGHT], pass->area[TN_TOP]};
    const TnScratch *scratch = tn_gl_scratch(gl, TN_SCRATCH_PAINT, size, GL_RGBA8);
    const TnSurface surface = {scratch->framebuffer, size, pass->area, .scratch = scratch};
    tn_gl_bind(gl, TN_UNIT_BACKDROP, 0);
    tn_gl_aim(gl, &surface);
    tn_gl_clear_color();
    TnError error = tn_gl_draw_batches(gl, pass, &surface);
    for (uint32_t index = 0; index < pass->picture_count; index++) {
        const TnOffscreen *picture =
            gl->list->pass_pictures.items[pass->first_picture + index].picture;
        if (picture->row) {
            tn_gl_filter(gl, &surface, &picture->filters);
        }
        tn_gl_keep_picture(gl, scratch, tn_offscreen_area(picture), picture->sprite);
    }
    return error;
}

static TnError paint_display(TnGl *gl, const TnPass *pass) {
    const TnBox screen = gl->list->screen;
    const TnBox own_size = {0, 0, (float)gl->target.width, (float)gl->target.height};
    if (TN_HAS_HOST_CONTEXT && gl->target.texture) {
        tn_gl_attach(gl, &gl->target_framebuffer, gl->target.texture);
    }
    const TnSurface surface = {
        .framebuffer = gl->target.texture ? gl->target_framebuffer : gl->target.framebuffer,
        .size = gl->target.width && gl->target.height ? own_size : screen,
        .scissor = tn_box_contains(pass->area, screen) ? TN_EMPTY_BOX : pass->area,
        .is_linear = gl->target.is_linear,
        .has_stencil = !tn_is_shared(&gl->host),
    };
    tn_gl_aim(gl, &surface);
    if (!tn_is_shared(&gl->host)) {
        glClear(GL_COLOR_BUFFER_BIT |
                (gl->features & TN_FEATURE_STENCIL ? GL_STENCIL_BUFFER_BIT : 0));
    } else if (gl->target.texture && gl->target.canvases != TN_CANVASES_OVERLAY) {
        tn_gl_clear_color();
    }
    return tn_gl_draw_batches(gl, pass, &surface);
}

static TnError draw(TnGl *gl) {
    const TnDrawList *list = gl->list;
    tn_gl_delete_orphans(gl);
    // A new atlas has lost its pictures, so it comes before the plan to paint them.
    bool has_room = tn_gl_upload_atlas(gl);
    gl->render->error = TN_OK;
    tn_render_plan(gl->render, gl->is_preserved && !tn_is_shared(&gl->host));
    TnError error =
        has_room && tn_gl_upload_geometry(gl) ? gl->render->error : TN_ERROR_OUT_OF_MEMORY;
    if (error == TN_ERROR_OUT_OF_MEMORY) {
        tn_render_repaint(gl->render);
        return error;
    }
    tn_gl_upload_own_textures(gl);
    tn_gl_note_features(gl);
    for (uint32_t index = 0; index < list->passes.count; index++) {
        const TnPass *pass =
            &list->passes.items[(index + list->display_passes) % list->passes.count];
        TnError failure =
            (TN_HAS_LAYERS && pass->picture_count ? paint_pictures : paint_display)(gl, pass);
        error = error ? error : failure;
    }
    if (TN_HAS_LAYERS && !gl->render->pictures.count) {
        delete_scratches(gl, tn_is_shared(&gl->host) ? TN_SCRATCH_MASKS : TN_SCRATCH_COUNT);
    }
    tn_gl_link_ahead(gl);
    gl->draws++;
    gl->has_drawn |= gl->render->graphic_count > 0;
    return error;
}

static TnError draw_as_guest(TnGl *gl) {
    const TnDrawList *list = gl->list;
    tn_render_complete(gl->render);
    if (!(list->batches.count || gl->target.texture) || list->screen[TN_RIGHT] < 1 ||
        list->screen[TN_TOP] < 1) {
        tn_gl_delete_orphans(gl);
        tn_gl_link_ahead(gl);
        gl->list->has_changed = false;
        return TN_OK;
    }
    tn_gl_forget_state(gl);
    tn_borrow_state(&gl->host, TN_STATE_DRAWING);
    // In a context of its own, all this stays bound.
    for (int table = 0; table < TN_TABLE_COUNT; table++) {
        tn_gl_bind(gl, table, gl->tables[table]);
    }
    tn_gl_bind(gl, TN_UNIT_ATLAS, gl->atlas);
    glBindVertexArray(gl->vertex_array);
    TnError error = draw(gl);
    tn_gl_set_scissor(gl, TN_EMPTY_BOX);
    tn_return_state(&gl->host);
    return error;
}

TnError tn_gl_render(TnGl *gl) {
    const bool has_new_materials = gl->list->has_changed_materials;
    const bool has_changed = tn_render_has_changed(gl->render);
    if (tn_is_shared(&gl->host)) {
        return draw_as_guest(gl);
    }
    if (has_changed || gl->assets->orphans.count || tn_gl_atlas_is_oversized(gl)) {
        return draw(gl);
    }
    if (has_new_materials) {
        tn_gl_link_ahead(gl);
    }
    return TN_OK;
}
