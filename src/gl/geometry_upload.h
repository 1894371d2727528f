#pragma once

#include "gl/backend.h"

// Uploads what changed in the tables and the spans. False when memory runs out.
bool tn_gl_upload_geometry(TnGl *gl);
