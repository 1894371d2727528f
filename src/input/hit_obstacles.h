// Why a point of the display does not hit a node.
#pragma once

#include "input/hit_rules.h"

typedef struct TnObstacle {
    TnObstacleKind kind;
    const TnNode *node; // to blame
} TnObstacle;

enum {
    TN_MOST_OBSTACLES = 32
};

typedef struct TnObstacles {
    uint32_t count;
    TnObstacle all[TN_MOST_OBSTACLES];
} TnObstacles;

// Finds none if the node is among the hits. Layout must be settled for it. It may run the user's
// filters and ray blocker.
void tn_find_obstacles(TnLayout *layout, const TnNode *node, const double point[2],
                       TnObstacles *obstacles);
