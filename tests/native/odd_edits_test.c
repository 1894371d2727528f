// Edits that only a C program can make: of the nodes that controls make for themselves, and in
// orders that JavaScript never has.
#include "check.h"
#include "tenter.h"

static TnUI *ui;
static TnNodeId root;

static void start(void) {
    ui = tn_create(&(TnDesc){.display = {.width = 400, .height = 400}});
    root = tn_create_node(ui, TN_NO_NODE, "Canvas");
}

static TnNodeId add(TnNodeId parent, const char *name, TnComponentType type) {
    TnNodeId node = tn_create_node(ui, parent, name);
    CHECK(!tn_add_component(ui, node, type));
    return node;
}

static TnNodeId add_list(TnNodeId view) {
    TnNodeId row = add(view, "Row", TN_COMPONENT_IMAGE);
    TnNodeId list = add(view, "List", TN_COMPONENT_RECYCLED_LIST);
    tn_set_vector2(ui, row, TN_NODE_SIZE_DELTA, 100, 40);
    tn_set_number(ui, row, TN_NODE_ACTIVE, false);
    tn_set_reference(ui, list, TN_RECYCLED_LIST_TEMPLATE, row);
    tn_set_number(ui, list, TN_RECYCLED_LIST_COUNT, 100);
    tn_set_reference(ui, view, TN_SCROLL_RECT_CONTENT, list);
    CHECK(!tn_frame(ui, 0));
    return list;
}

static void the_focus_ring_comes_back_after_its_parts_are_destroyed(void) {
    start();
    add(root, "Play", TN_COMPONENT_BUTTON);
    tn_press_tab(ui, false);
    tn_frame(ui, 0);
    const uint32_t nodes = tn_node_count(ui);
    CHECK(!tn_destroy_node(ui, tn_first_child(ui, tn_next_sibling(ui, root))));
    CHECK(!tn_frame(ui, 0) && tn_node_count(ui) == nodes);
    tn_destroy(ui);
}

static void a_scope_may_close_the_popup_that_it_is_part_of(void) {
    start();
    TnNodeId dropdown =
        add(add(root, "Dialog", TN_COMPONENT_FOCUS_SCOPE), "", TN_COMPONENT_DROPDOWN);
    TnNodeId template = add(dropdown, "Template", TN_COMPONENT_IMAGE);
    TnNodeId item = add(add(template, "Content", TN_COMPONENT_IMAGE), "Item", TN_COMPONENT_TOGGLE);
    tn_set_reference(ui, dropdown, TN_DROPDOWN_ITEM_TEXT, add(item, "Label", TN_COMPONENT_TEXT));
    tn_set_number(ui, template, TN_NODE_ACTIVE, false);
    tn_set_reference(ui, dropdown, TN_DROPDOWN_TEMPLATE, template);
    tn_set_strings(ui, dropdown, TN_DROPDOWN_OPTIONS, (const char *[]){"a", "b"}, 2);
    CHECK(!tn_show_dropdown(ui, dropdown));
    TnNodeId blocker = tn_find(ui, dropdown, "Blocker");
    CHECK(!tn_add_component(ui, blocker, TN_COMPONENT_FOCUS_SCOPE));
    CHECK(!tn_is_alive(ui, blocker) && !tn_frame(ui, 0));
    tn_destroy(ui);
}

static void an_offset_may_come_before_the_count_that_makes_room_for_it(void) {
    start();
    TnNodeId view = add(root, "View", TN_COMPONENT_SCROLL_RECT), list = add_list(view);
    tn_begin_edit(ui);
    tn_set_vector2(ui, view, TN_SCROLL_RECT_SCROLL_OFFSET, 0, 20000);
    tn_set_number(ui, list, TN_RECYCLED_LIST_COUNT, 1000);
    tn_end_edit(ui);
    double offset[4];
    CHECK(!tn_get_numbers(ui, view, TN_SCROLL_RECT_SCROLL_OFFSET, offset) && offset[1] == 20000);
    tn_destroy(ui);
}

static void shorten(TnUI *own, double dt, void *list) {
    (void)dt;
    tn_set_number(own, *(TnNodeId *)list, TN_RECYCLED_LIST_COUNT, 2);
}

static void a_list_may_be_shortened_in_a_frame_inside_an_edit(void) {
    start();
    TnNodeId view = add(root, "View", TN_COMPONENT_SCROLL_RECT), list = add_list(view);
    tn_set_vector2(ui, view, TN_SCROLL_RECT_SCROLL_OFFSET, 0, 3000);
    tn_set_hook(ui, TN_HOOK_WILL_RENDER, shorten, &list);
    tn_begin_edit(ui);
    CHECK(!tn_frame(ui, 0));
    tn_end_edit(ui);
    CHECK(!tn_frame(ui, 1));
    tn_destroy(ui);
}

int main(void) {
    the_focus_ring_comes_back_after_its_parts_are_destroyed();
    a_scope_may_close_the_popup_that_it_is_part_of();
    an_offset_may_come_before_the_count_that_makes_room_for_it();
    a_list_may_be_shortened_in_a_frame_inside_an_edit();
    return 0;
}
