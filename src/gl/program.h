// One program for plain graphics and one for each material, each with just the features in use.
#pragma once

#include "gl/backend.h"

// Compiles the plain program again if the draw list has come to need more of it.
TnError tn_gl_update_program(TnGl *gl);

// Binds the material's program and values. NULL, or a material that does not compile, gives the
// plain program; the error comes only as it first fails.
TnError tn_gl_use_program(TnGl *gl, TnMaterial *material);

// Tells the bound program what a shared context adds to a batch.
void tn_gl_describe_batch(const TnGl *gl, const TnBatch *batch);

void tn_gl_release_programs(TnGl *gl, bool context_is_lost);
