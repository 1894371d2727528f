// Draws new glyphs into the atlas.
#pragma once

#include "gl/backend.h"

// From the scratch array to a region of the bound atlas.
void tn_gl_send_texels(TnGl *gl, TnAtlasSpot spot, int width, int height);

// False when memory runs out.
bool tn_gl_upload_glyphs(TnGl *gl);
