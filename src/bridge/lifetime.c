// Starts the UI and its GL back end.
#include "bridge/bridge.h"
#include "gl/program.h"

#include <stdlib.h>

TN_SHARE(TnStats);

TN_IMPORT(forget) void host_forget(const void *object);
TN_IMPORT(runHook) void host_run_hook(TnHook hook, double dt);
TN_IMPORT(uploadTexture) void host_upload_texture(const void *texture);
TN_IMPORT(readAlpha) int host_read_alpha(const void *texture, int x, int y);
TN_IMPORT(copyListeners) void host_copy_listeners(const void *from_node, const void *to_node);

TnBridge tn_bridge;

const TnHost tn_bridge_host = {
    .forget = host_forget,
    .upload_texture = host_upload_texture,
    .read_alpha = host_read_alpha,
    .copy_listeners = host_copy_listeners,
};

static void run_hook(TnUI *ui, double dt, void *hook) {
    (void)ui;
    host_run_hook((TnHook)(uintptr_t)hook, dt);
}

// Gives the address of the scratch.
TN_EXPORT(start) double *tn_bridge_start(uint32_t max_texture_size, bool reference_mode) {
    TnDesc desc = {.max_texture_size = max_texture_size, .reference_mode = reference_mode};
    // A new module has room for it, and the UI lasts as long as the module does.
    tn_bridge.ui = calloc(1, sizeof(TnUI));
    tn_ui_init(tn_bridge.ui, &desc, &tn_bridge_host);
    tn_bridge_connect_input(tn_bridge.ui);
    // So that an error can still name its node when memory has run out.
    tn_array_grow(&tn_bridge.ui->message.bytes, &tn_bridge.ui->message.capacity, 1024, 1);
    return tn_bridge.scratch;
}

TN_EXPORT(watchHook) void tn_bridge_watch_hook(TnHook hook) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never dereferenced
    tn_set_hook(tn_bridge.ui, hook, run_hook, (void *)(uintptr_t)hook);
}

TN_EXPORT(failedNode) const TnNode *tn_bridge_failed_node(void) {
    return tn_bridge.ui->render.failed_node;
}

// It starts to link at once, while the app is still loading its scene.
TN_EXPORT(openGl)
void tn_bridge_open_gl(bool is_shared, bool is_preserved, bool links_in_parallel) {
    TnGl *gl = tn_bridge.gl =
        is_shared ? tn_gl_create_shared(tn_bridge.ui, true) : tn_gl_create(tn_bridge.ui);
    if (gl) {
        gl->is_preserved = is_preserved;
        gl->links_in_parallel = links_in_parallel;
        tn_gl_link_ahead(gl);
    }
}

// Why the plain program does not link.
TN_EXPORT(linkLog) const char *tn_bridge_link_log(void) {
    return tn_bridge.gl ? tn_bridge.gl->log : "";
}

TN_EXPORT(draw) TnError tn_bridge_draw(void) {
    return tn_bridge.gl ? tn_gl_draw(tn_bridge.gl) : TN_ERROR_OUT_OF_MEMORY;
}

TN_EXPORT(releaseGl) void tn_bridge_release_gl(bool context_is_lost) {
    if (tn_bridge.gl) {
        tn_gl_destroy(tn_bridge.gl, context_is_lost);
        tn_bridge.gl = NULL;
    }
}

TN_EXPORT(allocate) void *tn_bridge_allocate(uint32_t size) {
    return malloc(size);
}

TN_EXPORT(deallocate) void tn_bridge_deallocate(void *bytes) {
    free(bytes);
}
