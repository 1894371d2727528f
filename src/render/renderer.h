// A visible graphic's placement, and when its mesh is rebuilt.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// Rebuilds the mesh if it is stale, and writes the placement if it `repaints`. A graphic that
// cannot be seen, because it is transparent or fails to build, is released instead.
void tn_renderer_update(TnRender *render, TnNode *node, const TnAffine *world,
                        const TnInherited *inherited, bool repaints);

void tn_renderer_release(TnRender *render, TnNode *node);

// Contains every pixel that the graphic can touch, clipped or not. Row 0 gives an empty box.
TnBox tn_renderer_pixels(TnRender *render, uint32_t row);

// Has every visible text meshed again.
void tn_renderers_forget_glyphs(TnRender *render);

// Meshes again each long text that has been moved so far that it would show lines that it lacks.
void tn_renderers_follow_view(TnRender *render);
