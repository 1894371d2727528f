// A game with a button on its HUD and a health bar in its world. To build it:
//
//     emcmake cmake -B build && cmake --build build
#include "scenery.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <tenter.h>

enum {
    SIZE = 400
};

typedef struct Game {
    TnUI *ui;
    TnGl *gl;
    TnMaterial *drain;
    float health;
} Game;

// 10 units back along z, with a field of view of 90 degrees.
static const TnCamera camera = {
    .view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1},
    .projection = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.002, -1, 0, 0, -0.2, 0},
};

static void add_health_bar(Game *game) {
    TnUI *ui = game->ui;
    game->drain = tn_define_material(ui, "drain",
                                     "vec4 shade(Fragment f) {\n"
                                     "    return f.uv.x < health ? f.color : vec4(0, 0, 0, 1);\n"
                                     "}");
    tn_set_uniform(ui, game->drain, "health", &game->health, 1);

    TnNodeId bar = tn_create_node(ui, TN_NO_NODE, "Health");
    tn_set_number(ui, bar, TN_CANVAS_RENDER_MODE, TN_RENDER_MODE_WORLD_SPACE);
    tn_set_vector2(ui, bar, TN_NODE_SIZE_DELTA, 10, 1);
    tn_add_component(ui, bar, TN_COMPONENT_IMAGE);
    tn_set_vector4(ui, bar, TN_IMAGE_COLOR, 1, 0, 0, 1);
    tn_add_component(ui, bar, TN_COMPONENT_MATERIAL);
    tn_set_string(ui, bar, TN_MATERIAL_NAME, "drain");
}

static void add_hud(TnUI *ui) {
    TnNodeId button = tn_create_node(ui, tn_create_node(ui, TN_NO_NODE, "HUD"), "Attack");
    tn_set_vector2(ui, button, TN_NODE_ANCHORED_POSITION, 0, -150);
    tn_set_vector2(ui, button, TN_NODE_SIZE_DELTA, 160, 40);
    tn_add_component(ui, button, TN_COMPONENT_ROUNDED_RECT);
    tn_set_vector4(ui, button, TN_ROUNDED_RECT_CORNER_RADIUS, 8, 8, 8, 8);
    tn_add_component(ui, button, TN_COMPONENT_BUTTON);
    tn_listen(ui, button, TN_EVENT_CLICK, true);

    TnNodeId label = tn_create_node(ui, button, "Label");
    tn_set_vector2(ui, label, TN_NODE_SIZE_DELTA, 160, 40);
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    tn_set_string(ui, label, TN_TEXT_TEXT, "Attack");
    tn_set_number(ui, label, TN_TEXT_ALIGNMENT, TN_TEXT_ANCHOR_MIDDLE_CENTER);
    tn_set_vector4(ui, label, TN_TEXT_COLOR, 0, 0, 0, 1);
}

static void on_event(TnUI *ui, const TnEvent *event, void *user) {
    Game *game = user;
    if (event->type == TN_EVENT_CLICK) {
        game->health = game->health > 0 ? game->health - 0.25F : 1;
        tn_set_uniform(ui, game->drain, "health", &game->health, 1);
    }
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *event, void *user) {
    TnPointerAction action = type == EMSCRIPTEN_EVENT_MOUSEDOWN ? TN_POINTER_DOWN
                             : type == EMSCRIPTEN_EVENT_MOUSEUP ? TN_POINTER_UP
                                                                : TN_POINTER_MOVE;
    TnPointerInput pointer = {
        .x = event->targetX,
        .y = SIZE - event->targetY,
        .time = event->timestamp / 1000,
        .button = event->button,
    };
    return tn_pointer(((Game *)user)->ui, action, &pointer);
}

static void draw_frame(void *user) {
    Game *game = user;
    scenery_draw();
    if (tn_frame(game->ui, 1.0 / 60) != TN_OK || tn_gl_draw(game->gl) != TN_OK) {
        fprintf(stderr, "%s\n", tn_error_message(game->ui));
    }
}

int main(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
    scenery_start();

    static Game game = {.health = 1};
    game.ui = tn_create(&(TnDesc){.display = {.width = SIZE, .height = SIZE}});
    game.gl = tn_gl_create_shared(game.ui, true);
    tn_set_camera(game.ui, &camera);
    tn_set_event_callback(game.ui, on_event, &game);
    add_health_bar(&game);
    add_hud(game.ui);

    emscripten_set_mousedown_callback("canvas", &game, false, on_mouse);
    emscripten_set_mouseup_callback("canvas", &game, false, on_mouse);
    emscripten_set_mousemove_callback("canvas", &game, false, on_mouse);
    emscripten_set_main_loop_arg(draw_frame, &game, 0, false);
}
