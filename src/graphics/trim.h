// A trimmed sprite is drawn without its clear margins, which then take no room and no fill.
#pragma once

#include "graphics/mesh.h"

// False if the sprite has no margins to leave out, or no room in the atlas. Otherwise the mesh's
// quads are to be made with `map`, and then cut.
bool tn_begin_trimmed(TnSprite *sprite, TnSpriteMap *map);

// The mesh must be of plain quads.
void tn_cut_margins(TnMesh *mesh, TnSprite *sprite);
