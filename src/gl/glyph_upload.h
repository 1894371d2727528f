// Draws new glyphs into the atlas.
#pragma once

#include "gl/backend.h"

// False when memory runs out.
bool tn_gl_upload_glyphs(TnGl *gl);
