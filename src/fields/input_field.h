#pragma once

#include "controls/controls.h"

// Selects the field and starts to edit it, with all of its text selected. Called from a submit
// listener, it keeps the editing from ending. Both may run the user's code.
void tn_field_activate(TnControls *controls, TnNodeId id);

// Sends endEdit, if the field was being edited. It stays selected.
void tn_field_deactivate(TnControls *controls, TnNodeId id);
