// Works out what one draw has to do: which pictures to paint again, and which parts of the display.
#pragma once

#include "render/render.h"

// Damages the graphics whose video, canvas or material has changed. Gives whether anything has to
// be drawn.
bool tn_render_has_changed(TnRender *render);

// Fills the draw list's passes, and resets the damage. Without `is_preserved`, the target has lost
// its picture, and all of it is painted now and in the next frame.
void tn_render_plan(TnRender *render, bool is_preserved);
