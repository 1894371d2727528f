// What bench/page/c-stage.ts calls.
#include "scenes.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>

static Scene scene;
static TnGl *gl;

EMSCRIPTEN_KEEPALIVE void start(const uint8_t *sheet, uint32_t width, uint32_t height) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.stencil = attributes.preserveDrawingBuffer = true;
    attributes.antialias = false;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));

    scene.ui = tn_create(&(TnDesc){.display = {.width = 1280, .height = 720}});
    gl = tn_gl_create(scene.ui);
    TnTexture *texture = tn_create_texture(scene.ui, width, height, sheet);
    TnSpriteDesc panel = {.texture = texture, .rect = {0, 0, 48, 48}, .border = {6, 6, 6, 6}};
    TnSpriteDesc icon = {.texture = texture, .rect = {50, 0, 48, 48}};
    scene.panel = tn_create_sprite(scene.ui, &panel);
    scene.icon = tn_create_sprite(scene.ui, &icon);
    tn_release(texture);
}

EMSCRIPTEN_KEEPALIVE void build(SceneKind kind, int count) {
    scene_clear(&scene);
    scene_build(&scene, kind, count);
}

EMSCRIPTEN_KEEPALIVE void change(int frame) {
    scene_change(&scene, frame);
}

EMSCRIPTEN_KEEPALIVE void undo(void) {
    scene_undo(&scene);
}

EMSCRIPTEN_KEEPALIVE void draw(void) {
    if (tn_frame(scene.ui, 1.0 / 60) != TN_OK || tn_gl_draw(gl) != TN_OK) {
        fprintf(stderr, "%s\n", tn_error_message(scene.ui));
    }
}
