// A parent's list of children, and its division into chunks.
#pragma once

#include "base/array.h"
#include "scene/node.h"

// Chunks lie side by side in pages, so that a walk along those of a long list stays in the cache.
typedef struct TnChunkPool {
    TN_ARRAY(struct { TnChunk *chunks; }) pages;
    TnChunk *free;
} TnChunkPool;

enum {
    TN_SHORTEST_INDEXED = 16
};

// Linking can need one new chunk. Setting it aside first lets a move fail before it changes
// anything.
bool tn_siblings_reserve(TnChunkPool *pool);

// Puts a detached node before `next`, or last for NULL.
void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnChunkPool *pool);

void tn_siblings_unlink(TnNode *node, TnChunkPool *pool);

// False when memory runs out.
bool tn_chunk_make_index(TnChunk *chunk);

// Whether so few of its nodes have a dirty path that they are best reached through its index.
static inline bool tn_chunk_is_sparse(TnChunk *chunk) {
    return (uint32_t)__builtin_popcountll(chunk->pending) * 4 <= chunk->count &&
           chunk->count >= TN_SHORTEST_INDEXED && (chunk->index || tn_chunk_make_index(chunk));
}

// Takes the lowest slot out of `slots`, which must not be 0, and gives its node.
static inline TnNode *tn_take_slot(const TnChunk *chunk, uint64_t *slots) {
    TnNode *node = chunk->index[__builtin_ctzll(*slots)];
    *slots &= *slots - 1;
    return node;
}

void tn_chunk_free(TnChunk *chunk, TnChunkPool *pool);
void tn_chunk_pool_free(TnChunkPool *pool);

uint32_t tn_sibling_index(const TnNode *node);

// NULL past the last child.
TnNode *tn_child_at(const TnNode *parent, uint32_t index);
