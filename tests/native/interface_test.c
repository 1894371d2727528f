// tenter.h, as a C program uses it.
#include "check.h"
#include "tenter.h"

#include <math.h>
#include <string.h>

static TnUI *create_ui(void) {
    return tn_create(&(TnDesc){.display = {.width = 800, .height = 600}});
}

static bool says(const TnUI *ui, const char *start) {
    return strncmp(tn_error_message(ui), start, strlen(start)) == 0;
}

static void a_group_places_its_children(void) {
    TnUI *ui = create_ui();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas");
    tn_add_component(ui, root, TN_COMPONENT_HORIZONTAL_LAYOUT_GROUP);
    tn_set_number(ui, root, TN_HORIZONTAL_LAYOUT_GROUP_SPACING, 20);
    tn_create_node(ui, root, "Left");
    tn_create_node(ui, root, "Right");
    TnRect rect;
    CHECK(tn_screen_rect(ui, tn_find(ui, root, "Right"), &rect) == TN_OK);
    CHECK(rect.x == 410 && rect.y == 0 && rect.width == 390 && rect.height == 600);
    tn_destroy(ui);
}

static void errors_name_the_place_and_change_nothing(void) {
    TnUI *ui = create_ui();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas");
    TnNodeId bar = tn_create_node(ui, root, "Bar");
    CHECK(tn_set_number(ui, bar, TN_IMAGE_FILL_AMOUNT, 0.5) == TN_ERROR_NO_COMPONENT);
    tn_add_component(ui, bar, TN_COMPONENT_IMAGE);
    CHECK(tn_set_vector2(ui, bar, TN_NODE_PIVOT, 0, NAN) == TN_ERROR_OUT_OF_RANGE);
    CHECK(says(ui, "Canvas/Bar: pivot is not a finite number"));
    CHECK(tn_set_string(ui, bar, TN_IMAGE_TYPE, "sliced") == TN_ERROR_WRONG_TYPE);
    CHECK(says(ui, "Canvas/Bar: image.type has another type than this call takes; it is a number"));
    CHECK(tn_set_number(ui, tn_find(ui, root, "Typo"), TN_NODE_ROTATION, 1) == TN_ERROR_DESTROYED);
    CHECK(says(ui, "rotation was given TN_NO_NODE"));
    CHECK(tn_tween(ui, bar, &(TnTweenDesc){TN_NODE_ROTATION, .duration = -1}) &&
          says(ui, "Canvas/Bar: the tween's duration"));
    CHECK(tn_insert_items(ui, bar, 0, 1) &&
          says(ui, "Canvas/Bar: tn_insert_items needs the component recycledList"));
    tn_add_component(ui, bar, TN_COMPONENT_RECYCLED_LIST);
    CHECK(tn_insert_items(ui, bar, 5, 1) &&
          says(ui, "Canvas/Bar: tn_insert_items was given an index"));
    CHECK(tn_set_parent(ui, root, bar, TN_LAST) == TN_ERROR_CYCLE);
    double pivot[2];
    CHECK(tn_get_numbers(ui, bar, TN_NODE_PIVOT, pivot) == TN_OK && pivot[0] == 0.5);
    CHECK(!tn_create_font(ui, "not a font, but long enough", 27) &&
          says(ui, "the font is damaged, or is not"));
    tn_destroy(ui);
}

static void an_id_stays_dead_when_its_slot_is_reused(void) {
    TnUI *ui = create_ui();
    TnNodeId old = tn_create_node(ui, TN_NO_NODE, "Old");
    tn_destroy_node(ui, old);
    TnNodeId reused = tn_create_node(ui, TN_NO_NODE, "New");
    CHECK(reused.index == old.index && !tn_is_alive(ui, old));
    CHECK(tn_set_string(ui, old, TN_NODE_NAME, "Ghost") == TN_ERROR_DESTROYED);
    CHECK(strcmp(tn_get_string(ui, reused, TN_NODE_NAME), "New") == 0);
    tn_destroy(ui);
}

static void destroy_ui(TnUI *ui, double dt, void *calls) {
    CHECK(tn_frame(ui, dt) == TN_ERROR_NESTED_FRAME);
    ++*(int *)calls;
    tn_destroy(ui);
}

