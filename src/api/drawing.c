// The C interface: the WebGL2 back end.
#include "api/calls.h"
#include "gl/backend.h"

#include <stdlib.h>
#include <string.h>

TnGl *tn_gl_create(TnUI *ui) {
    TnGl *gl = malloc(sizeof(TnGl));
    if (gl) {
        tn_gl_init(gl, &ui->render.list, &ui->assets, &ui->frame_work);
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
    tn_gl_free(gl, context_is_lost);
    free(gl);
}

void tn_gl_set_target(TnGl *gl, const TnTarget *target) {
    gl->target = gl->host.is_shared ? *target : gl->target;
}

static void append(TnString *message, const char *text) {
    tn_string_append(message, text, (uint32_t)strlen(text));
}

TnError tn_gl_draw(TnGl *gl) {
    TnError error = tn_report(gl->ui, tn_gl_render(gl), NULL, "the frame");
    TnString *message = &gl->ui->message;
    const TnMaterial *failed;
    for (int count = 0; error && (failed = tn_material_take_failure(gl->list)); count++) {
        message->length = count ? message->length : 0;
        append(message, "material ");
        append(message, failed->name.bytes);
        append(message, " does not compile; \"1:n\" is its line n:\n");
        append(message, failed->log);
    }
    return error;
}
