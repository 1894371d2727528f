#pragma once

#include "scene/scene.h"

// Appends a copy of a subtree to a parent outside it. References that lead within the subtree lead
// within the copy. On failure there may be a partial copy, for the caller to destroy.
TnError tn_scene_clone(TnScene *scene, const TnNode *source, TnNode *parent, TnNode **copy);

// The node of the copy that stands where `inside` does in the source.
TnNode *tn_counterpart(const TnNode *source, TnNode *copy, const TnNode *inside);
