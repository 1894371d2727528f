// What web/editing and a live inputField need. Indices count code points.
#include "bridge/bridge.h"
#include "fields/field_editing.h"
#include "fields/field_rules.h"
#include "fields/input_field.h"
#include "graphics/text_window.h"
#include "layout/query.h"

#include <stdlib.h>
#include <string.h>

TN_IMPORT(editingChanged) void host_editing_changed(void);

// What a frame has changed waits until the host asks for the news.
static void refresh_editor(void) {
    if (!tn_bridge.ui->is_in_frame) {
        tn_editing_of(&tn_bridge.ui->controls)->editor_is_stale = false;
        host_editing_changed();
    }
}

TN_EXPORT(watchEditing) void tn_bridge_watch_editing(void) {
    tn_editing_of(&tn_bridge.ui->controls)->refresh_editor = refresh_editor;
}

TN_EXPORT(editedField) TnNode *tn_bridge_edited_field(void) {
    return tn_part(&tn_bridge.ui->controls, tn_editing_of(&tn_bridge.ui->controls)->edited);
}

TN_EXPORT(activateField) void tn_bridge_activate_field(const TnNode *node, bool activates) {
    (activates ? tn_field_activate : tn_field_deactivate)(&tn_bridge.ui->controls, tn_id_of(node));
}

// Gives the value that is being edited, and leaves the selection and the rules in `numbers`.
TN_EXPORT(readField) const TnString *tn_bridge_read_field(const TnNode *node) {
    const TnInputField *field = tn_field_of(node);
    TnFieldRules rules = tn_field_rules(field);
    const double values[] = {field->anchor, field->caret, rules.line_type, rules.input_type,
                             rules.keyboard};
    memcpy(tn_bridge.numbers, values, sizeof values);
    return tn_field_value(field);
}

TN_EXPORT(selectInField)
void tn_bridge_select_in_field(TnNode *node, uint32_t anchor, uint32_t caret) {
    tn_field_select(node, anchor, caret);
}

TN_EXPORT(takeValue)
void tn_bridge_take_value(TnNode *node, char *bytes, uint32_t length, uint32_t from, uint32_t to) {
    tn_field_of(node)->composed[0] = from;
    tn_field_of(node)->composed[1] = to;
    tn_field_take(&tn_bridge.ui->controls, node, (TnString){bytes, length, 0});
}

// Overwrites the bytes with those that may be typed, and gives their length.
TN_EXPORT(acceptTyped)
uint32_t tn_bridge_accept_typed(const TnNode *node, char *bytes, uint32_t length) {
    TnString accepted = {0};
    tn_field_accept(&tn_bridge.ui->controls, tn_field_of(node), (TnString){bytes, length, 0},
                    &accepted);
    if (accepted.length) {
        memcpy(bytes, accepted.bytes, accepted.length);
    }
    free(accepted.bytes);
    return accepted.length;
}

// It works on a copy, since listeners pass their own strings through the same bytes.
TN_EXPORT(type) bool tn_bridge_type(const char *bytes, uint32_t length) {
    TnString typed = {0};
    bool is_used =
        tn_string_assign(&typed, bytes, length) && tn_field_type(&tn_bridge.ui->controls, typed);
    free(typed.bytes);
    return is_used;
}

// Leaves in `numbers` the screen rect of the field's text, and then in pixels the size of its font,
// the height of a line, how far the caret's top is from the text's, and the scroll.
TN_EXPORT(measureField) TnNode *tn_bridge_measure_field(const TnNode *node) {
    TnNode *window = tn_field_window(&tn_bridge.ui->controls, node);
    if (!window || !(window->size[TN_Y] > 0)) {
        return NULL;
    }
    const TnText *text = (const TnText *)window->graphic;
    TnBox caret = tn_window_caret(&tn_bridge.ui->graphics, window);
    TnRect rect = tn_node_screen_rect(window);
    const double scale = rect.height / window->size[TN_Y], *scroll = tn_field_of(node)->scroll;
    const double values[] = {rect.x,
                             rect.y,
                             rect.width,
                             rect.height,
                             text->font_size * scale,
                             (caret.y1 - caret.y0) * scale,
                             (tn_node_rect(window).y1 - caret.y1) * scale,
                             scroll[TN_X] * scale,
                             -scroll[TN_Y] * scale};
    memcpy(tn_bridge.numbers, values, sizeof values);
    return window;
}