static void a_hook_may_destroy_the_ui(void) {
    TnUI *ui = create_ui();
    int calls = 0;
    tn_add_component(ui, tn_create_node(ui, TN_NO_NODE, "Canvas"), TN_COMPONENT_IMAGE);
    tn_set_hook(ui, TN_HOOK_PRE_WILL_RENDER, destroy_ui, &calls);
    tn_set_hook(ui, TN_HOOK_WILL_RENDER, destroy_ui, &calls);
    CHECK(tn_frame(ui, 0) == TN_OK && calls == 1);
}

static void destroy_on_click(TnUI *ui, const TnEvent *event, void *clicks) {
    *(int *)clicks += event->type == TN_EVENT_CLICK;
    tn_destroy(ui);
}

static void a_click_may_destroy_the_ui(void) {
    TnUI *ui = create_ui();
    int clicks = 0;
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas");
    tn_add_component(ui, root, TN_COMPONENT_IMAGE);
    tn_add_component(ui, root, TN_COMPONENT_BUTTON);
    tn_listen(ui, root, TN_EVENT_CLICK, true);
    tn_listen(ui, root, TN_EVENT_POINTER_CLICK, true);
    tn_set_event_callback(ui, destroy_on_click, &clicks);
    CHECK(tn_pointer(ui, TN_POINTER_DOWN, &(TnPointerInput){.x = 5, .y = 5}));
    CHECK(tn_same_node(tn_selected(ui), root));
    CHECK(tn_pointer(ui, TN_POINTER_UP, &(TnPointerInput){.x = 5, .y = 5}) && clicks == 1);
}

static void null_is_refused_by_name(void) {
    TnUI *ui = create_ui();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas");
    TnMaterial *material = tn_define_material(ui, "glow", "code");
    const TnError refused = TN_ERROR_WRONG_TYPE;
    const float one = 1;
    CHECK(tn_set_uniform(ui, NULL, "a", &one, 1) == refused && says(ui, "the material is NULL"));
    CHECK(tn_set_uniform(ui, material, NULL, &one, 1) == refused);
    CHECK(tn_set_uniform(ui, material, "a", NULL, 1) == refused);
    CHECK(tn_set_material_texture(ui, NULL, "a", NULL) == refused);
    CHECK(tn_set_font_face(ui, NULL, TN_FONT_STYLE_BOLD, NULL) == refused &&
          says(ui, "the font is NULL"));
    CHECK(tn_add_font_fallback(ui, NULL, NULL) == refused);
    CHECK(tn_resize(ui, NULL) == refused && tn_tween(ui, root, NULL) == refused);
    CHECK(tn_local_rect(ui, root, NULL) == refused && tn_screen_rect(ui, root, NULL) == refused);
    CHECK(tn_get_numbers(ui, root, TN_NODE_PIVOT, NULL) == refused);
    CHECK(tn_set_strings(ui, root, TN_DROPDOWN_OPTIONS, NULL, 1) == refused);
    CHECK(tn_set_strings(ui, root, TN_DROPDOWN_OPTIONS, (const char *[]){"a", NULL}, 2) == refused);
    CHECK(tn_warm_characters(ui, root, NULL) == refused && !tn_link_at(ui, root, 0, 0, NULL));
    CHECK(tn_define_graphic(ui, NULL, NULL, NULL) == refused);
    CHECK(!tn_define_material(ui, NULL, "code") && !tn_define_material(ui, "glow", NULL));
    CHECK(!tn_create_texture(ui, 1, 1, NULL) && !tn_create_font(ui, NULL, 99));
    CHECK(!tn_create_sprite(ui, NULL) && !tn_create_sprite(ui, &(TnSpriteDesc){0}));
    CHECK(says(ui, "the sprite's texture is NULL"));
    CHECK(!tn_pointer(ui, TN_POINTER_DOWN, NULL) && !tn_wheel(ui, 0, 1, NULL) &&
          !tn_type(ui, NULL));
    CHECK(!tn_is_alive(ui, tn_find(ui, root, NULL)));
    CHECK(!tn_create(NULL) && says(NULL, "tn_create failed"));
    tn_release(NULL);
    tn_destroy(NULL);
    tn_destroy(ui);
}

