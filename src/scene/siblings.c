#include "scene/siblings.h"

#include "scene/child_index.h"
#include "scene/dirty.h"

#include <stdlib.h>

enum {
    PAGE_CHUNKS = 64
};

bool tn_siblings_reserve(TnChunkPool *pool) {
    if (pool->free) {
        return true;
    }
    TnChunk *page = TN_RESERVE(pool->pages, pool->pages.count + 1)
                        ? calloc(PAGE_CHUNKS, sizeof(TnChunk))
                        : NULL;
    for (int index = 0; page && index + 1 < PAGE_CHUNKS; index++) {
        page[index].next = &page[index + 1];
    }
    if (page) {
        pool->pages.items[pool->pages.count++].chunks = pool->free = page;
    }
    return page;
}

void tn_chunk_pool_free(TnChunkPool *pool) {
    for (uint32_t page = 0; page < pool->pages.count; page++) {
        free(pool->pages.items[page].chunks);
    }
    free(pool->pages.items);
}

static TnChunk *take_chunk(TnChunkPool *pool) {
    TnChunk *chunk = pool->free;
    pool->free = chunk->next;
    return chunk;
}

bool tn_chunk_make_index(TnChunk *chunk) {
    chunk->index = malloc(chunk->count * sizeof(void *));
    if (!chunk->index) {
        return false;
    }
    chunk->pending = 0;
    uint8_t slot = 0;
    TN_FOR_CHUNK(node, chunk) {
        chunk->pending |= (uint64_t) !!(node->dirty & (TN_PATH_SETTLE | TN_PATH_DRAW)) << slot;
        node->slot = slot;
        chunk->index[slot++] = node;
    }
    return true;
}

static void note_new_membership(TnChunk *chunk) {
    free(chunk->index);
    chunk->index = NULL;
    chunk->dirty |= TN_PATH_SETTLE | TN_PATH_DRAW;
    chunk->pending = UINT64_MAX;
}

void tn_chunk_free(TnChunk *chunk, TnChunkPool *pool) {
    free(chunk->index);
    chunk->next = pool->free;
    pool->free = chunk;
}

static void follow_with(TnChunk *chunk, TnChunk *next) {
    chunk->next = next;
    if (next) {
        next->previous = chunk;
    }
}

static void adopt_nodes(TnChunk *chunk) {
    TN_FOR_CHUNK(node, chunk) {
        node->chunk = chunk;
    }
}

static void split(TnChunk *chunk, TnChunk *tail, uint8_t kept) {
    *tail = *chunk;
    follow_with(tail, chunk->next);
    follow_with(chunk, tail);
    chunk->count = kept;
    tail->count -= chunk->count;
    for (uint32_t index = 0; index < chunk->count; index++) {
        tail->first = tail->first->next;
    }
    adopt_nodes(tail);
}

static void absorb_next(TnChunk *chunk, TnChunkPool *pool) {
    TnChunk *next = chunk->next;
    follow_with(chunk, next->next);
    chunk->count += next->count;
    chunk->dirty |= next->dirty;
    chunk->contains |= next->contains;
    chunk->traits |= next->traits;
    adopt_nodes(chunk);
    tn_chunk_free(next, pool);
}

static void note_new_children(TnNode *parent) {
    tn_drop_child_index(parent);
    if (parent->extras) {
        parent->extras->has_same_children = false;
    }
}

void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnChunkPool *pool) {
    TnNode *previous = next ? next->previous : parent->last_child;
    note_new_children(parent);
    node->parent = parent;
    node->previous = previous;
    node->next = next;
    *(next ? &next->previous : &parent->last_child) = node;
    if (previous) {
        previous->next = node;
        node->chunk = previous->chunk;
    } else if (next) {
        node->chunk = next->chunk;
        node->chunk->first = node;
    } else {
        node->chunk = parent->chunks = take_chunk(pool);
        *node->chunk = (TnChunk){.first = node};
    }
    note_new_membership(node->chunk);
    if (++node->chunk->count > TN_CHUNK_SIZE && pool->free) {
        // A list that grows at its end fills its chunks.
        split(node->chunk, take_chunk(pool), next ? TN_CHUNK_SIZE / 2 : TN_CHUNK_SIZE);
    }
}

void tn_siblings_unlink(TnNode *node, TnChunkPool *pool) {
    TnNode *parent = node->parent, *previous = node->previous;
    TnChunk *chunk = node->chunk;
    note_new_children(parent);
    *(node->next ? &node->next->previous : &parent->last_child) = previous;
    if (previous) {
        previous->next = node->next;
    }
    if (--chunk->count == 0) {
        *(chunk->previous ? &chunk->previous->next : &parent->chunks) = chunk->next;
        if (chunk->next) {
            chunk->next->previous = chunk->previous;
        }
        tn_chunk_free(chunk, pool);
    } else {
        if (chunk->first == node) {
            chunk->first = node->next;
        }
        if (chunk->next && chunk->count + chunk->next->count <= TN_CHUNK_SIZE / 2) {
            absorb_next(chunk, pool);
        }
        note_new_membership(chunk);
    }
    parent->dirty |= TN_PATH_BELOW;
    tn_mark(parent, node->traits & TN_MEMBER ? TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE : 0);
    if (!parent->chunks && parent->extras && parent->extras->group) {
        tn_mark(parent, TN_DIRTY_PAINT); // a leaf is never a transform group
    }
}

uint32_t tn_sibling_index(const TnNode *node) {
    uint32_t index = 0;
    for (const TnChunk *chunk = node->parent->chunks; chunk != node->chunk; chunk = chunk->next) {
        index += chunk->count;
    }
    for (const TnNode *sibling = node->chunk->first; sibling != node; sibling = sibling->next) {
        index++;
    }
    return index;
}

TnNode *tn_child_at(const TnNode *parent, uint32_t index) {
    if (index >= TN_MAX_NODES) {
        return NULL;
    }
    const TnChunk *chunk = parent->chunks;
    for (; chunk && index >= chunk->count; chunk = chunk->next) {
        index -= chunk->count;
    }
    TnNode *child = chunk ? chunk->first : NULL;
    for (; child && index; index--) {
        child = child->next;
    }
    return child;
}
