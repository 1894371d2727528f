// The user's say in a hit test: raycast filters and the ray blocker. They may edit the tree, so
// they run only once the search is over.
#pragma once

#include "layout/view.h"

typedef struct TnHit {
    TnNodeId node;
    int64_t order;     // of its canvas
    float distance;    // of its root
    uint32_t position; // in the order found, which is against the hierarchy
} TnHit;

typedef TN_ARRAY(TnHit) TnHits;

// Whether any of them is to be asked about the node, which may be NULL.
bool tn_may_be_filtered(const TnView *view, const TnNode *node);

// The node whose filter refuses a hit, or TN_NO_NODE. One that destroys the hit counts as refusing,
// and so does such a blocker.
TnNodeId tn_refusing_filter(const TnScene *scene, TnNodeId hit, const double point[2]);
bool tn_is_ray_blocked(const TnScene *scene, TnNodeId hit, const double point[2]);

// Sorts the hits, topmost first, and keeps no more than `most` of those that are let through.
void tn_filter_hits(const TnScene *scene, const double point[2], uint32_t most, TnHits *hits);
