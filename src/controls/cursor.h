#pragma once

#include "controls/controls.h"

// A TnCursorStyle, or -1 while the pointer is not on the UI.
int tn_cursor_for(const TnControls *controls, const TnPointer *pointer);
