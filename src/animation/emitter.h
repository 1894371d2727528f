// The births and deaths of particles. src/graphics/particles.c draws them.
#pragma once

#include "animation/animation.h"

// Does nothing unless the node is active and has enabled particles.
TnError tn_emitter_burst(TnControls *controls, TnNode *node, uint32_t count);
void tn_emitter_clear(TnNode *node);
uint32_t tn_emitter_count(const TnNode *node);
