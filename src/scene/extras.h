// The parts of a node that input, controls and tweens add to it.
#pragma once

#include "scene/node.h"

#define TN_UNDRIVEN ((TnAnchoring){{NAN, NAN}, {NAN, NAN}, {NAN, NAN}, {NAN, NAN}})

// NULL when memory runs out.
TnExtras *tn_extras_of(TnNode *node);

// Overrides the authored values, except where `drive` has NaN.
void tn_drive(TnNode *node, const TnAnchoring *drive);

// The authored values under the driven ones.
TnAnchoring tn_anchoring_of(const TnNode *node);
