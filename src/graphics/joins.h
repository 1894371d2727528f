#pragma once

#include "graphics/mesh.h"

// Tags each edge that two free quads of the mesh share, so that only its outline is smoothed.
void tn_mesh_find_joins(TnMesh *mesh);
