#include "scene/child_index.h"

#include "scene/extras.h"
#include "scene/siblings.h"

// An index costs about as much to make as this many searches without one.
enum {
    SEARCHES_BEFORE_INDEXING = 8
};

// The children that share a name. One that has been used and has none left must still be probed
// past.
typedef struct Namesakes {
    TnNode *first;
    uint32_t count : 31, is_used : 1;
} Namesakes;

typedef struct TnChildIndex {
    TnNode **in_order;       // after the hash table
    uint32_t ordered;        // how many of those; 0 once the children have changed
    uint32_t stale_searches; // by number, since then
    uint32_t size, used;     // of the hash table
    Namesakes table[];
} TnChildIndex;

static TnChildIndex *index_of(const TnNode *parent) {
    return TN_HAS_LARGE_SCENES && parent->extras ? parent->extras->child_index : NULL;
}

static bool is_named(const TnNode *node, const char *name, uint32_t length) {
    return tn_string_equals(&node->authored.name, name, length);
}

// The entry that holds the name, or an empty one where it would go.
static Namesakes *entry_of(TnChildIndex *index, const char *name, uint32_t length) {
    Namesakes *vacant = NULL;
    for (uint32_t hash = tn_hash_bytes(0, name, length) * 2654435761U;; hash++) {
        Namesakes *entry = &index->table[hash % index->size];
        if (entry->count && is_named(entry->first, name, length)) {
            return entry;
        }
        vacant = vacant || entry->count ? vacant : entry;
        if (!entry->is_used) {
            return vacant;
        }
    }
}

static void enter(TnChildIndex *index, TnNode *child, bool may_be_first) {
    Namesakes *entry = entry_of(index, child->authored.name.bytes, child->authored.name.length);
    if (!entry->count++ ||
        (may_be_first && tn_sibling_index(child) < tn_sibling_index(entry->first))) {
        entry->first = child;
    }
    index->used += !entry->is_used;
    entry->is_used = true;
}

static TnChildIndex *make_index(const TnNode *parent) {
    const uint32_t count = tn_sibling_index(parent->last_child) + 1, size = count * 3;
    TnChildIndex *index =
        calloc(1, sizeof *index + size * sizeof(Namesakes) + count * sizeof(void *));
    if (index) {
        index->size = size;
        index->in_order = (TnNode **)&index->table[size];
        TN_FOR_CHILDREN (child, parent) {
            enter(index, index->in_order[index->ordered++] = child, false);
        }
    }
    return index;
}

TnNode *tn_child_named(TnNode *parent, const char *name, uint32_t length) {
    TnExtras *extras =
        TN_HAS_LARGE_SCENES && parent->chunks && parent->chunks->next ? tn_extras_of(parent) : NULL;
    if (extras && !extras->child_index && ++extras->searches > SEARCHES_BEFORE_INDEXING) {
        extras->child_index = make_index(parent);
    }
    if (index_of(parent)) {
        return entry_of(index_of(parent), name, length)->first;
    }
    TN_FOR_CHILDREN (child, parent) {
        if (is_named(child, name, length)) {
            return child;
        }
    }
    return NULL;
}

// Without the list, a search takes a step for each chunk. So a new one soon pays for itself.
TnNode *tn_child_numbered(const TnNode *parent, uint32_t number) {
    TnChildIndex *index = index_of(parent);
    if (index && !index->ordered &&
        ++index->stale_searches > SEARCHES_BEFORE_INDEXING * TN_CHUNK_SIZE) {
        tn_drop_child_index((TnNode *)parent);
    } else if (index && number < index->ordered) {
        return index->in_order[number];
    }
    return tn_child_at(parent, number);
}

void tn_index_child(TnNode *child) {
    TnChildIndex *index = index_of(child->parent);
    if (index && index->used * 3 >= index->size * 2) {
        tn_drop_child_index(child->parent);
    } else if (index) {
        index->ordered = 0;
        enter(index, child, child->next);
    }
}

void tn_unindex_child(const TnNode *child) {
    TnChildIndex *index = index_of(child->parent);
    if (!index) {
        return;
    }
    const TnString *name = &child->authored.name;
    Namesakes *entry = entry_of(index, name->bytes, name->length);
    index->ordered = 0;
    entry->count -= 1;
    if (!entry->count) {
        entry->first = NULL;
    }
    if (entry->first == child) {
        do {
            entry->first = entry->first->next;
        } while (!is_named(entry->first, name->bytes, name->length));
    }
}

void tn_drop_child_index(TnNode *parent) {
    if (TN_HAS_LARGE_SCENES && parent->extras) {
        free(parent->extras->child_index);
        parent->extras->child_index = NULL;
        parent->extras->searches = 0;
    }
}
