#include "fields/field_display.h"

#include "fields/field_editing.h"
#include "fields/field_rules.h"
#include "graphics/text_window.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#include <stdlib.h>

// After this long with no typing the caret stands still, so that frames can stop.
#define BLINK_SECONDS 10

static void redraw(TnControls *controls, const TnInputField *field) {
    if (tn_part(controls, field->shown_in)) {
        tn_mark(tn_part(controls, field->shown_in), TN_DIRTY_MESH);
    }
}

bool tn_field_blink(TnControls *controls, TnNode *node, double dt) {
    TnInputField *field = tn_field_of(node);
    field->blink_time += dt;
    bool blinks = field->is_editing && field->caret_blink_rate > 0 &&
                  field->anchor == field->caret && field->blink_time < BLINK_SECONDS;
    bool hides = blinks && (int)(field->blink_time * field->caret_blink_rate * 2) % 2;
    if (hides != field->hides_caret) {
        field->hides_caret = hides;
        redraw(controls, field);
    }
    return blinks;
}

static void destroy_window(TnAsset *window) {
    free(window);
}

// NULL takes the node's window away.
static void set_window(TnControls *controls, TnNode *node, TnInputField *field) {
    TnTextWindow *window = field && tn_extras_of(node) ? malloc(sizeof(TnTextWindow)) : NULL;
    if (window) {
        *window = (TnTextWindow){{1, destroy_window}, field};
    } else if (field) {
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    tn_asset_release(node->extras->attachments[TN_ATTACHMENT_EDITING]);
    node->extras->attachments[TN_ATTACHMENT_EDITING] = window;
    tn_mark(node, TN_DIRTY_MESH | TN_DIRTY_BOUNDS | TN_DIRTY_MEASURE);
}

static bool shows_field(const TnNode *node, const TnInputField *field) {
    const TnTextWindow *window = tn_attachment(node, TN_ATTACHMENT_EDITING);
    return window && window->field == field;
}

void tn_field_lend_text(TnControls *controls, TnInputField *field, TnNodeId id) {
    TnNode *old = tn_part(controls, field->shown_in), *now = tn_part(controls, id);
    if (old && old != now && shows_field(old, field)) {
        set_window(controls, old, NULL);
    }
    if (now && !shows_field(now, field)) {
        set_window(controls, now, field);
    }
    field->shown_in = id;
}

static void write_mask(const TnInputField *field, uint32_t count, TnString *mask) {
    const TnString *star =
        field->asterisk_char.length ? &field->asterisk_char : &(TnString){"*", 1, 0};
    for (uint32_t length = tn_offset_of_index(star, 1); count > 0; count--) {
        tn_string_append(mask, star->bytes, length);
    }
}

static void show_value(TnControls *controls, TnInputField *field, uint32_t count) {
    TnFieldRules rules = tn_field_rules(field);
    TnNode *window = tn_part(controls, field->text_component);
    tn_field_lend_text(controls, field, field->text_component);
    if (!window) {
        return;
    }
    TnString mask = {0};
    const TnString *shown = tn_field_value(field);
    if (rules.input_type == TN_INPUT_TYPE_PASSWORD) {
        write_mask(field, count, &mask);
        shown = &mask;
    }
    tn_property_set_string(window, TN_TEXT_TEXT, shown->bytes, shown->length);
    if (window->extras) {
        window->extras->holds_mask = shown == &mask;
    }
    free(mask.bytes);
    tn_put_number(window, TN_TEXT_HORIZONTAL_OVERFLOW,
                  rules.line_type ? TN_HORIZONTAL_WRAP_MODE_WRAP
                                  : TN_HORIZONTAL_WRAP_MODE_OVERFLOW);
    tn_put_number(window, TN_TEXT_VERTICAL_OVERFLOW, TN_VERTICAL_WRAP_MODE_OVERFLOW);
    redraw(controls, field);
}

// `enabled` is the last property of every component.
static TnPropertyKey enabled_key(TnComponentType type) {
    return tn_component_table[type].first_property + tn_component_table[type].property_count - 1;
}

// As in uGUI, by enabling its graphic.
static void show_placeholder(TnNode *node, bool shows) {
    TN_FOR_COMPONENTS (component, node) {
        if (tn_family(component) == TN_FAMILY_GRAPHIC) {
            tn_put_number(node, enabled_key(component->type), shows);
        }
    }
}

void tn_field_show(TnControls *controls, TnInputField *field, uint32_t count) {
    show_value(controls, field, count);
    if (tn_part(controls, field->placeholder)) {
        show_placeholder(tn_part(controls, field->placeholder), count == 0);
    }
}

uint32_t tn_field_controlled_channels(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    const TnInputField *field = tn_field_of(node);
    TnComponentType type = tn_key_info(key)->component;
    if (tn_component_table[type].family == TN_FAMILY_GRAPHIC && key == enabled_key(type)) {
        return tn_same_node(field->placeholder, tn_id_of(part)) ? TN_ALL_CHANNELS : 0;
    }
    bool is_shown = key == TN_TEXT_TEXT || key == TN_TEXT_HORIZONTAL_OVERFLOW ||
                    key == TN_TEXT_VERTICAL_OVERFLOW;
    return is_shown && tn_same_node(field->text_component, tn_id_of(part)) ? TN_ALL_CHANNELS : 0;
}
