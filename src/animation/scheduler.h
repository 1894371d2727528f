// Gives each timeline its turn in a frame, and retires those that end.
#pragma once

#include "animation/animation.h"

void tn_timelines_advance(TnAnimation *animation, double dt);
