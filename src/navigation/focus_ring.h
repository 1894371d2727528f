#pragma once

#include "controls/controls.h"

// Keeps a ring round the selected control while keys or a gamepad are in use. It is a root of its
// own, so that it shows on top whatever the control looks like. Layout must be settled.
void tn_focus_ring_update(TnControls *controls);
