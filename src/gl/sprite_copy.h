// Copies sprites from their textures to where they are sampled. The GPU does the cutting, so an
// image is never read back or decoded twice.
#pragma once

#include "gl/backend.h"

// Start with all zeros but `gl`.
typedef struct TnSpriteCopier {
    TnGl *gl;
    const TnTexture *loaded; // the one in `source`
    GLuint source;
    GLint level;    // of it, that is read
    uint64_t pages; // a bit for each that has new sprites
    TnBox changed[TN_MOST_PAGES];
    GLuint framebuffers[2]; // to read from and to draw to
} TnSpriteCopier;

void tn_copy_sprite(TnSpriteCopier *copier, TnSprite *sprite);

void tn_finish_copying(TnSpriteCopier *copier);
