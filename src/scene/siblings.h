// A parent's list of children, and its division into runs.
#pragma once

#include "base/array.h"
#include "scene/node.h"

// Runs lie side by side in pages, so that a walk along those of a long list stays in the cache.
typedef struct TnRunPool {
    TN_ARRAY(struct { TnRun *runs; }) pages;
    TnRun *free;
} TnRunPool;

enum {
    TN_SHORTEST_INDEXED = 16
};

// Linking can need one new run. Setting it aside first lets a move fail before it changes anything.
bool tn_siblings_reserve(TnRunPool *pool);

// Puts a detached node before `next`, or last for NULL.
void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnRunPool *pool);

void tn_siblings_unlink(TnNode *node, TnRunPool *pool);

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

void tn_run_free(TnRun *run, TnRunPool *pool);
void tn_run_pool_free(TnRunPool *pool);

uint32_t tn_sibling_index(const TnNode *node);

// NULL past the last child.
TnNode *tn_child_at(const TnNode *parent, uint32_t index);
