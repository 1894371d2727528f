#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool tn_array_grow(void *items_address, uint32_t *capacity, uint32_t wanted, size_t item_size) {
    uint64_t grown = (uint64_t)*capacity + *capacity / 2 + 8;
    if (grown < wanted) {
        grown = wanted;
    }
    if (grown * item_size > INT32_MAX) {
        return false;
    }
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, (size_t)(grown * item_size));
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = (uint32_t)grown;
    return true;
}
