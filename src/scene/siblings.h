// A parent's list of children, and its division into chunks.
#pragma once

#include "base/array.h"
#include "scene/node.h"

// Chunks lie side by side in pages, so that a walk along those of a long list stays in the cache.
typedef struct TnChunkPool {
    TN_ARRAY(struct { TnChunk *chunks; }) pages;
    TnChunk *free;
    TnSlot *spare_slots; // a whole chunk's
} TnChunkPool;

// Sets aside what linking can need, so that a move can fail before it changes anything.
bool tn_siblings_reserve(TnChunkPool *pool);

// Puts the slot's node, which is detached, before `next`, or last for NULL.
void tn_siblings_link(TnSlot slot, TnNode *parent, TnNode *next, TnChunkPool *pool);

// Gives what its slot held.
TnSlot tn_siblings_unlink(TnNode *node, TnChunkPool *pool);

void tn_chunk_free(TnChunk *chunk, TnChunkPool *pool);
void tn_chunk_pool_free(TnChunkPool *pool);

uint32_t tn_sibling_index(const TnNode *node);

// NULL past the last child.
TnNode *tn_child_at(const TnNode *parent, uint32_t index);
