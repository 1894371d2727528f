// Paths such as "Menu/Play" and "../Bar".
#pragma once

#include "scene/node.h"

// Follows a relative path through the first child of each name, or for "[2]" the third. NULL if it
// leads nowhere.
TnNode *tn_path_find(TnNode *from, const char *path, uint32_t length);

// Appends the node's path from its root. A node with no name is written as its index, "[2]",
// or as "[]" without `numbered`, which saves counting its siblings.
void tn_path_append(TnString *text, const TnNode *node, bool numbered);
