// How a call of the C interface begins and ends.
#pragma once

#include "ui.h"

// Records "path: subject message" and gives the error back. `node` may be NULL. TN_OK records
// nothing.
TnError tn_report(TnUI *ui, TnError error, const TnNode *node, const char *subject);

// Adds to the message.
void tn_say(TnUI *ui, const char *text);

// Checks of arguments. Each records why it gives false. The call then gives TN_ERROR_WRONG_TYPE, or
// after the last TN_ERROR_OUT_OF_RANGE. A NULL sprite or font is any UI's own.
bool tn_is_given(TnUI *ui, const void *pointer, const char *subject);
bool tn_is_own(TnUI *ui, bool is_own, const char *subject);
bool tn_is_own_sprite(TnUI *ui, const TnSprite *sprite);
bool tn_is_own_font(TnUI *ui, const TnFont *font);
bool tn_is_below(TnUI *ui, uint32_t value, uint32_t count, const char *subject);

// These two go round whatever may run the user's code. The second reconciles the controls, and
// destroys the UI if that code asked it to.
void tn_open_call(TnUI *ui);
void tn_close_call(TnUI *ui);

// Closes the call without reconciling the controls.
void tn_leave_call(TnUI *ui);

// Reports a failed edit, or closes one that succeeded.
TnError tn_end_edit(TnUI *ui, TnError error, const TnNode *node, const char *subject);

// NULL, with the error recorded, if the node has been destroyed.
TnNode *tn_resolve(TnUI *ui, TnNodeId id, const char *subject);
