#pragma once

#include "layout/layout.h"

// Sizes a node that is in no group, and sizes and places its members, their members and so on:
// widths measured up and placed down, then heights. Its parent's size must be final.
void tn_solve(TnLayout *layout, TnNode *top);
