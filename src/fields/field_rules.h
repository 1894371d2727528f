// What an inputField's properties come to, and which characters they let in.
#pragma once

#include "controls/controls.h"

typedef struct TnFieldRules {
    TnLineType line_type;
    TnInputType input_type;
    TnCharacterValidation validation;
    TnKeyboardType keyboard;
} TnFieldRules;

TnFieldRules tn_field_rules(const TnInputField *field);

// Appends as much of `typed` as may stand in place of the bytes from `from` to `to` of `around`.
void tn_field_filter(const TnControls *controls, const TnInputField *field, const TnString *around,
                     uint32_t from, uint32_t to, TnString typed, TnString *accepted);
