// Issues a pass's draw calls, with their masks.
#pragma once

#include "gl/backend.h"

// The surface must be aimed at. Gives the first failure of a program.
TnError tn_gl_draw_batches(TnGl *gl, const TnPass *pass, const TnSurface *surface);
