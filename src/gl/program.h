#pragma once

#include "gl/backend.h"

// Binds the one program, compiling it again if the draw list has come to need more of it.
TnError tn_gl_use_program(TnGl *gl);
