// Shows a series of sprites in a node's image. They are the keys of one curve.
#pragma once

#include "animation/hold.h"

// The index of the sprite that it shows.
uint32_t tn_flipbook_frame(const TnFlipbook *flipbook);
void tn_flipbook_jump(TnControls *controls, TnNode *node, uint32_t frame);
