// A program that makes one call of tenter_browser.h for each function that a test calls. Nodes are
// named by their paths from the latest root, and each callback adds a line to `Module.notes`.
#include <emscripten.h>
#include <emscripten/heap.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenter_browser.h>

#define TEST_CALL EMSCRIPTEN_KEEPALIVE

#define NOTE(...)                                                                                  \
    do {                                                                                           \
        char line[1024];                                                                           \
        snprintf(line, sizeof line, __VA_ARGS__);                                                  \
        add_note(line);                                                                            \
    } while (0)

// clang-format off
EM_JS_DEPS(driven, "$UTF8ToString")
EM_JS(void, add_note, (const char *line), { Module['notes'].push(UTF8ToString(line)); })
EM_JS(void, add_progress, (double progress), { Module['progress'].push(progress); })
// clang-format on

static TnUI *ui;
static TnGl *gl;
static TnNodeId root;
static const char *fatal_callback = ""; // the kind that destroys the UI

static TnNodeId at(const char *path) {
    return tn_find(ui, root, path);
}

static const char *name_of(TnNodeId node) {
    return tn_is_alive(ui, node) ? tn_get_string(ui, node, TN_NODE_NAME) : "none";
}

static const char *outcome(bool has_failed) {
    return has_failed ? tn_error_message(ui) : "";
}

TEST_CALL void stop(void) {
    tn_gl_destroy(gl, false);
    tn_destroy(ui);
    ui = NULL;
    gl = NULL;
    fatal_callback = "";
}

TEST_CALL void stop_in(int kind) {
    static const char *const kinds[] = {"end", "progress", "method", "event", "error"};
    fatal_callback = kinds[kind];
}

static void leave(const char *kind) {
    if (strcmp(kind, fatal_callback) == 0) {
        stop();
    }
}

static void on_error(TnUI *from, const char *message, void *user) {
    (void)from, (void)user;
    NOTE("error %s", message);
    leave("error");
}

static void on_event(TnUI *from, const TnEvent *event, void *user) {
    (void)from, (void)user;
    if (event->type == TN_EVENT_ANIMATION_EVENT) {
        NOTE("animationEvent %s", tn_animation_event_name(ui, event));
    } else if (event->type == TN_EVENT_CLICK) {
        NOTE("click %s", name_of(event->node));
        leave("event");
    }
}

static void on_end(TnUI *from, TnNodeId node, const char *error, void *user) {
    (void)from, (void)user;
    root = error || tn_is_alive(ui, tn_parent(ui, node)) ? root : node;
    NOTE("%s %s", error ? "failed" : "loaded", error ? error : name_of(node));
    leave("end");
}

static void on_progress(TnUI *from, double progress, void *user) {
    (void)from, (void)user;
    add_progress(progress);
    leave("progress");
}

static void on_method(TnUI *from, const TnMethodCall *call, void *user) {
    (void)from, (void)user;
    NOTE("%s from %s to %s: %g, %s, %s, %s", call->name, name_of(call->node), name_of(call->target),
         call->argument.number, call->argument.string ? call->argument.string : "none",
         name_of(call->argument.node), call->argument.json);
    leave("method");
}

TEST_CALL void start(int width, int height, bool draws) {
    ui = tn_create(&(TnDesc){.display = {width, height, .dpi = 96}, .max_texture_size = 8192});
    root = tn_create_node(ui, TN_NO_NODE, "Made in C");
    if (draws) {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        attributes.antialias = false;
        attributes.stencil = attributes.preserveDrawingBuffer = true;
        emscripten_webgl_make_context_current(emscripten_webgl_create_context("#c", &attributes));
        gl = tn_gl_create(ui);
    }
}

TEST_CALL const char *attach(bool handles_input) {
    return outcome(tn_attach_browser(ui, &(TnBrowserDesc){handles_input, on_error}));
}

TEST_CALL const char *attach_another(void) {
    static char message[200];
    TnUI *other = tn_create(&(TnDesc){0});
    tn_attach_browser(other, NULL);
    snprintf(message, sizeof message, "%s", tn_error_message(other));
    tn_frame(other, 0);
    tn_destroy(other);
    return message;
}

TEST_CALL const char *load(const char *url, const char *json, const char *base_url) {
    return outcome(tn_load_scene(ui, &(TnLoadDesc){url, json, base_url, on_end, on_progress}));
}

TEST_CALL const char *load_unwatched(const char *json) {
    return outcome(tn_load_scene(ui, &(TnLoadDesc){.json = json}));
}

TEST_CALL const char *load_assets(const char *path, const char *json) {
    return outcome(tn_load_assets(ui, at(path), &(TnLoadDesc){.json = json, .on_end = on_end}));
}

TEST_CALL const char *frame(double dt) {
    return outcome(tn_frame(ui, dt) || (gl && tn_gl_draw(gl)));
}

