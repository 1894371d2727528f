#include "scene/path.h"

#include "scene/child_index.h"
#include "scene/scene.h"
#include "scene/siblings.h"

static TnNode *numbered_child(const TnNode *parent, const char *name, uint32_t length) {
    bool is_number = length > 2 && name[0] == '[' && name[length - 1] == ']';
    uint32_t index = 0;
    for (uint32_t at = 1; is_number && at < length - 1; at++) {
        is_number = name[at] >= '0' && name[at] <= '9' && index < UINT32_MAX / 10;
        index = index * 10 + (uint32_t)(name[at] - '0');
    }
    return is_number ? tn_child_numbered(parent, index) : NULL;
}

static TnNode *step(TnNode *from, const char *name, uint32_t length) {
    if (length == 0 || (length == 1 && name[0] == '.')) {
        return from;
    }
    if (length == 2 && name[0] == '.' && name[1] == '.') {
        return tn_parent_of(from);
    }
    TnNode *named = tn_child_named(from, name, length);
    // One that is playing its exit gives way to a namesake.
    for (TnNode *other = named; other && tn_plays_exit(named); other = other->next) {
        named = tn_string_equals(&other->authored.name, name, length) ? other : named;
    }
    return named ? named : numbered_child(from, name, length);
}

static bool is_wildcard(const char *name, uint32_t length) {
    return length == 2 && name[0] == '*' && name[1] == '*';
}

// Takes steps from `*start` until the path ends or has a wildcard, and leaves `*start` there.
static TnNode *follow(TnNode *from, const char *path, uint32_t length, uint32_t *start) {
    for (uint32_t end = *start; from && *start <= length; *start = ++end) {
        while (end < length && path[end] != '/') {
            end++;
        }
        TnNode *next = step(from, path + *start, end - *start);
        if (!next && is_wildcard(path + *start, end - *start)) {
            break;
        }
        from = next;
    }
    return from;
}

typedef struct Search {
    const char *path;
    uint32_t length, start; // of the steps after the wildcard
    TnNode *found;
    uint32_t depth, end; // of the node that those steps lead from, and where they stop
} Search;

static void search_below(Search *search, TnNode *node) {
    uint32_t end = search->start;
    TnNode *found = follow(node, search->path, search->length, &end);
    if (found) {
        *search = (Search){search->path, search->length, search->start, found, node->depth, end};
    }
    TN_FOR_CHILDREN (child, node) {
        if (search->found && child->depth >= search->depth) {
            break;
        }
        search_below(search, child);
    }
}

// A wildcard takes the nearest match, and a later wildcard never undoes that choice.
TnNode *tn_path_find(TnNode *from, const char *path, uint32_t length) {
    uint32_t start = 0;
    from = follow(from, path, length, &start);
    while (from && start <= length) {
        Search search = {.path = path, .length = length, .start = start + 3};
        search_below(&search, from);
        from = search.found;
        start = search.end;
    }
    return from;
}

static void append_index(TnString *text, uint32_t index) {
    char digits[12];
    char *start = digits + sizeof digits;
    *--start = ']';
    do {
        *--start = (char)('0' + index % 10);
    } while (index /= 10);
    *--start = '[';
    tn_string_append(text, start, (uint32_t)(digits + sizeof digits - start));
}

void tn_path_append(TnString *text, const TnNode *node, bool numbered) {
    if (!tn_is_root(node)) {
        tn_path_append(text, node->parent, numbered);
        tn_string_append(text, "/", 1);
    }
    const TnString *name = &node->authored.name;
    if (name->length) {
        tn_string_append(text, name->bytes, name->length);
    } else if (numbered) {
        append_index(text, tn_sibling_index(node));
    } else {
        tn_string_append(text, "[]", 2);
    }
}
