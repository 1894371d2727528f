#pragma once

#include "input/input.h"

// Sends exits and then enters, until the pointer is inside just the handlers above `pointer->hit`.
void tn_update_hover(TnInput *input, TnPointer *pointer);
