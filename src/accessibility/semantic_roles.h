// What a node is to a screen reader. It may be both a container and a thing in it. 0 is nothing.
#pragma once

#include "accessibility/semantics.h"

uint32_t tn_container_role(const TnNode *node);

// `is_spoken_for` says that its text is part of the name of a node above it.
uint32_t tn_own_role(const TnNode *node, bool is_spoken_for);
