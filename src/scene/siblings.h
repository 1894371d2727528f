// A parent's list of children, and its division into runs.
#pragma once

#include "scene/node.h"

// Linking can need one new run. Setting it aside first lets a move fail before it changes anything.
bool tn_siblings_reserve(TnRun **spare);

// Puts a detached node before `next`, or last for NULL.
void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnRun **spare);

void tn_siblings_unlink(TnNode *node);

uint32_t tn_sibling_index(const TnNode *node);

// NULL past the last child.
TnNode *tn_child_at(const TnNode *parent, uint32_t index);