TEST_CALL const char *add(const char *path, const char *json) {
    return outcome(!tn_add_json(ui, at(path), json).generation);
}

TEST_CALL const char *set(const char *path, const char *json) {
    return outcome(tn_set_json(ui, at(path), json));
}

TEST_CALL const char *update(const char *path, const char *json) {
    return outcome(tn_update_json(ui, at(path), json));
}

TEST_CALL const char *unload_assets(const char *path, const char *json) {
    return outcome(tn_unload_assets(ui, at(path), json));
}

TEST_CALL void begin_edit(void) {
    tn_begin_edit(ui);
}

TEST_CALL void end_edit(void) {
    tn_end_edit(ui);
}

static bool add_from_graphic(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    (void)rect, (void)stream;
    tn_add_json(ui, custom->node, "{}");
    NOTE("%s", tn_error_message(ui));
    return true;
}

TEST_CALL void define_graphic(const char *name) {
    tn_define_graphic(ui, name, add_from_graphic, NULL);
}

TEST_CALL const char *to_json(const char *path) {
    const char *json = tn_to_json(ui, at(path));
    return json ? json : outcome(true);
}

TEST_CALL const char *destroy(const char *path) {
    return outcome(tn_destroy_node(ui, at(path)));
}

// With tenter.h alone, but for the font's name. It covers the display.
TEST_CALL const char *add_label(const char *text, const char *font) {
    TnNodeId label = tn_create_node(ui, root, "Label");
    tn_set_vector2(ui, label, TN_NODE_ANCHOR_MIN, 0, 0);
    tn_set_vector2(ui, label, TN_NODE_ANCHOR_MAX, 1, 1);
    tn_set_vector2(ui, label, TN_NODE_SIZE_DELTA, 0, 0);
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    tn_set_number(ui, label, TN_TEXT_FONT_SIZE, 24);
    tn_set_number(ui, label, TN_TEXT_SUPPORT_RICH_TEXT, true);
    tn_set_string(ui, label, TN_TEXT_TEXT, text);
    TnFont *found = font ? tn_find_font(ui, label, font) : NULL;
    return outcome(font && (!found || tn_set_font(ui, label, TN_TEXT_FONT, found)));
}

TEST_CALL const char *show_sprite(const char *path, const char *name) {
    TnSprite *sprite = tn_find_sprite(ui, at(path), name);
    return outcome(!sprite || tn_set_sprite(ui, at(path), TN_IMAGE_SPRITE, sprite));
}

TEST_CALL const char *set_parameter(const char *path, const char *name, double value) {
    uint32_t index = tn_find_parameter(ui, at(path), name);
    return outcome(index == UINT32_MAX || tn_animator_set(ui, at(path), index, value));
}

TEST_CALL const char *is_in_state(const char *path, const char *name) {
    uint32_t state = 0, index = tn_find_state(ui, at(path), name);
    tn_animator_state(ui, at(path), 0, &state);
    return index == UINT32_MAX ? outcome(true) : index == state ? "yes" : "no";
}

TEST_CALL const char *bind_method(const char *path, const char *name) {
    return outcome(tn_bind_method(ui, at(path), name, on_method, NULL));
}

TEST_CALL const char *unbound(const char *path) {
    return tn_unbound_methods(ui, at(path));
}

TEST_CALL void hear(const char *path) {
    tn_set_event_callback(ui, on_event, NULL);
    tn_listen(ui, at(path), TN_EVENT_CLICK, true);
    tn_listen(ui, at(path), TN_EVENT_ANIMATION_EVENT, true);
}

static TnPointerInput pointer_on(const char *path) {
    TnRect rect = {0};
    tn_screen_rect(ui, at(path), &rect);
    return (TnPointerInput){rect.x + rect.width / 2, rect.y + rect.height / 2, .id = -1};
}

TEST_CALL void hover(const char *path) {
    TnPointerInput pointer = pointer_on(path);
    tn_pointer(ui, TN_POINTER_MOVE, &pointer);
}

TEST_CALL void click(const char *path) {
    TnPointerInput pointer = pointer_on(path);
    tn_pointer(ui, TN_POINTER_DOWN, &pointer);
    tn_pointer(ui, TN_POINTER_UP, &pointer);
}

TEST_CALL const char *last_error(void) {
    return tn_error_message(ui);
}

TEST_CALL int node_count(void) {
    return (int)tn_stats(ui).nodes;
}

// Makes the memory grow by at least this much.
TEST_CALL void grow(int megabytes) {
    void *volatile block = malloc(emscripten_get_heap_size() + ((size_t)megabytes << 20));
    free(block);
}

#ifdef COUNTS_BYTES
size_t allocated_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");

TEST_CALL size_t bytes_in_use(void) {
    return allocated_bytes();
}
#endif
