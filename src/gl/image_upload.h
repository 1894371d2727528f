// Fills the atlas, and the textures of sprites that are outside it.
#pragma once

#include "gl/backend.h"

// False when memory runs out.
bool tn_gl_upload_images(TnGl *gl);

bool tn_gl_shows_stale_image(const TnDrawList *list);

void tn_gl_delete_orphans(TnGl *gl);

void tn_gl_release_images(TnGl *gl, bool context_is_lost);
