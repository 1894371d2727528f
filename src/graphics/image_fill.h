#pragma once

#include "graphics/mesh.h"
#include "scene/table.h"

// Adds the part of `whole` that a filled image shows.
void tn_image_fill(const TnImage *image, const TnQuad *whole, TnMesh *mesh);
