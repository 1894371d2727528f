// The wording of the C interface's errors.
#pragma once

#include "ui.h"

// Records "path: subject message" and gives the error back. `node` may be NULL. TN_OK records
// nothing.
TnError tn_report(TnUI *ui, TnError error, const TnNode *node, const char *subject);

// NULL, with the error recorded, if the node has been destroyed.
TnNode *tn_resolve(TnUI *ui, TnNodeId id, const char *subject);
