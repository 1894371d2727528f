// Text and layers are sharp only on whole pixels, but would then creep along in visible steps. So
// while one moves slowly it is drawn between pixels, and it is snapped again once it rests.
#pragma once

#include "base/glide_state.h"
#include "render/render.h"

// Notes where the node's origin is in this frame. Gives whether it glides.
bool tn_glide(TnRender *render, const TnNode *node, TnGlide *motion, double x, double y);

// Has whatever glided in the last frame visited in this one, in case it has come to rest.
void tn_glide_begin_frame(TnRender *render);
