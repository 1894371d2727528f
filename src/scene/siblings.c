#include "scene/siblings.h"

#include "scene/child_index.h"
#include "scene/dirty.h"

#include <stdlib.h>

enum {
    PAGE_RUNS = 64
};

bool tn_siblings_reserve(TnRunPool *pool) {
    if (pool->free) {
        return true;
    }
    TnRun *page =
        TN_RESERVE(pool->pages, pool->pages.count + 1) ? calloc(PAGE_RUNS, sizeof(TnRun)) : NULL;
    for (int index = 0; page && index + 1 < PAGE_RUNS; index++) {
        page[index].next = &page[index + 1];
    }
    if (page) {
        pool->pages.items[pool->pages.count++].runs = pool->free = page;
    }
    return page;
}

void tn_run_pool_free(TnRunPool *pool) {
    for (uint32_t page = 0; page < pool->pages.count; page++) {
        free(pool->pages.items[page].runs);
    }
    free(pool->pages.items);
}

static TnRun *take_run(TnRunPool *pool) {
    TnRun *run = pool->free;
    pool->free = run->next;
    return run;
}

bool tn_run_make_index(TnRun *run) {
    run->index = malloc(run->count * sizeof(void *));
    if (!run->index) {
        return false;
    }
    run->pending = 0;
    uint8_t slot = 0;
    TN_FOR_RUN (node, run) {
        run->pending |= (uint64_t) !!(node->dirty & (TN_PENDING_SETTLE | TN_PENDING_DRAW)) << slot;
        node->slot = slot;
        run->index[slot++] = node;
    }
    return true;
}

static void note_new_membership(TnRun *run) {
    free(run->index);
    run->index = NULL;
    run->dirty |= TN_PENDING_SETTLE | TN_PENDING_DRAW;
    run->pending = UINT64_MAX;
}

void tn_run_free(TnRun *run, TnRunPool *pool) {
    free(run->index);
    run->next = pool->free;
    pool->free = run;
}

static void follow_with(TnRun *run, TnRun *next) {
    run->next = next;
    if (next) {
        next->previous = run;
    }
}

static void adopt_nodes(TnRun *run) {
    TN_FOR_RUN (node, run) {
        node->run = run;
    }
}

static void split(TnRun *run, TnRun *tail, uint16_t kept) {
    *tail = *run;
    follow_with(tail, run->next);
    follow_with(run, tail);
    run->count = kept;
    tail->count -= run->count;
    for (uint32_t index = 0; index < run->count; index++) {
        tail->first = tail->first->next;
    }
    adopt_nodes(tail);
}

static void absorb_next(TnRun *run, TnRunPool *pool) {
    TnRun *next = run->next;
    follow_with(run, next->next);
    run->count += next->count;
    run->dirty |= next->dirty;
    run->traits |= next->traits;
    adopt_nodes(run);
    tn_run_free(next, pool);
}

static void note_new_children(TnNode *parent) {
    tn_drop_child_index(parent);
    if (parent->extras) {
        parent->extras->has_same_children = false;
    }
}

void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnRunPool *pool) {
    TnNode *previous = next ? next->previous : parent->last_child;
    note_new_children(parent);
    node->parent = parent;
    node->previous = previous;
    node->next = next;
    *(next ? &next->previous : &parent->last_child) = node;
    if (previous) {
        previous->next = node;
        node->run = previous->run;
    } else if (next) {
        node->run = next->run;
        node->run->first = node;
    } else {
        node->run = parent->runs = take_run(pool);
        *node->run = (TnRun){.first = node};
    }
    note_new_membership(node->run);
    if (++node->run->count > TN_LONGEST_RUN && pool->free) {
        // A list that grows at its end fills its runs.
        split(node->run, take_run(pool), next ? TN_LONGEST_RUN / 2 : TN_LONGEST_RUN);
    }
}

void tn_siblings_unlink(TnNode *node, TnRunPool *pool) {
    TnNode *parent = node->parent, *previous = node->previous;
    TnRun *run = node->run;
    note_new_children(parent);
    *(node->next ? &node->next->previous : &parent->last_child) = previous;
    if (previous) {
        previous->next = node->next;
    }
    if (--run->count == 0) {
        *(run->previous ? &run->previous->next : &parent->runs) = run->next;
        if (run->next) {
            run->next->previous = run->previous;
        }
        tn_run_free(run, pool);
    } else {
        if (run->first == node) {
            run->first = node->next;
        }
        if (run->next && run->count + run->next->count <= TN_LONGEST_RUN / 2) {
            absorb_next(run, pool);
        }
        note_new_membership(run);
    }
    parent->dirty |= TN_PENDING_BELOW;
    tn_mark(parent, node->traits & TN_MEMBER ? TN_DIRTY_OFFER | TN_DIRTY_ARRANGE : 0);
    if (!parent->runs && parent->extras && parent->extras->group) {
        tn_mark(parent, TN_DIRTY_PAINT); // a leaf is never a transform group
    }
}

uint32_t tn_sibling_index(const TnNode *node) {
    uint32_t index = 0;
    for (const TnRun *run = node->parent->runs; run != node->run; run = run->next) {
        index += run->count;
    }
    for (const TnNode *sibling = node->run->first; sibling != node; sibling = sibling->next) {
        index++;
    }
    return index;
}

TnNode *tn_child_at(const TnNode *parent, uint32_t index) {
    if (index >= TN_MAX_NODES) {
        return NULL;
    }
    const TnRun *run = parent->runs;
    for (; run && index >= run->count; run = run->next) {
        index -= run->count;
    }
    TnNode *child = run ? run->first : NULL;
    for (; child && index; index--) {
        child = child->next;
    }
    return child;
}
