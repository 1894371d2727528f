// Editing an inputField.
#include "api/calls.h"
#include "fields/field_editing.h"
#include "fields/input_field.h"

#include <stdlib.h>
#include <string.h>

// It works on a copy, since a listener may change or reuse the caller's bytes.
TN_BIND(type)
bool tn_type_sized(TnUI *ui, const char *utf8, uint32_t length) {
    if (!tn_is_given(ui, utf8, "the text") || tn_guard(ui, "input")) {
        return false;
    }
    TnString typed = {0};
    tn_open_call(ui);
    bool is_used = tn_string_assign(&typed, utf8, length) && tn_field_type(&ui->controls, typed);
    free(typed.bytes);
    tn_close_call(ui);
    return is_used;
}

bool tn_type(TnUI *ui, const char *utf8) {
    return tn_type_sized(ui, utf8, utf8 ? (uint32_t)strlen(utf8) : 0);
}

TN_BIND(editedField)
TnNodeId tn_edited_field(TnUI *ui) {
    return tn_expose(tn_part(&ui->controls, tn_editing_of(&ui->controls)->edited));
}

static TN_INLINE TnError set_active(TnUI *ui, TnNodeId id, bool activates, const char *subject) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_INPUT_FIELD, subject, &node);
    if (!error) {
        tn_open_call(ui);
        (activates ? tn_field_activate : tn_field_deactivate)(&ui->controls, tn_id_of(node));
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(activateField)
TnError tn_activate_field(TnUI *ui, TnNodeId field) {
    return set_active(ui, field, true, __func__);
}

TN_BIND(deactivateField)
TnError tn_deactivate_field(TnUI *ui, TnNodeId field) {
    return set_active(ui, field, false, __func__);
}

TN_BIND(getSelection)
TnError tn_get_field_selection(TnUI *ui, TnNodeId id, TnTextSelection *selection) {
    TnNode *node;
    TnError error = tn_is_given(ui, selection, "the place for the result")
                        ? tn_read_node(ui, id, TN_COMPONENT_INPUT_FIELD, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (!error) {
        *selection = (TnTextSelection){tn_field_of(node)->anchor, tn_field_of(node)->caret};
    }
    return error;
}

TN_BIND(selectInField)
TnError tn_set_field_selection(TnUI *ui, TnNodeId id, const TnTextSelection *selection) {
    TnNode *node;
    TnError error = tn_is_given(ui, selection, "the selection")
                        ? tn_open_node(ui, id, TN_COMPONENT_INPUT_FIELD, __func__, &node)
                        : TN_ERROR_WRONG_TYPE;
    if (error) {
        return error;
    }
    tn_field_select(node, selection->anchor, selection->caret);
    return tn_finish_edit(ui, TN_OK, node, __func__);
}
