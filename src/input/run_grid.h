// The spatial index of hit tests: a small grid over each long run, remade only when that run has
// changed and is next searched.
#pragma once

#include "scene/node.h"

// Gives a bit for each slot whose bounds may hold the point. False for a run that has no grid.
bool tn_run_candidates(TnRun *run, const double point[2], uint64_t *slots);
