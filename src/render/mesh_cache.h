// A visible graphic's mesh, in its range of the quad table.
#pragma once

#include "render/render.h"

// Cells of the instance table, none of which has a renderer yet. 0 when memory runs out.
uint32_t tn_allocate_instance(TnRender *render, uint32_t cells);

// For the density that `render->mesh` has been given. False, with the failure noted, if it cannot
// be built or stored.
bool tn_mesh_rebuild(TnRender *render, TnRenderer *renderer, const TnSight *sight);

// Writes a new size or colour into the mesh where it lies. False if it has to be built again.
bool tn_mesh_patch(TnRender *render, TnRenderer *renderer);

void tn_mesh_release(TnRender *render, const TnRenderer *renderer);
