// Instances and clips are 2D. A root in camera or world mode, and a node that leaves its parent's
// plane, starts a space: pixels of its own, and a row of the clip table that takes them into 3D.
// So moving one rewrites that row, and moving the camera rewrites none.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// Gives the draw list the camera. True if it has changed.
bool tn_space_follow_camera(TnRender *render);

// Notes an active root's distance from the camera. False if it is wholly out of view.
bool tn_space_sight(TnRender *render, TnNode *root);

// For a root, or a node with a transform3D. If it starts a space, this turns `world` and
// `inherited` into those of that space. Gives whether that calls for its subtree to be placed
// again.
bool tn_space_enter(TnRender *render, TnNode *node, TnAffine parent, TnAffine *world,
                    TnInherited *inherited);

void tn_space_release(TnRender *render, TnNode *node);

// From a box in a space's pixels to one that holds it on the display.
TnBox tn_space_project(const TnRender *render, uint32_t row, TnBox box);
