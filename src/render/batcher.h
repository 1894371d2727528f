#pragma once

#include "render/render.h"

// Turns the entries into spans and draw calls. Only a change of stencil state or a second texture
// outside the atlas begins a new call.
void tn_build_batches(TnRender *render);
