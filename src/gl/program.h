// Drivers take tens of milliseconds to link a program, so no frame of play may wait for one. The
// plain look and each material have a general program, with every feature, which is linked ahead.
// It draws while a faster one, with just the features in use, is linked in the background.
#pragma once

#include "gl/backend.h"

// Adds what the draw list and the target have come to need.
void tn_gl_note_features(TnGl *gl);

// Starts to link each general program that is missing, and waits for none.
void tn_gl_link_ahead(TnGl *gl);

// Binds the material's program and values. NULL, or a material that does not compile, gives the
// plain program; the error comes only as it first fails. If that fails too, none is current.
TnError tn_gl_use_program(TnGl *gl, TnMaterial *material, const TnSurface *surface);

bool tn_gl_use_blur(TnGl *gl);

// Tells the bound program what the surface and a host's texture add to a batch.
void tn_gl_describe_batch(const TnGl *gl, const TnBatch *batch, const TnSurface *surface);

void tn_gl_release_programs(TnGl *gl, bool context_is_lost);
