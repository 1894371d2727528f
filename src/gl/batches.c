#include "gl/batches.h"

#include "gl/blur.h"
#include "gl/program.h"
#include "gl/state.h"

typedef struct Painter {
    TnGl *gl;
    const TnSurface *surface;
    TnBatch before; // whose stencil and depth state GL has
    bool has_cleared_masks;
    TnBlurred backdrop;
} Painter;

static void set_stencil(Painter *painter, TnStencil stencil, uint16_t depth) {
    static const GLenum operations[] = {GL_KEEP, GL_KEEP, GL_INCR, GL_DECR};
    TnBatch *before = &painter->before;
    if (!painter->surface->has_stencil || (before->stencil == stencil && before->depth == depth)) {
        return;
    }
    if (!stencil != !before->stencil) {
        (stencil ? glEnable : glDisable)(GL_STENCIL_TEST);
    }
    if (stencil) {
        glStencilFunc(GL_EQUAL, depth, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, operations[stencil]);
    }
    const GLboolean paints = stencil <= TN_STENCIL_TEST;
    if (paints != (before->stencil <= TN_STENCIL_TEST)) {
        glColorMask(paints, paints, paints, paints);
    }
    before->stencil = (uint8_t)stencil;
    before->depth = depth;
}

static void set_depth_test(Painter *painter, bool is_on) {
    TnGl *gl = painter->gl;
    if (!tn_is_shared(&gl->host) || painter->before.tests_depth == is_on) {
        return;
    }
    painter->before.tests_depth = is_on;
    (is_on ? glEnable : glDisable)(GL_DEPTH_TEST);
    if (is_on) {
        tn_borrow_state(&gl->host, TN_STATE_DEPTH);
        glDepthFunc(gl->list->reverses_depth ? GL_GEQUAL : GL_LEQUAL);
        glDepthMask(false);
    }
}

// A host's stencil is not ours to use, and a picture has none. There, masks are counted in the red
// of a texture.
static void aim_at_masks(Painter *painter) {
    TnGl *gl = painter->gl;
    tn_gl_bind(gl, TN_UNIT_MASKS, 0); // it cannot be sampled while it is drawn into
    const TnScratch *masks = tn_gl_scratch(gl, TN_SCRATCH_MASKS, painter->surface->size, GL_RGBA8);
    tn_gl_bind_framebuffer(gl, masks->framebuffer);
    if (!painter->has_cleared_masks) {
        painter->has_cleared_masks = true;
        tn_gl_clear_color();
    }
}

static void leave_masks(const Painter *painter) {
    tn_gl_aim(painter->gl, painter->surface);
    tn_gl_bind(painter->gl, TN_UNIT_MASKS, painter->gl->scratches[TN_SCRATCH_MASKS].texture);
}

// The quads of a mask may overlap, and must count once. So the first draw marks its pixels in
// alpha, and the second adds to red where that mark is, wiping the mark as it goes.
static void count_mask(TnGl *gl, const TnBatch *batch) {
    tn_gl_set_blend(gl, TN_BLEND_MARK);
    tn_gl_draw_quads(batch->first_quad, batch->quad_count);
    tn_gl_set_blend(gl, TN_BLEND_COUNT_MARKED);
    if (batch->stencil == TN_STENCIL_POP) {
        glBlendEquationSeparate(GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_ADD);
        gl->blend = -1;
    }
    tn_gl_draw_quads(batch->first_quad, batch->quad_count);
}

static void draw(Painter *painter, const TnBatch *batch) {
    TnGl *gl = painter->gl;
    if (batch->clears_stencil && painter->surface->has_stencil) {
        glClear(GL_STENCIL_BUFFER_BIT);
    }
    painter->has_cleared_masks &= !batch->clears_stencil;
    const bool counts_masks =
        (TN_HAS_LAYERS || TN_HAS_HOST_CONTEXT) && !painter->surface->has_stencil && batch->stencil;
    const bool writes_masks = counts_masks && batch->stencil > TN_STENCIL_TEST;
    if (writes_masks || (counts_masks && !painter->has_cleared_masks)) {
        aim_at_masks(painter);
    }
    if (writes_masks) {
        count_mask(gl, batch);
        return;
    }
    if (gl->framebuffer != painter->surface->framebuffer ||
        (counts_masks && !gl->bound[TN_UNIT_MASKS])) {
        leave_masks(painter);
    }
    set_stencil(painter, batch->stencil, batch->depth);
    set_depth_test(painter, batch->tests_depth);
    tn_gl_set_blend(gl, batch->blend);
    tn_gl_draw_quads(batch->first_quad, batch->quad_count);
    if (batch->blend == TN_BLEND_MULTIPLY) {
        // Where there is nothing to multiply, its own colour shows.
        tn_gl_set_blend(gl, TN_BLEND_UNDER);
        tn_gl_draw_quads(batch->first_quad, batch->quad_count);
    }
}

static bool is_wanted(const TnGl *gl, const TnSurface *surface, const TnBatch *batch) {
    const TnCanvases others = batch->tests_depth ? TN_CANVASES_OVERLAY : TN_CANVASES_IN_3D;
    return (surface->scratch || gl->target.canvases != others) &&
           !(batch->layer &&
             !(batch->layer->backdrop_box[TN_LEFT] < batch->layer->backdrop_box[TN_RIGHT] &&
               batch->layer->backdrop_box[TN_BOTTOM] < batch->layer->backdrop_box[TN_TOP]));
}

TnError tn_gl_draw_batches(TnGl *gl, const TnPass *pass, const TnSurface *surface) {
    Painter painter = {gl, surface, .has_cleared_masks = false};
    TnError error = TN_OK;
    for (uint32_t index = 0, material = UINT32_MAX; index < pass->batch_count; index++) {
        const TnBatch *batch = &pass->batches->items[pass->first_batch + index];
        if ((TN_HAS_SPACES || TN_HAS_LAYERS) && !is_wanted(gl, surface, batch)) {
            continue;
        }
        if (TN_HAS_LAYERS && batch->blend == TN_BLEND_ERASE) {
            set_stencil(&painter, TN_STENCIL_OFF, 0);
            set_depth_test(&painter, false);
            painter.backdrop = tn_gl_blur_backdrop(gl, surface, batch->layer);
            tn_gl_aim(gl, surface);
            material = UINT32_MAX;
        }
        if (batch->material != material) {
            material = batch->material;
            TnError failure = tn_gl_use_program(gl, tn_material_at(gl->list, material), surface);
            error = error ? error : failure;
        }
        if (!gl->current) {
            break;
        }
        if (batch->own_texture) {
            tn_gl_bind(gl, TN_UNIT_OWN_TEXTURE, tn_gl_texture_of(batch->own_texture));
        }
        if (TN_HAS_LAYERS && batch->blend == TN_BLEND_FILL && painter.backdrop.scratch) {
            tn_gl_bind(gl, TN_UNIT_BACKDROP, painter.backdrop.scratch->texture);
            glUniform4fv(gl->current->backdrop_uniform, 1, painter.backdrop.map);
        }
        if (TN_HAS_HOST_CONTEXT) {
            tn_gl_describe_batch(gl, batch, surface);
        }
        draw(&painter, batch);
    }
    set_stencil(&painter, TN_STENCIL_OFF, 0);
    set_depth_test(&painter, false);
    return error;
}
