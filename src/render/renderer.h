// A visible graphic's instance, and when its mesh is rebuilt.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// Rebuilds the mesh if it is stale, and writes the instance if it `repaints`. A graphic that
// cannot be seen, because it is transparent or fails to build, is released instead.
void tn_renderer_update(TnRender *render, TnNode *node, const TnAffine *world,
                        const TnInherited *inherited, bool repaints);

void tn_renderer_release(TnRender *render, TnNode *node);

// The steps of those two, which a layer takes too. Creating gives 0 when memory runs out.
uint32_t tn_material_of(TnRender *render, const TnNode *node);
uint32_t tn_renderer_create(TnRender *render, TnNode *node, uint32_t material,
                            const TnInherited *inherited);
TnInstance tn_instance_of(TnRender *render, const TnAffine *world, const TnInherited *inherited,
                          uint32_t tint);
// With `blends`, the node's blend mode applies.
void tn_renderer_place(TnRender *render, uint32_t row, TnInstance instance, bool blends,
                       bool has_new_mesh);
void tn_release_instance(TnRender *render, uint32_t row);

// From an instance's units to the pixels of its space or target.
TnAffine tn_instance_map(const TnDrawList *list, uint32_t row);

// Contains every pixel of its target that a box in an instance's units can touch.
TnBox tn_instance_pixels(const TnRender *render, uint32_t row, TnBox box, bool has_fringe);

// The same for a graphic. Row 0 gives an empty box.
TnBox tn_renderer_pixels(TnRender *render, uint32_t row);

// Has every visible text meshed again.
void tn_renderers_forget_glyphs(TnRender *render);

// Meshes again each long text that has been moved so far that it would show lines that it lacks.
void tn_renderers_follow_view(TnRender *render);
