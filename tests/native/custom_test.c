// The extension points and font families of the C interface.
#include "check.h"
#include "tenter.h"

#include <string.h>

extern const uint8_t tn_default_font_bytes[];
extern const uint32_t tn_default_font_size;

static bool fan(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    ++*(int *)custom->user;
    uint32_t center = tn_add_vertex(stream, &(TnVertex){.color = {1, 1, 1, 1}});
    for (int blade = 0; blade < (int)custom->parameters[0]; blade++) {
        uint32_t first = tn_add_vertex(stream, &(TnVertex){.x = (float)rect.x, .y = (float)blade});
        tn_add_triangle(stream, center, first, tn_add_vertex(stream, &tn_vertices(stream)[first]));
    }
    return true;
}

static bool doubled(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    (void)rect;
    for (uint32_t quads = tn_vertex_count(stream) / 4; quads-- > 0;) {
        tn_copy_quad(stream, quads);
    }
    return strcmp(custom->data, "fails") != 0;
}

static bool stairs(const TnCustom *custom, TnGroupLayout *layout) {
    for (uint32_t index = 0; index < layout->member_count; index++) {
        layout->members[index].offset[0] = (float)(index * custom->parameters[0]);
        layout->members[index].size[1] = layout->size[1] / 4;
    }
    return true;
}

static bool right_half(TnNodeId node, double x, double y, void *user) {
    (void)node, (void)y, (void)user;
    return x > 0;
}

static uint32_t quads_in_next_frame(TnUI *ui) {
    CHECK(tn_frame(ui, 0) == TN_OK);
    return tn_stats(ui).quads;
}

static void test_meshes(TnUI *ui, TnNodeId node) {
    int calls = 0;
    tn_add_component(ui, node, TN_COMPONENT_CUSTOM_GRAPHIC);
    tn_set_string(ui, node, TN_CUSTOM_GRAPHIC_NAME, "fan");
    tn_set_vector4(ui, node, TN_CUSTOM_GRAPHIC_PARAMETERS, 2, 0, 0, 0);
    CHECK(tn_frame(ui, 0) == TN_ERROR_NOT_DEFINED);
    CHECK(tn_define_graphic(ui, "fan", fan, &calls) == TN_OK);
    CHECK(quads_in_next_frame(ui) == 2 && quads_in_next_frame(ui) == 2 && calls == 1);
    tn_set_dirty(ui, node);
    CHECK(quads_in_next_frame(ui) == 2 && calls == 2);

    tn_define_effect(ui, "doubled", doubled, NULL);
    tn_add_component(ui, node, TN_COMPONENT_CUSTOM_EFFECT);
    tn_set_string(ui, node, TN_CUSTOM_EFFECT_NAME, "doubled");
    tn_set_string(ui, node, TN_CUSTOM_EFFECT_DATA, "fails");
    CHECK(quads_in_next_frame(ui) == 2);
    tn_set_string(ui, node, TN_CUSTOM_EFFECT_DATA, "");
    CHECK(quads_in_next_frame(ui) == 4);
}

static void test_group_and_filter(TnUI *ui, TnNodeId root, TnNodeId second) {
    tn_define_layout_group(ui, "stairs", stairs, NULL);
    tn_add_component(ui, root, TN_COMPONENT_CUSTOM_LAYOUT_GROUP);
    tn_set_string(ui, root, TN_CUSTOM_LAYOUT_GROUP_NAME, "stairs");
    tn_set_vector4(ui, root, TN_CUSTOM_LAYOUT_GROUP_PARAMETERS, 30, 0, 0, 0);
    TnRect rect;
    tn_screen_rect(ui, second, &rect);
    CHECK(rect.x == 30 && rect.y == 150 && rect.width == 100 && rect.height == 50);

    CHECK(tn_is_alive(ui, tn_raycast(ui, 40, 170)));
    tn_set_raycast_filter(ui, right_half, NULL);
    tn_filter_raycasts(ui, second, true);
    CHECK(!tn_is_alive(ui, tn_raycast(ui, 40, 170)) && tn_is_alive(ui, tn_raycast(ui, 120, 170)));
}

// In the default font's 2,048 units, an l is 455 wide. A bold that has to be made is wider.
static void test_font_family(TnUI *ui, TnNodeId label) {
    TnFont *font = tn_create_font(ui, tn_default_font_bytes, tn_default_font_size);
    TnRect made, own;
    uint32_t length = 0;
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    tn_add_component(ui, label, TN_COMPONENT_CONTENT_SIZE_FITTER);
    tn_set_number(ui, label, TN_CONTENT_SIZE_FITTER_HORIZONTAL_FIT, TN_FIT_MODE_PREFERRED_SIZE);
    tn_set_number(ui, label, TN_TEXT_SUPPORT_RICH_TEXT, true);
    tn_set_number(ui, label, TN_TEXT_FONT_SIZE, 32);
    tn_set_string(ui, label, TN_TEXT_TEXT, "<link=here><b>l");
    tn_set_font(ui, label, TN_TEXT_FONT, font);
    tn_screen_rect(ui, label, &made);
    CHECK(tn_set_font_face(ui, font, TN_FONT_STYLE_BOLD, font) == TN_OK);
    tn_screen_rect(ui, label, &own);
    CHECK(own.width == 455.0 / 64 && made.width > own.width);
    const char *link = tn_link_at(ui, label, own.x + 1, own.y + own.height - 9, &length);
    CHECK(link && length == 4 && memcmp(link, "here", 4) == 0);
    for (int count = 1; count < TN_MAX_TYPEFACES; count++) {
        CHECK(tn_add_font_fallback(ui, font, font) == TN_OK);
    }
    CHECK(tn_add_font_fallback(ui, font, font) == TN_ERROR_TOO_MANY_TYPEFACES);
    CHECK(tn_warm_characters(ui, label, "0123") == TN_OK);
    tn_release(font);
}

int main(void) {
    TnUI *ui = tn_create(&(TnDesc){.display = {200, 200}});
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas");
    TnNodeId first = tn_create_node(ui, root, "First"), second = tn_create_node(ui, root, "Second");
    test_meshes(ui, second);
    test_group_and_filter(ui, root, second);
    test_font_family(ui, first);
    tn_destroy(ui);
    return 0;
}
