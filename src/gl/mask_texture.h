// Masks in a shared context. The host may have no stencil buffer, or be using it, and its depth
// cannot be attached to a framebuffer of ours. So a texture counts the masks over each pixel, and
// the shader tests that count as it draws into the host's own target.
#pragma once

#include "gl/backend.h"

// Makes it, at the display's size, and binds it for sampling.
void tn_gl_bind_mask_texture(TnGl *gl);

// Draws a batch that pushes or pops, and goes back to the target.
void tn_gl_count_masks(TnGl *gl, const TnBatch *batch, uint32_t first_quad);
