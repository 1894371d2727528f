#pragma once

#include "controls/controls.h"

// For TnReactor.open_scope.
TnNode *tn_open_scope(void *controls);
