#pragma once

#include "controls/controls.h"

void tn_scrollbar_place_handle(TnControls *controls, TnScrollbar *bar);
