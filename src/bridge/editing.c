// Keeps the browser's own editor, in web/editing, in step with an inputField. Indices count code
// points.
#include "bridge/bridge.h"
#include "fields/field_editing.h"
#include "fields/field_rules.h"
#include "graphics/text_window.h"
#include "layout/query.h"

#include <stdlib.h>
#include <string.h>

TN_SHARE(TnTextSelection);
TN_SHARE(TnFieldRules);

TN_IMPORT(editingChanged) void host_editing_changed(void);

// What a frame has changed waits until the host asks for the news.
static void refresh_editor(void) {
    if (!tn_bridge.ui->controls.is_in_frame) {
        tn_editing_of(&tn_bridge.ui->controls)->editor_is_stale = false;
        host_editing_changed();
    }
}

TN_EXPORT(watchEditing) void tn_bridge_watch_editing(void) {
    tn_editing_of(&tn_bridge.ui->controls)->refresh_editor = refresh_editor;
}

// Gives the value that is being edited, and leaves its TnFieldRules in the scratch.
TN_EXPORT(readField) const TnString *tn_bridge_read_field(const TnNode *node) {
    *(TnFieldRules *)tn_bridge.scratch = tn_field_rules(tn_field_of(node));
    return tn_field_value(tn_field_of(node));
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

// In device pixels.
typedef struct TnFieldMetrics {
    TnRect rect; // of its text
    double font_size, line_height;
    double caret_top; // from the text's
    double scroll_left, scroll_top;
} TnFieldMetrics;

TN_SHARE(TnFieldMetrics);

// Gives the node of the field's text, and leaves its TnFieldMetrics in the scratch.
TN_EXPORT(measureField) TnNode *tn_bridge_measure_field(const TnNode *node) {
    TnNode *window = tn_field_window(&tn_bridge.ui->controls, node);
    const TnInputField *field = tn_field_of(node);
    if (!field || !window || !(window->size[TN_Y] > 0)) {
        return NULL;
    }
    const TnText *text = (const TnText *)window->graphic;
    TnBox caret = tn_window_caret(&tn_bridge.ui->graphics, window);
    TnRect rect = tn_node_screen_rect(window);
    const double scale = rect.height / window->size[TN_Y], *scroll = field->scroll;
    *(TnFieldMetrics *)tn_bridge.scratch =
        (TnFieldMetrics){rect,
                         text->font_size * scale,
                         (caret[TN_TOP] - caret[TN_BOTTOM]) * scale,
                         (tn_node_rect(window)[TN_TOP] - caret[TN_TOP]) * scale,
                         scroll[TN_X] * scale,
                         -scroll[TN_Y] * scale};
    return window;
}
