#include "scene/siblings.h"

#include "scene/child_index.h"
#include "scene/dirty.h"

#include <stdlib.h>

enum {
    PAGE_CHUNKS = 64
};

bool tn_siblings_reserve(TnChunkPool *pool) {
    if (!pool->spare_slots) {
        pool->spare_slots = malloc(TN_CHUNK_SIZE * sizeof(TnSlot));
    }
    if (pool->free || !pool->spare_slots) {
        return pool->spare_slots;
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
    free(pool->spare_slots);
}

void tn_chunk_free(TnChunk *chunk, TnChunkPool *pool) {
    free(chunk->slots);
    free(chunk->layout);
    chunk->next = pool->free;
    pool->free = chunk;
}

static void chain(TnNode *parent, TnChunk *chunk, TnChunk *next) {
    *(chunk ? &chunk->next : &parent->chunks) = next;
    if (next) {
        next->previous = chunk;
    }
}

static TnChunk *add_chunk(TnNode *parent, TnChunk *previous, TnChunkPool *pool) {
    TnChunk *chunk = pool->free;
    pool->free = chunk->next;
    *chunk = (TnChunk){.has_stale_bounds = true};
    chain(parent, chunk, previous ? previous->next : NULL);
    chain(parent, previous, chunk);
    return chunk;
}

// Most parents have a few children, so a chunk's room grows with it. A long list's starts whole.
static void make_room(TnChunk *chunk, TnChunkPool *pool) {
    if (chunk->count < chunk->capacity) {
        return;
    }
    chunk->capacity = chunk->capacity ? chunk->capacity * 2 : 2;
    TnSlot *slots = chunk->previous ? NULL : malloc(chunk->capacity * sizeof *slots);
    if (!slots) {
        slots = pool->spare_slots;
        pool->spare_slots = NULL;
        chunk->capacity = TN_CHUNK_SIZE;
    }
    if (chunk->count) {
        memcpy(slots, chunk->slots, chunk->count * sizeof *slots);
    }
    free(chunk->slots);
    chunk->slots = slots;
}

// Call before a node joins or leaves it.
static void open_chunk(TnChunk *chunk) {
    if (tn_has_origin(chunk)) {
        tn_chunk_apply_origin(chunk);
    }
    chunk->cached = 0;
    chunk->has_stale_bounds = true;
}

// Moves a chunk's slots, from one on, to a place in the same chunk or another. Both then end there.
static void move_slots(TnChunk *from, uint32_t first, TnChunk *to, uint32_t place) {
    const uint32_t count = from->count - first;
    memmove(to->slots + place, from->slots + first, count * sizeof(TnSlot));
    for (int mask = 0; mask < TN_CHUNK_MASKS && from->count; mask++) {
        const uint64_t bits = count ? from->masks[mask] >> first << place : 0;
        from->masks[mask] &= first < TN_CHUNK_SIZE ? (1ULL << first) - 1 : UINT64_MAX;
        to->masks[mask] &= place < TN_CHUNK_SIZE ? (1ULL << place) - 1 : UINT64_MAX;
        to->masks[mask] |= bits;
    }
    from->count = (uint8_t)first;
    to->count = (uint8_t)(place + count);
    to->traits |= from->traits;
    to->contains |= from->contains;
    for (; place < to->count; place++) {
        to->slots[place].node->chunk = to;
        to->slots[place].node->slot = (uint8_t)place;
    }
}

// The child must be linked.
static void note_edit(const TnNode *child, TnChildEdit edit) {
    TnExtras *extras = child->parent->extras;
    if (extras && extras->child_edit == TN_CHILD_EDIT_NONE) {
        extras->child_edit = edit;
        extras->edited_child = tn_sibling_index(child);
    } else if (extras) {
        extras->child_edit = TN_CHILD_EDIT_UNKNOWN;
    }
}

void tn_siblings_link(TnSlot slot, TnNode *parent, TnNode *next, TnChunkPool *pool) {
    TnNode *node = slot.node, *previous = next ? next->previous : parent->last_child;
    node->parent = parent;
    node->previous = previous;
    node->next = next;
    *(next ? &next->previous : &parent->last_child) = node;
    if (previous) {
        previous->next = node;
    }
    TnChunk *chunk = previous ? previous->chunk : parent->chunks;
    uint32_t place = previous ? previous->slot + 1 : 0;
    chunk = chunk ? chunk : add_chunk(parent, NULL, pool);
    open_chunk(chunk);
    if (chunk->count == TN_CHUNK_SIZE) {
        // A list that grows at its end fills its chunks.
        const uint32_t kept = next ? TN_CHUNK_SIZE / 2 : TN_CHUNK_SIZE;
        TnChunk *tail = add_chunk(parent, chunk, pool);
        make_room(tail, pool);
        move_slots(chunk, kept, tail, 0);
        chunk = place < kept ? chunk : tail;
        place -= place < kept ? 0 : kept;
    } else {
        make_room(chunk, pool);
    }
    move_slots(chunk, place, chunk, place + 1);
    chunk->slots[place] = slot;
    node->chunk = chunk;
    node->slot = (uint8_t)place;
    tn_index_child(node);
    note_edit(node, TN_CHILD_EDIT_ADDED);
}

TnSlot tn_siblings_unlink(TnNode *node, TnChunkPool *pool) {
    TnNode *parent = node->parent, *previous = node->previous;
    TnChunk *chunk = node->chunk, *next = chunk->next;
    note_edit(node, TN_CHILD_EDIT_REMOVED);
    tn_unindex_child(node);
    *(node->next ? &node->next->previous : &parent->last_child) = previous;
    if (previous) {
        previous->next = node->next;
    }
    open_chunk(chunk);
    const TnSlot slot = chunk->slots[node->slot];
    move_slots(chunk, node->slot + 1, chunk, node->slot);
    if (!chunk->count) {
        chain(parent, chunk->previous, next);
        tn_chunk_free(chunk, pool);
    } else if (next && chunk->count + next->count <= chunk->capacity / 2) {
        open_chunk(next);
        move_slots(next, 0, chunk, chunk->count);
        chain(parent, chunk, next->next);
        tn_chunk_free(next, pool);
    }
    parent->dirty |= TN_PATH_BELOW;
    tn_mark(parent, node->traits & TN_MEMBER ? TN_CHANGE_MEMBERS : 0);
    if (!parent->chunks && parent->extras && parent->extras->group) {
        tn_mark(parent, TN_DIRTY_PAINT); // a leaf is never a transform group
    }
    return slot;
}

uint32_t tn_sibling_index(const TnNode *node) {
    uint32_t index = node->slot;
    for (const TnChunk *chunk = node->parent->chunks; chunk != node->chunk; chunk = chunk->next) {
        index += chunk->count;
    }
    return index;
}

TnNode *tn_child_at(const TnNode *parent, uint32_t index) {
    const TnChunk *chunk = index < TN_MAX_NODES ? parent->chunks : NULL;
    for (; chunk && index >= chunk->count; chunk = chunk->next) {
        index -= chunk->count;
    }
    return chunk ? chunk->slots[index].node : NULL;
}
