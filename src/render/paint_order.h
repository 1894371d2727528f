// Lists the visible graphics and stencil masks in painting order.
#pragma once

#include "render/render.h"

// Finds the canvases that sort on their own.
void tn_collect_canvases(TnRender *render, TnScene *scene);

// By mode, layer, order, distance and hierarchy. True if that moved any.
bool tn_sort_canvases(TnRender *render);

void tn_collect_entries(TnRender *render);
