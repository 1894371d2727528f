// Puts the shaders' source together, and links it without waiting.
#pragma once

#include "gl/backend.h"

void tn_link_start(TnProgram *program, uint32_t features, const TnMaterial *material);
void tn_link_start_blur(TnProgram *program);

// Only where the context links in parallel.
bool tn_link_is_done(const TnProgram *program);

// Waits if it has to. The program is then in use and ready or, with the driver's words in the log,
// deleted.
bool tn_link_finish(TnProgram *program, char log[TN_LOG_SIZE]);

// Where the program keeps the material's values.
void tn_locate_uniforms(const TnProgram *program, TnMaterial *material);

// For a link whose result is not wanted.
void tn_link_wait(const TnProgram *program);
void tn_delete_program(TnProgram *program);
