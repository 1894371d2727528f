#include "api/calls.h"

#include "assets/font.h"
#include "assets/sprite.h"
#include "scene/path.h"

#include <string.h>

void tn_say(TnUI *ui, const char *text) {
    tn_string_append(&ui->message, text, (uint32_t)strlen(text));
}

TnError tn_report(TnUI *ui, TnError error, const TnNode *node, const char *subject) {
    if (error) {
        ui->message.length = 0;
        if (node) {
            tn_path_append(&ui->message, node, true);
            tn_say(ui, ": ");
        }
        tn_say(ui, subject);
        tn_say(ui, " ");
        tn_say(ui, tn_error_messages[error]);
    }
    return error;
}

static bool holds(TnUI *ui, bool condition, const char *subject, const char *complaint) {
    if (!condition) {
        ui->message.length = 0;
        tn_say(ui, subject);
        tn_say(ui, complaint);
    }
    return condition;
}

bool tn_is_given(TnUI *ui, const void *pointer, const char *subject) {
    return holds(ui, pointer != NULL, subject, " is NULL");
}

bool tn_is_own(TnUI *ui, bool is_own, const char *subject) {
    return holds(ui, is_own, subject, " belongs to another UI");
}

bool tn_is_own_sprite(TnUI *ui, const TnSprite *sprite) {
    return tn_is_own(ui, !sprite || sprite->desc.texture->assets == &ui->assets, "the sprite");
}

bool tn_is_own_font(TnUI *ui, const TnFont *font) {
    return tn_is_own(ui, !font || font->assets == &ui->assets, "the font");
}

bool tn_is_below(TnUI *ui, uint32_t value, uint32_t count, const char *subject) {
    return !tn_report(ui, value < count ? TN_OK : TN_ERROR_OUT_OF_RANGE, NULL, subject);
}

void tn_open_call(TnUI *ui) {
    ui->open_calls++;
}

void tn_leave_call(TnUI *ui) {
    if (--ui->open_calls == 0 && ui->is_doomed) {
        tn_destroy(ui);
    }
}

void tn_close_call(TnUI *ui) {
    tn_controls_reconcile(&ui->controls);
    tn_leave_call(ui);
}

TnError tn_end_edit(TnUI *ui, TnError error, const TnNode *node, const char *subject) {
    tn_report(ui, error, node, subject);
    tn_open_call(ui);
    tn_close_call(ui);
    return error;
}

TnNode *tn_resolve(TnUI *ui, TnNodeId id, const char *subject) {
    TnNode *node = tn_scene_node(&ui->scene, id);
    tn_report(ui, node ? TN_OK : TN_ERROR_DESTROYED, NULL, subject);
    return node;
}

const char *tn_error_message(const TnUI *ui) {
    if (!ui) {
        return "tn_create failed: memory ran out, or the display is not valid";
    }
    return ui->message.length ? ui->message.bytes : "";
}
