// Goes through the shown selectables of a scope, along the order of the hierarchy or against it.
#pragma once

#include "scene/node.h"

typedef struct TnSelectableWalk {
    bool goes_back;
    // Gets each that navigation may select, and gives true to end the walk.
    bool (*visit)(void *context, TnNode *node);
    bool (*skips)(void *context, TnChunk *chunk); // optional
    void *context;
    bool visits_views; // that need keys
} TnSelectableWalk;

// Whether it is a scroll view that has more to show, and no control to reach that by.
bool tn_view_needs_keys(const TnNode *node);

// Begins beside `start`, which lies below `scope`. If it is NULL or the scope, begins at one end.
// True if a visit ended it.
bool tn_walk_selectables(const TnSelectableWalk *walk, const TnNode *scope, const TnNode *start);
