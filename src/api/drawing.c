// The WebGL2 back end.
#include "api/calls.h"
#include "gl/backend.h"

#include <stdlib.h>
#include <string.h>

TnGl *tn_gl_create(TnUI *ui) {
    TnGl *gl = ui ? malloc(sizeof(TnGl)) : NULL;
    if (gl) {
        tn_gl_init(gl, &ui->render, &ui->frame_work);
        gl->ui = ui;
    }
    return gl;
}

TnGl *tn_gl_create_shared(TnUI *ui, bool restores_state) {
    TnGl *gl = tn_gl_create(ui);
    if (gl) {
        gl->host = (TnHostState){.is_shared = true, .restores = restores_state};
    }
    return gl;
}

void tn_gl_destroy(TnGl *gl, bool context_is_lost) {
    if (gl && !tn_guard(gl->ui, __func__)) {
        tn_gl_free(gl, context_is_lost);
        free(gl);
    }
}

void tn_gl_set_target(TnGl *gl, const TnTarget *target) {
    if (gl && gl->host.is_shared) {
        gl->target = target ? *target : (TnTarget){0};
    }
}

void tn_gl_set_preserved(TnGl *gl, bool is_preserved) {
    if (gl) {
        gl->is_preserved = is_preserved;
    }
}

TnError tn_gl_draw(TnGl *gl) {
    if (!gl) {
        return TN_ERROR_WRONG_TYPE;
    }
    if (tn_guard(gl->ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    if (TN_FOR_JAVASCRIPT) {
        return tn_gl_render(gl); // it knows the extensions, and reads the logs itself
    }
    const char *extensions = gl->has_started ? NULL : (const char *)glGetString(GL_EXTENSIONS);
    gl->links_in_parallel |= extensions && strstr(extensions, "KHR_parallel_shader_compile");
    TnError error = tn_report(gl->ui, tn_gl_render(gl), NULL, "the frame");
    if (error == TN_ERROR_SHADER && gl->log[0]) {
        tn_say(gl->ui, ":\n");
        tn_say(gl->ui, gl->log);
    }
    const TnMaterial *failed;
    for (int count = 0; error && (failed = tn_material_take_failure(gl->list)); count++) {
        gl->ui->message.length = count ? gl->ui->message.length : 0;
        tn_say(gl->ui, "material ");
        tn_say(gl->ui, failed->name.bytes);
        tn_say(gl->ui, " does not compile; \"1:n\" is its line n:\n");
        tn_say(gl->ui, failed->log);
    }
    return error;
}
