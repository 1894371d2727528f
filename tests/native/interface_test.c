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
    CHECK(says(ui, "Canvas/Bar: image.type has another type"));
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

int main(void) {
    a_click_may_destroy_the_ui();
    a_group_places_its_children();
    errors_name_the_place_and_change_nothing();
    an_id_stays_dead_when_its_slot_is_reused();
    a_hook_may_destroy_the_ui();
    return 0;
}
