// Lists the visible graphics, layers and stencil masks in painting order.
#pragma once

#include "render/offscreen.h"

// Finds the canvases that sort on their own, and sorts them by mode, layer, order, distance and
// hierarchy, if any of that has changed.
void tn_update_canvases(TnRender *render);

// Into `entries`.
void tn_collect_display(TnRender *render);

// These two list into `pass_entries`. The first leaves out most of what misses the region.
void tn_collect_region(TnRender *render, TnBox region);
void tn_collect_layer(TnRender *render, const TnOffscreen *layer);