static void what_is_not_in_its_enum_or_is_dead_is_refused(void) {
    TnUI *ui = create_ui();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas"), dead = tn_create_node(ui, root, "");
    tn_add_component(ui, root, TN_COMPONENT_IMAGE);
    tn_add_component(ui, root, TN_COMPONENT_BUTTON);
    tn_destroy_node(ui, dead);
    tn_select(ui, root);
    tn_select(ui, dead);
    CHECK(tn_same_node(tn_selected(ui), root));
    CHECK(tn_set_reference(ui, root, TN_BUTTON_TARGET_GRAPHIC, dead) == TN_ERROR_DESTROYED);
    CHECK(!tn_navigate(ui, 4) && says(ui, "the direction is not"));
    CHECK(!tn_pointer(ui, 5, &(TnPointerInput){.x = 5, .y = 5}));
    CHECK(tn_listen(ui, root, 32, true) == TN_ERROR_OUT_OF_RANGE);
    CHECK(tn_tween(ui, root, &(TnTweenDesc){TN_NODE_ROTATION, .ease = 99}) ==
          TN_ERROR_OUT_OF_RANGE);
    CHECK(!tn_wrap_texture(ui, 1, 0, 1, 0) && !tn_wrap_texture(ui, 1, 1, 1, 8));
    int calls = 0;
    tn_set_hook(ui, 1000, destroy_ui, &calls);
    CHECK(tn_frame(ui, 0) == TN_OK && calls == 0);
    tn_destroy(ui);
}

static void handles_stay_with_their_ui(void) {
    extern const uint8_t tn_default_font_bytes[];
    extern const uint32_t tn_default_font_size;
    TnUI *ui = create_ui(), *other = create_ui();
    TnTexture *texture = tn_create_texture(other, 1, 1, (const uint8_t[4]){0});
    TnSprite *sprite = tn_create_sprite(other, &(TnSpriteDesc){.texture = texture});
    TnFont *font = tn_create_font(other, tn_default_font_bytes, tn_default_font_size);
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, ""), label = tn_create_node(ui, root, "");
    tn_add_component(ui, root, TN_COMPONENT_IMAGE);
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    CHECK(tn_set_sprite(ui, root, TN_IMAGE_SPRITE, sprite) &&
          says(ui, "the sprite belongs to another"));
    CHECK(tn_set_font(ui, label, TN_TEXT_FONT, font) && tn_add_font_fallback(ui, font, font));
    CHECK(!tn_create_sprite(ui, &(TnSpriteDesc){.texture = texture}));
    CHECK(tn_set_material_texture(ui, tn_define_material(ui, "a", "code"), "map", sprite));
    CHECK(tn_set_material_texture(ui, tn_define_material(other, "a", "code"), "map", NULL));
    tn_release(sprite);
    tn_release(texture);
    tn_release(font);
    tn_destroy(other);
    tn_destroy(ui);
}

static bool destroy_on_ray(TnUI *ui, const TnRay *ray, TnNodeId node, void *calls) {
    (void)ray, (void)node;
    ++*(int *)calls;
    tn_destroy(ui);
    return false;
}

static void a_ray_blocker_may_destroy_the_ui(void) {
    TnUI *ui = create_ui();
    int calls = 0;
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Sign");
    tn_set_number(ui, root, TN_CANVAS_RENDER_MODE, TN_RENDER_MODE_WORLD_SPACE);
    tn_add_component(ui, root, TN_COMPONENT_IMAGE);
    tn_set_camera(ui, &(TnCamera){
                          .view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1},
                          .projection = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.002, -1, 0, 0, -0.2, 0},
                      });
    tn_set_ray_blocker(ui, destroy_on_ray, &calls);
    tn_raycast(ui, 400, 300);
    CHECK(calls == 1);
}

int main(void) {
    null_is_refused_by_name();
    what_is_not_in_its_enum_or_is_dead_is_refused();
    handles_stay_with_their_ui();
    a_ray_blocker_may_destroy_the_ui();
    a_click_may_destroy_the_ui();
    a_group_places_its_children();
    errors_name_the_place_and_change_nothing();
    an_id_stays_dead_when_its_slot_is_reused();
    a_hook_may_destroy_the_ui();
    return 0;
}
