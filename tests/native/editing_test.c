// Seeded random editing of input fields, for the sanitizers to watch. A value must keep its rules,
// and a password must stay out of its text and out of what screen readers are told.
#include "accessibility/semantics.h"
#include "check.h"
#include "fields/field_editing.h"
#include "ui.h"

#include <string.h>

enum {
    SEEDS = 100,
    CALLS = 400,
    LIMIT = 12
};

static uint32_t below(uint64_t *state, uint32_t limit) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 33) % limit;
}

static TnNodeId add_field(TnUI *ui, TnNodeId root, uint64_t *state) {
    TnNodeId field = tn_create_node(ui, root, "Field"), text = tn_create_node(ui, field, "Text");
    tn_add_component(ui, field, TN_COMPONENT_INPUT_FIELD);
    tn_add_component(ui, text, TN_COMPONENT_TEXT);
    tn_set_reference(ui, field, TN_INPUT_FIELD_TEXT_COMPONENT, text);
    tn_set_number(ui, field, TN_INPUT_FIELD_CONTENT_TYPE, below(state, TN_CONTENT_TYPE_CUSTOM));
    tn_set_number(ui, field, TN_INPUT_FIELD_LINE_TYPE, below(state, 3));
    tn_set_number(ui, field, TN_INPUT_FIELD_CHARACTER_LIMIT, LIMIT);
    return field;
}

// As a browser's editor would, with a selection and a composition that may be out of range.
static void take_value(TnUI *ui, TnNode *node, const char *value, uint64_t *state) {
    tn_field_select(node, below(state, 9), below(state, 9));
    tn_field_of(node)->composed[0] = below(state, 4);
    tn_field_of(node)->composed[1] = below(state, 4);
    tn_field_take(&ui->controls, node, (TnString){(char *)value, (uint32_t)strlen(value), 0});
    tn_controls_reconcile(&ui->controls);
}

static void make_a_call(TnUI *ui, TnNodeId field, uint64_t *state) {
    static const char *const texts[] = {"",
                                        "7",
                                        "\b\b",
                                        "a 7.-@'\n",
                                        "\xC3\xA9\xF0\x9F\x98\x80",
                                        "\xF0\x9F\xFF\xE4\xB8",
                                        "77777777777777777777"};
    const char *text = texts[below(state, sizeof texts / sizeof *texts)];
    TnPointerInput at = {150.0 + below(state, 100), 100.0 + below(state, 100), .id = -1};
    switch (below(state, 12)) {
    case 0:
        tn_set_string(ui, field, TN_INPUT_FIELD_TEXT, text);
        break;
    case 1:
        tn_navigate(ui, below(state, 4));
        break;
    case 2:
        (below(state, 3) ? tn_submit : tn_cancel)(ui);
        break;
    case 3:
    case 4:
        tn_pointer(ui, below(state, 3), &at);
        break;
    case 5:
        take_value(ui, tn_scene_node(&ui->scene, field), text, state);
        break;
    case 6:
        tn_wheel(ui, 0, below(state, 5) - 2.0, &at);
        break;
    case 7:
        tn_set_number(ui, tn_first_child(ui, field), TN_TEXT_ENABLED, below(state, 4) > 0);
        break;
    default:
        tn_type(ui, text);
    }
}

static void check_field(TnUI *ui, TnNodeId id, TnSemantics *semantics) {
    const TnInputField *field = tn_field_of(tn_scene_node(&ui->scene, id));
    CHECK(tn_utf8_count(field->text.bytes, field->text.length) <= LIMIT);
    tn_describe_scene(&ui->controls, false, semantics);
    if (field->content_type == TN_CONTENT_TYPE_PASSWORD) {
        CHECK(!strchr(tn_get_string(ui, tn_first_child(ui, id), TN_TEXT_TEXT), '7'));
        CHECK(!memchr(semantics->words.bytes, '7', semantics->words.length));
    }
}

int main(void) {
    TnSemantics semantics = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint64_t state = seed;
        TnUI *ui = tn_create(&(TnDesc){.display = {.width = 400, .height = 300}});
        TnNodeId field = add_field(ui, tn_create_node(ui, TN_NO_NODE, "Canvas"), &state);
        tn_select(ui, field);
        CHECK(tn_type(ui, "1"));
        for (int call = 0; call < CALLS; call++) {
            make_a_call(ui, field, &state);
            CHECK(tn_frame(ui, 0.1) == TN_OK);
            check_field(ui, field, &semantics);
        }
        tn_destroy(ui);
    }
    free(semantics.all.items);
    free(semantics.words.bytes);
    return 0;
}
