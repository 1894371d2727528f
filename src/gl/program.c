#include "gl/program.h"

#include "gl/link.h"
#include "gl/state.h"

enum {
    DRAWS_TO_LINK = 20
};

static uint32_t general_features(const TnGl *gl) {
    return TN_EVERY_FEATURE &
           ~(tn_is_shared(&gl->host) ? 0 : TN_FEATURE_LINEAR | TN_FEATURE_HOST_TEXTURE);
}

void tn_gl_note_features(TnGl *gl) {
    gl->features |= gl->list->features |
                    (gl->target.is_linear || gl->target.is_display_p3 ? TN_FEATURE_LINEAR : 0);
    if (tn_is_shared(&gl->host) && (gl->features & TN_FEATURE_STENCIL)) {
        gl->features |= TN_FEATURE_MASK_TEXTURE;
    }
}

// Chromium goes on asking after a parallel link, and raises GL errors if its program has gone.
static void discard(const TnGl *gl, TnProgram *program) {
    if (gl->links_in_parallel && !tn_link_is_done(program)) {
        tn_link_wait(program);
    }
    tn_delete_program(program);
}

static void delete_programs(TnGl *gl, TnPrograms *programs) {
    discard(gl, &programs->general);
    discard(gl, &programs->fitted);
    discard(gl, &programs->next);
    gl->current = NULL;
}

static void follow_definition(TnGl *gl, TnMaterial *material) {
    if (material->is_stale) {
        delete_programs(gl, &material->programs);
        material->is_stale = material->has_failed = false;
        material->located_in = 0;
    }
}

void tn_gl_link_ahead(TnGl *gl) {
    if (!gl->has_started) {
        gl->has_started = true;
        tn_link_start(&gl->programs.general, general_features(gl), NULL);
        if (TN_HAS_LAYERS) {
            tn_link_start_blur(&gl->blur);
        }
    }
    for (uint32_t number = 1; TN_HAS_MATERIALS && number <= gl->list->materials.count; number++) {
        TnMaterial *material = tn_material_at(gl->list, number);
        follow_definition(gl, material);
        if (!material->has_failed && !material->programs.general.name) {
            tn_link_start(&material->programs.general, general_features(gl), material);
        }
    }
}

// False if it does not link.
static bool use(TnGl *gl, TnProgram *program, char *log) {
    if (program->shaders[0]) {
        gl->current = tn_link_finish(program, log) ? program : NULL;
    } else if (gl->current != program) {
        gl->current = program->name ? program : NULL;
        glUseProgram(program->name);
    }
    return gl->current;
}

// A context that cannot be asked is given time instead.
static bool has_linked(const TnGl *gl, const TnPrograms *programs) {
    const uint32_t draws = gl->draws - programs->started_in;
    return gl->links_in_parallel ? draws && tn_link_is_done(&programs->next)
                                 : draws >= DRAWS_TO_LINK;
}

static bool use_best(TnGl *gl, TnPrograms *programs, TnMaterial *material, char *log) {
    TnProgram *fitted = &programs->fitted, *next = &programs->next, *general = &programs->general;
    if (fitted->name && fitted->features == gl->features) {
        return use(gl, fitted, log);
    }
    if (next->features != gl->features) {
        // It is out of date, but discarding it now would wait for its link.
        if (gl->has_drawn && general->name && gl->links_in_parallel && !tn_link_is_done(next)) {
            return use(gl, general, log);
        }
        discard(gl, next);
    }
    // For the first picture there may be nothing for it but to wait, and the smaller is sooner
    // ready.
    const bool must_wait =
        !general->name || (!gl->has_drawn && !(gl->links_in_parallel && tn_link_is_done(general)));
    if (!next->name) {
        tn_link_start(next, gl->features, material);
        programs->started_in = gl->draws;
    }
    if (!must_wait && !has_linked(gl, programs)) {
        return use(gl, general, log);
    }
    tn_delete_program(fitted);
    if (material) {
        material->located_in = 0; // the name may be given out again
    }
    *fitted = *next;
    *next = (TnProgram){0};
    return use(gl, fitted, log);
}

static void send_uniform(TnUniform *uniform) {
    static void (*const setters[])(GLint, GLsizei, const GLfloat *) = {glUniform1fv, glUniform2fv,
                                                                       glUniform3fv, glUniform4fv};
    if (uniform->size == 16) {
        glUniformMatrix4fv(uniform->location, 1, false, uniform->values);
    } else {
        setters[uniform->size - 1](uniform->location, 1, uniform->values);
    }
    uniform->is_sent = true;
}

