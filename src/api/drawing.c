// The C interface: the WebGL2 back end.
#include "gl/backend.h"
#include "ui.h"

#include <stdlib.h>

TnGl *tn_gl_create(TnUI *ui) {
    TnGl *gl = malloc(sizeof(TnGl));
    if (gl) {
        tn_gl_init(gl, &ui->render.list, &ui->assets, &ui->frame_work);
    }
    return gl;
}

void tn_gl_destroy(TnGl *gl, bool context_is_lost) {
    tn_gl_free(gl, context_is_lost);
    free(gl);
}
