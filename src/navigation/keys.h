// Keys and gamepad buttons. Those that no control takes scroll the view that the player is in.
#pragma once

#include "controls/controls.h"

// Sends move, submit or cancel. Each of these gives whether the UI used the key.
bool tn_press_key(TnControls *controls, TnEventType type, TnDirection direction);
bool tn_scroll_by_line(TnControls *controls, TnDirection direction);
bool tn_scroll_by_key(TnControls *controls, TnScrollKey key);

// A node that would act on a key, or NULL. While there is none, the UI leaves the focus alone.
TnNode *tn_key_taker(TnControls *controls);