static void send_material(TnGl *gl, TnMaterial *material) {
    int unit = TN_UNIT_MATERIAL;
    for (uint32_t index = 0; index < material->uniforms.count; index++) {
        TnUniform *uniform = &material->uniforms.items[index];
        if (!uniform->size) {
            const TnSprite *texture = uniform->texture;
            tn_gl_bind(gl, unit++, texture ? tn_gl_texture_of(texture) : 0);
            glUniform1i(uniform->location, texture ? (GLint)texture->host_flags : 0);
        } else if (!uniform->is_sent) {
            send_uniform(uniform);
        }
    }
}

static void send_view(const TnDrawList *list, TnProgram *program, TnBox size) {
    if (program->screen[TN_X] != size[TN_RIGHT] || program->screen[TN_Y] != size[TN_TOP]) {
        program->screen[TN_X] = size[TN_RIGHT];
        program->screen[TN_Y] = size[TN_TOP];
        glUniform2f(program->screen_uniform, size[TN_RIGHT], size[TN_TOP]);
    }
    if (TN_HAS_SPACES && (program->features & TN_FEATURE_SPACE) &&
        program->camera_revision != list->camera_revision) {
        program->camera_revision = list->camera_revision;
        glUniformMatrix4fv(program->camera_uniform, 2, false, list->camera);
    }
}

// What a host has left on a unit that the program samples may be the very texture that is drawn
// into.
static void clear_idle_units(TnGl *gl) {
    static const uint32_t features[] = {TN_FEATURE_OWN_TEXTURE, TN_FEATURE_MASK_TEXTURE,
                                        TN_FEATURE_BACKDROP};
    for (int unit = TN_UNIT_OWN_TEXTURE; unit <= TN_UNIT_BACKDROP; unit++) {
        if ((gl->current->features & features[unit - TN_UNIT_OWN_TEXTURE]) &&
            gl->bound[unit] == UINT32_MAX) {
            tn_gl_bind(gl, unit, 0);
        }
    }
}

TnError tn_gl_use_program(TnGl *gl, TnMaterial *material, const TnSurface *surface) {
    TnError error = TN_OK;
    if (material) {
        follow_definition(gl, material);
    }
    if (material && !material->has_failed &&
        !use_best(gl, &material->programs, material, material->log)) {
        delete_programs(gl, &material->programs);
        material->has_failed = true;
        material->is_reported = false;
        error = TN_ERROR_SHADER;
    }
    const bool is_plain = !material || material->has_failed;
    if (is_plain && !use_best(gl, &gl->programs, NULL, gl->log)) {
        return TN_ERROR_SHADER;
    }
    send_view(gl->list, gl->current, surface->size);
    if (TN_HAS_HOST_CONTEXT) {
        clear_idle_units(gl);
    }
    if (!is_plain && material->located_in != gl->current->name) {
        tn_locate_uniforms(gl->current, material);
    }
    if (!is_plain) {
        send_material(gl, material);
    }
    return error;
}

bool tn_gl_use_blur(TnGl *gl) {
    tn_gl_link_ahead(gl);
    return use(gl, &gl->blur, gl->log);
}

void tn_gl_describe_batch(const TnGl *gl, const TnBatch *batch, const TnSurface *surface) {
    TnProgram *program = gl->current;
    const bool counts_masks = !surface->has_stencil;
    // A backdrop is a copy of the target, and so is in its gamut already.
    const bool to_p3 =
        gl->target.is_display_p3 && !surface->scratch && batch->blend != TN_BLEND_FILL;
    const int32_t host[4] = {surface->is_linear | to_p3 << 1,
                             batch->own_texture ? (int32_t)batch->own_texture->host_flags : 0,
                             counts_masks ? batch->stencil : 0, counts_masks ? batch->depth : 0};
    if (memcmp(program->host, host, sizeof host) != 0) {
        memcpy(program->host, host, sizeof host);
        glUniform4i(program->host_uniform, host[0], host[1], host[2], host[3]);
    }
}

void tn_gl_release_programs(TnGl *gl, bool context_is_lost) {
    if (!context_is_lost) {
        discard(gl, &gl->blur);
    }
    for (uint32_t number = 0; number <= gl->list->materials.count; number++) {
        TnMaterial *material = tn_material_at(gl->list, number);
        TnPrograms *programs = material ? &material->programs : &gl->programs;
        if (!context_is_lost) {
            delete_programs(gl, programs);
        }
        *programs = (TnPrograms){0};
        if (material) {
            material->is_stale = true;
        }
    }
}
