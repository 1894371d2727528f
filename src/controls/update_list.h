// The nodes that a frame has to look at, so that it never searches the tree for them.
#pragma once

#include "base/array.h"
#include "scene/node.h"

typedef struct TnControls TnControls;

// It starts as zeros, and is freed with the controls.
typedef struct TnUpdateList {
    TN_ARRAY(TnNodeId) nodes;
    uint32_t bit;              // in TnExtras.update_lists; 0 until it is first used
    struct TnUpdateList *next; // that was first used before it
} TnUpdateList;

// Does nothing for a node that is on the list already.
void tn_add_to_update_list(TnControls *controls, TnUpdateList *list, TnNode *node);

// Gives whether the node stays on the list.
typedef bool TnUpdateFunction(TnControls *controls, TnNode *node, double dt);

void tn_update_each(TnControls *controls, TnUpdateList *list, TnUpdateFunction *update, double dt);

void tn_update_lists_free(TnControls *controls);
