// Fills the atlas, and the textures of sprites that are outside it.
#pragma once

#include "gl/backend.h"

// False when memory runs out.
bool tn_gl_upload_atlas(TnGl *gl);

bool tn_gl_atlas_is_oversized(const TnGl *gl);

// Those that the planned passes draw from.
void tn_gl_upload_own_textures(TnGl *gl);

// Copies what has been painted to where it is sampled.
void tn_gl_keep_picture(TnGl *gl, const TnScratch *from, TnBox area, TnSprite *sprite);

void tn_gl_delete_orphans(TnGl *gl);

void tn_gl_release_images(TnGl *gl, bool context_is_lost);
