// A visible graphic's mesh, in its range of the quad table.
#pragma once

#include "render/render.h"

// Cells of the instance table, none of which has a renderer yet. 0 when memory runs out.
uint32_t tn_allocate_instance(TnRender *render, uint32_t cells);

// For the density that `render->mesh` has been given. False, with the failure noted, if it cannot
// be built or stored.
bool tn_mesh_rebuild(TnRender *render, TnRenderer *renderer, const TnSight *sight);

// Brings it to the node's new size in place. False if it has to be rebuilt for that.
bool tn_mesh_stretch(TnRender *render, TnRenderer *renderer);

// In the node's space.
TnBox tn_mesh_bounds(const TnRender *render, TnRenderer *renderer);

void tn_mesh_release(TnRender *render, const TnRenderer *renderer);
