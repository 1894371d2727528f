// The C interface: typing into an inputField.
#include "api/calls.h"
#include "fields/field_editing.h"

#include <string.h>

bool tn_type(TnUI *ui, const char *utf8) {
    if (!tn_is_given(ui, utf8, "the text")) {
        return false;
    }
    tn_open_call(ui);
    bool is_used =
        tn_field_type(&ui->controls, (TnString){(char *)utf8, (uint32_t)strlen(utf8), 0});
    tn_close_call(ui);
    return is_used;
}
