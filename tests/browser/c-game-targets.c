// One UI is drawn into a texture and into a framebuffer. Another shows both along the top of the
// canvas, then a texture of the program's, and has a world canvas that a matrix carries.
#include <GLES3/gl3.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <stddef.h>
#include <tenter.h>

enum {
    SIZE = 400,
    TILE = 100
};

static TnUI *inner, *outer;
static TnGl *inner_gl, *outer_gl;
static TnTarget targets[2];

static GLuint create_texture(int width, int height, const uint8_t *rgba) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint create_framebuffer(GLuint texture) {
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return framebuffer;
}

static TnNodeId add_image(TnUI *ui, TnNodeId parent, TnRect rect) {
    TnNodeId node = tn_create_node(ui, parent, "");
    tn_set_vector2(ui, node, TN_NODE_ANCHORED_POSITION, rect.x, rect.y);
    tn_set_vector2(ui, node, TN_NODE_SIZE_DELTA, rect.width, rect.height);
    tn_add_component(ui, node, TN_COMPONENT_IMAGE);
    return node;
}

// White above green.
static void fill_inner(void) {
    TnNodeId root = tn_create_node(inner, TN_NO_NODE, "");
    tn_set_vector4(inner, add_image(inner, root, (TnRect){0, 0, TILE, TILE}), TN_IMAGE_COLOR, 0, 1,
                   0, 1);
    add_image(inner, root, (TnRect){0, TILE / 4.0, TILE, TILE / 2.0});
}

static void show(TnNodeId root, int place, TnSprite *sprite) {
    TnRect rect = {(place - 1.5) * TILE, 1.5 * TILE, TILE, TILE};
    tn_set_sprite(outer, add_image(outer, root, rect), TN_IMAGE_SPRITE, sprite);
    tn_release(sprite);
}

static void show_textures(void) {
    TnNodeId root = tn_create_node(outer, TN_NO_NODE, "");
    GLuint attached = create_texture(TILE, TILE, NULL);
    GLuint own = create_texture(1, 2, (const uint8_t[]){255, 0, 0, 255, 0, 255, 0, 128});
    targets[0].texture = create_texture(TILE, TILE, NULL);
    targets[1].framebuffer = create_framebuffer(attached);
    show(root, 0, tn_wrap_texture(outer, targets[0].texture, TILE, TILE, TN_TEXTURE_BOTTOM_UP));
    show(root, 1, tn_wrap_texture(outer, attached, TILE, TILE, TN_TEXTURE_BOTTOM_UP));
    show(root, 2, tn_wrap_texture(outer, own, 1, 2, TN_TEXTURE_BOTTOM_UP | TN_TEXTURE_STRAIGHT));
    show(root, 3, tn_wrap_texture(outer, own, 1, 2, 0));
}

// A unit of the world is 20 pixels, so it is 80 by 40 round (300, 100).
static void add_world_canvas(void) {
    tn_set_camera(outer,
                  &(TnCamera){
                      .view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1},
                      .projection = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.002, -1, 0, 0, -0.2, 0},
                  });
    TnNodeId root = add_image(outer, TN_NO_NODE, (TnRect){0, 0, 2, 2});
    tn_set_number(outer, root, TN_CANVAS_RENDER_MODE, TN_RENDER_MODE_WORLD_SPACE);
    tn_set_world_matrix(outer, root,
                        (const double[]){2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, -5, 0, 1});
}

static void draw_frame(void) {
    for (int index = 0; index < 2; index++) {
        tn_gl_set_target(inner_gl, &targets[index]);
        tn_frame(inner, 0);
        tn_gl_draw(inner_gl);
    }
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    tn_frame(outer, 0);
    tn_gl_draw(outer_gl);
}

int main(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
    inner = tn_create(&(TnDesc){.display = {TILE, TILE}});
    outer = tn_create(&(TnDesc){.display = {SIZE, SIZE}});
    inner_gl = tn_gl_create_shared(inner, true);
    outer_gl = tn_gl_create_shared(outer, true);

    // What a failed creation gives is harmless, and NULL is the canvas again.
    TnGl *none = tn_gl_create_shared(NULL, true);
    tn_gl_set_target(none, NULL);
    if (tn_gl_draw(none) == TN_OK) {
        return 1;
    }
    tn_gl_destroy(none, false);
    fill_inner();
    show_textures();
    add_world_canvas();
    tn_gl_set_target(outer_gl, &targets[1]);
    tn_gl_set_target(outer_gl, NULL);
    emscripten_set_main_loop(draw_frame, 0, false);
}
