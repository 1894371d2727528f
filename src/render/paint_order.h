#pragma once

#include "render/render.h"

// Lists what is visible: canvases by sorting layer, sorting order and hierarchy, and each one's
// graphics depth first.
void tn_collect_entries(TnRender *render, TnScene *scene);
