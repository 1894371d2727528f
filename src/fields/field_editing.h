// Changes to an inputField's text and selection. Indices count code points. Each change queues the
// node, and listeners hear of it when that is reconciled.
#pragma once

#include "controls/module.h"

// The module's state.
typedef struct TnEditing {
    TnNodeId edited;              // the inputField that takes what is typed
    bool editor_is_stale;         // which that is, or its text or selection, has changed
    void (*refresh_editor)(void); // tells the host's own editor, if it has one
} TnEditing;

static inline TnEditing *tn_editing_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_EDITING);
}

static inline TnInputField *tn_field_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_INPUT_FIELD);
}

// What is being edited: the text, or a composition that has not yet been held to the rules.
static inline const TnString *tn_field_value(const TnInputField *field) {
    return field->draft.length ? &field->draft : &field->text;
}

// The text node that shows the value, with its layout settled, or NULL.
TnNode *tn_field_window(TnControls *controls, const TnNode *node);

void tn_field_select(TnNode *node, uint32_t anchor, uint32_t caret);

// Appends the part of `typed` that may replace the selection.
void tn_field_accept(const TnControls *controls, const TnInputField *field, TnString typed,
                     TnString *accepted);

// Types into the field that is being edited, where "\b" is a backspace. False if there is none.
bool tn_field_type(TnControls *controls, TnString typed);

// Takes the whole value from the host's editor, whose selection and composition are in the field.
void tn_field_take(const TnControls *controls, TnNode *node, TnString value);

void tn_field_move(TnControls *controls, TnNode *node, TnDirection direction);

// By the count of clicks, places the caret or selects a word or everything. A drag counts 0.
void tn_field_point(TnControls *controls, TnNode *node, const TnPointerInput *at, int32_t clicks);
