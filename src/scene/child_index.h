// Finds a child by name or number. A wide parent that is asked often gets an index.
#pragma once

#include "scene/node.h"

// The first child of that name, or NULL.
TnNode *tn_child_named(TnNode *parent, const char *name, uint32_t length);

// As tn_child_at, but through the index if there is one.
TnNode *tn_child_numbered(const TnNode *parent, uint32_t number);

// Call the first after a child joins or is renamed, and the second before it leaves or is renamed.
void tn_index_child(TnNode *child);
void tn_unindex_child(const TnNode *child);

void tn_drop_child_index(TnNode *parent);
