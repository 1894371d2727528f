// A game with a HUD from a scene file, a chat in any language, and a health bar in its world that
// is made in C. To build it:
//
//     emcmake cmake -B build && cmake --build build
#include "scenery.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <tenter_browser.h>

enum {
    SIZE = 400 // in CSS pixels
};

typedef struct Game {
    TnUI *ui;
    TnGl *gl;
    TnNodeId hud;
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

// Copies the template "line" of hud.json. The text may be in any script, and is never markup.
static void add_chat_line(Game *game, const char *text) {
    TnUI *ui = game->ui;
    TnNodeId lines = tn_find(ui, game->hud, "Chat/Lines");
    tn_destroy_node(ui, tn_first_child(ui, lines));
    tn_set_string(ui, tn_add_json(ui, lines, "{\"template\": \"line\"}"), TN_TEXT_TEXT, text);
}

static void attack(TnUI *ui, const TnMethodCall *call, void *user) {
    Game *game = user;
    game->health = game->health > 0 ? game->health - (float)call->argument.number : 1;
    tn_set_uniform(ui, game->drain, "health", &game->health, 1);
    add_chat_line(game, game->health > 0 ? "痛い！ 💥" : "لقد خسرت! 🏳️");
}

static void say(TnUI *ui, const TnMethodCall *call, void *user) {
    add_chat_line(user, call->argument.string);
    tn_set_string(ui, call->node, TN_INPUT_FIELD_TEXT, "");
}

static void start_hud(TnUI *ui, TnNodeId root, const char *error, void *user) {
    if (error) {
        fprintf(stderr, "%s\n", error);
        return;
    }
    Game *game = user;
    game->hud = root;
    tn_bind_method(ui, root, "Attack", attack, game);
    tn_bind_method(ui, root, "Say", say, game);
}

static void draw_frame(void *user) {
    Game *game = user;
    scenery_draw();
    if (tn_frame(game->ui, 1.0 / 60) != TN_OK || tn_gl_draw(game->gl) != TN_OK) {
        fprintf(stderr, "%s\n", tn_error_message(game->ui));
    }
}

int main(void) {
    int pixels = (int)(SIZE * emscripten_get_device_pixel_ratio());
    emscripten_set_canvas_element_size("canvas", pixels, pixels);
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
    scenery_start();

    static Game game = {.health = 1};
    game.ui = tn_create(&(TnDesc){.display = {.width = pixels, .height = pixels}});
    game.gl = tn_gl_create_shared(game.ui, true);
    tn_set_camera(game.ui, &camera);
    add_health_bar(&game);

    tn_attach_browser(game.ui, &(TnBrowserDesc){.handles_input = true});
    tn_load_scene(game.ui, &(TnLoadDesc){.url = "hud.json", .on_end = start_hud, .user = &game});

    emscripten_set_main_loop_arg(draw_frame, &game, 0, false);
}
