#include "scene/siblings.h"

#include "scene/dirty.h"

#include <stdlib.h>

enum {
    LONGEST_RUN = 64
};

bool tn_siblings_reserve(TnRun **spare) {
    if (!*spare) {
        *spare = malloc(sizeof(TnRun));
    }
    return *spare != NULL;
}

static void adopt_nodes(TnRun *run) {
    TN_FOR_RUN (node, run) {
        node->run = run;
    }
}

static void split(TnRun *run, TnRun *tail) {
    *tail = *run;
    run->next = tail;
    run->count /= 2;
    tail->count -= run->count;
    for (uint32_t index = 0; index < run->count; index++) {
        tail->first = tail->first->next;
    }
    adopt_nodes(tail);
}

static void absorb_next(TnRun *run) {
    TnRun *next = run->next;
    run->next = next->next;
    run->count += next->count;
    run->dirty |= next->dirty;
    run->traits |= next->traits;
    adopt_nodes(run);
    free(next);
}

void tn_siblings_link(TnNode *node, TnNode *parent, TnNode *next, TnRun **spare) {
    TnNode *previous = next ? next->previous : parent->last_child;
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
        node->run = parent->runs = *spare;
        *node->run = (TnRun){.first = node};
        *spare = NULL;
    }
    node->run->dirty |= TN_PENDING_SETTLE | TN_PENDING_DRAW;
    if (++node->run->count > LONGEST_RUN) {
        split(node->run, *spare);
        *spare = NULL;
    }
}

void tn_siblings_unlink(TnNode *node) {
    TnNode *parent = node->parent, *previous = node->previous;
    TnRun *run = node->run;
    *(node->next ? &node->next->previous : &parent->last_child) = previous;
    if (previous) {
        previous->next = node->next;
    }
    if (--run->count == 0) {
        *(previous ? &previous->run->next : &parent->runs) = run->next;
        free(run);
    } else {
        if (run->first == node) {
            run->first = node->next;
        }
        if (run->next && run->count + run->next->count <= LONGEST_RUN / 2) {
            absorb_next(run);
        }
        run->dirty |= TN_PENDING_SETTLE | TN_PENDING_DRAW;
    }
    parent->dirty |= TN_PENDING_BELOW;
    tn_mark(parent, node->traits & TN_MEMBER ? TN_DIRTY_OFFER | TN_DIRTY_ARRANGE : 0);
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
