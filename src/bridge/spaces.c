// The host's camera, world and context.
#include "bridge/bridge.h"
#include "gl/backend.h"
#include "render/host_texture.h"

#include <string.h>

TN_IMPORT(blocksRay) bool host_blocks_ray(const TnNode *node);

// The matrices come in the space that strings do, since `numbers` is too small for them.
TN_EXPORT(setCamera) TnError tn_bridge_set_camera(TnCamera *camera, bool reversed_depth) {
    if (camera) {
        camera->reversed_depth = reversed_depth;
    }
    return tn_ui_set_camera(tn_bridge.ui, camera);
}

// From `numbers`.
TN_EXPORT(setWorldMatrix) TnError tn_bridge_set_world_matrix(TnNode *node, bool has_matrix) {
    return tn_set_host_matrix(node, has_matrix ? tn_bridge.numbers : NULL);
}

static bool blocks_ray(TnUI *ui, const TnRay *ray, TnNodeId node, void *user) {
    (void)user;
    memcpy(tn_bridge.numbers, ray, sizeof *ray);
    return host_blocks_ray(tn_scene_node(&ui->scene, node));
}

TN_EXPORT(watchRays) void tn_bridge_watch_rays(bool watches) {
    tn_set_ray_blocker(tn_bridge.ui, watches ? blocks_ray : NULL, NULL);
}

TN_EXPORT(drawShared)
TnError tn_bridge_draw_shared(uint32_t framebuffer, uint32_t texture, bool is_linear,
                              TnCanvases canvases, bool is_display_p3, uint32_t width,
                              uint32_t height) {
    if (!tn_bridge.gl) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    tn_bridge.gl->target =
        (TnTarget){framebuffer, texture, is_linear, canvases, is_display_p3, width, height};
    return tn_gl_render(tn_bridge.gl);
}

TN_EXPORT(showHostTexture)
void tn_bridge_show_host_texture(TnSprite *sprite, uint32_t gl_texture, uint32_t flags) {
    tn_show_host_texture(&tn_bridge.ui->render.list, sprite, gl_texture, flags);
}
