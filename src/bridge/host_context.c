// Drawing in a host's context.
#include "bridge/bridge.h"
#include "render/host_texture.h"

TN_EXPORT(drawShared)
TnError tn_bridge_draw_shared(uint32_t framebuffer, uint32_t texture, bool is_linear,
                              TnCanvases canvases, bool is_display_p3, uint32_t width,
                              uint32_t height) {
    tn_gl_set_target(tn_bridge.gl, &(TnTarget){framebuffer, texture, is_linear, canvases,
                                               is_display_p3, width, height});
    return tn_bridge.gl ? tn_gl_draw(tn_bridge.gl) : TN_ERROR_OUT_OF_MEMORY;
}

TN_EXPORT(showHostTexture)
void tn_bridge_show_host_texture(TnSprite *sprite, uint32_t gl_texture, uint32_t flags) {
    tn_show_host_texture(&tn_bridge.ui->render.list, sprite, gl_texture, flags);
}
