// Where the ray through a point of the display meets a node that lies in 3D.
#pragma once

#include "layout/view.h"

// Gives the point in the node's space. False, with NaNs, if the ray misses or meets an ignored
// back.
bool tn_hit_plane(const TnView *view, const TnNode *node, const double point[2], double local[2]);

// A quick test of a root in the world. There may be a thousand, and the ray misses nearly all.
bool tn_misses_root(const TnView *view, const TnNode *root, const double point[2]);
