// A parent's list of children, and its division into runs.
#pragma once

#include "scene/node.h"

enum {
    TN_SHORTEST_INDEXED = 16
};

// Linking can need one new run. Setting it aside first lets a move fail before it changes anything.
bool tn_siblings_reserve(TnRun **spare);

// Puts a detached node before `next`, or last for NULL.
void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnRun **spare);

void tn_siblings_unlink(TnNode *node);

// False when memory runs out.
bool tn_run_make_index(TnRun *run);

// Whether so few of its nodes have a trail that they are best reached through its index.
static inline bool tn_run_is_sparse(TnRun *run) {
    return (uint32_t)__builtin_popcountll(run->pending) * 4 <= run->count &&
           run->count >= TN_SHORTEST_INDEXED && (run->index || tn_run_make_index(run));
}

// Takes the lowest slot out of `slots`, which must not be 0, and gives its node.
static inline TnNode *tn_take_slot(const TnRun *run, uint64_t *slots) {
    TnNode *node = run->index[__builtin_ctzll(*slots)];
    *slots &= *slots - 1;
    return node;
}

void tn_run_free(TnRun *run);

uint32_t tn_sibling_index(const TnNode *node);

// NULL past the last child.
TnNode *tn_child_at(const TnNode *parent, uint32_t index);
