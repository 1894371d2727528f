#include "api/calls.h"

#include "scene/path.h"

#include <string.h>

void tn_say(TnUI *ui, const char *text) {
    tn_string_append(&ui->message, text, (uint32_t)strlen(text));
}

void tn_word_error(TnUI *ui, TnError error, const TnNode *node, const char *subject,
                   const char *complaint) {
    ui->error = error;
    ui->message.length = 0;
    if (node) {
        tn_path_append(&ui->message, node, true);
        tn_say(ui, ": ");
    }
    tn_say(ui, subject);
    tn_say(ui, " ");
    tn_say(ui, complaint);
}

TnError tn_refuse_in_custom(TnUI *ui) {
    return tn_is_in_custom(ui) ? (ui->error = TN_ERROR_IN_CUSTOM) : TN_OK;
}

const char *tn_error_message(const TnUI *ui) {
    if (!ui) {
        return "tn_create failed: memory ran out, or the display is not valid";
    }
    return ui->message.length ? ui->message.bytes : "";
}

TnError tn_last_error(const TnUI *ui) {
    return ui->error;
}
