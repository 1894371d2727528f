#include "scene/child_index.h"

#include "scene/extras.h"
#include "scene/siblings.h"

// An index costs about as much to make as this many searches without one.
enum {
    SEARCHES_BEFORE_INDEXING = 8
};

typedef struct TnChildIndex {
    uint32_t count;
    TnNode *nodes[]; // the children in order, then a hash table of twice as many slots
} TnChildIndex;

// The slot that holds the name, or the empty one where it would go.
static TnNode **slot_of(TnChildIndex *index, const char *name, uint32_t length) {
    for (uint32_t hash = tn_hash_bytes(0, name, length) * 2654435761U;; hash++) {
        TnNode **slot = &index->nodes[index->count + hash % (index->count * 2 + 1)];
        if (!*slot || tn_string_equals(&(*slot)->authored.name, name, length)) {
            return slot;
        }
    }
}

static TnChildIndex *make_index(const TnNode *parent) {
    uint32_t count = tn_sibling_index(parent->last_child) + 1, number = 0;
    TnChildIndex *index = calloc(1, sizeof *index + (count * 3 + 1) * sizeof(void *));
    if (!index) {
        return NULL;
    }
    index->count = count;
    TN_FOR_CHILDREN (child, parent) {
        TnNode **slot = slot_of(index, child->authored.name.bytes, child->authored.name.length);
        *slot = *slot ? *slot : child;
        index->nodes[number++] = child;
    }
    return index;
}

TnNode *tn_child_named(TnNode *parent, const char *name, uint32_t length) {
    TnExtras *extras =
        TN_HAS_LARGE_SCENES && parent->chunks && parent->chunks->next ? tn_extras_of(parent) : NULL;
    if (extras && !extras->child_index && ++extras->searches > SEARCHES_BEFORE_INDEXING) {
        extras->child_index = make_index(parent);
    }
    if (extras && extras->child_index) {
        return *slot_of(extras->child_index, name, length);
    }
    TN_FOR_CHILDREN (child, parent) {
        if (tn_string_equals(&child->authored.name, name, length)) {
            return child;
        }
    }
    return NULL;
}

TnNode *tn_child_numbered(const TnNode *parent, uint32_t number) {
    const TnChildIndex *index = parent->extras ? parent->extras->child_index : NULL;
    return index && number < index->count ? index->nodes[number] : tn_child_at(parent, number);
}

void tn_drop_child_index(TnNode *parent) {
    if (parent->extras) {
        free(parent->extras->child_index);
        parent->extras->child_index = NULL;
        parent->extras->searches = 0;
    }
}
