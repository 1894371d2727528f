#include "api/calls.h"

#include "scene/path.h"

#include <string.h>

static void append(TnUI *ui, const char *text) {
    tn_string_append(&ui->message, text, (uint32_t)strlen(text));
}

TnError tn_report(TnUI *ui, TnError error, const TnNode *node, const char *subject) {
    if (error) {
        ui->message.length = 0;
        if (node) {
            tn_path_append(&ui->message, node, true);
            append(ui, ": ");
        }
        append(ui, subject);
        append(ui, " ");
        append(ui, tn_error_messages[error]);
    }
    return error;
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
    return ui->message.length ? ui->message.bytes : "";
}
