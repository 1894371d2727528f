// The clip that a node's rectMask2D and stencil mask put on its descendants.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// Narrows `inherited` for the node's children. The node's own graphic must be up to date. The row
// is written only if `has_changed`.
void tn_clip_update(TnRender *render, TnNode *node, const TnAffine *world, TnInherited *inherited,
                    bool has_changed);

void tn_clip_release(TnRender *render, TnNode *node);
