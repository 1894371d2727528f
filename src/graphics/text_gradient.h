// A textStyle's colorGradient: a colour for each corner of each character.
#pragma once

#include "graphics/graphic.h"

bool tn_has_color_gradient(const TnStyling *styling);

// Colours the mesh's quads from the first index up to the second. `stream` is scratch.
void tn_apply_color_gradient(TnVertexStream *stream, const TnStyling *styling, TnMesh *mesh,
                             const uint32_t quads[2]);
