// The clip that a node's rectMask2D and mask put on its descendants.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// Narrows `inherited` for the node's children. The node's own graphic must be up to date. Its rows
// are written only if `has_changed`.
void tn_clip_update(TnRender *render, TnNode *node, const TnAffine *world, TnInherited *inherited,
                    bool has_changed);

void tn_clip_release(TnRender *render, TnNode *node);

// What a group's row does to its pixels.
TnAffine tn_change_of(const TnDrawList *list, uint32_t group_row);

// In the pixels of its space or target. Row 0 holds everything.
TnBox tn_clip_box(const TnDrawList *list, uint32_t row);
