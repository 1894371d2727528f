#pragma once

#include "scene/scene.h"
#include "tenter.h"

// Gives each root whose scaler or display has changed its scale factor and pixels per unit.
void tn_scaler_update(TnScene *scene, const TnDisplay *display);

void tn_scaler_display_changed(TnScene *scene, bool insets_changed);
