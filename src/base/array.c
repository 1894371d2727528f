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

void *tn_array_push(void *array, size_t item_size) {
    struct __attribute__((may_alias)) {
        char *items;
        uint32_t count, capacity;
    } *any = array;
    return any->count < any->capacity ||
                   tn_array_grow(any, &any->capacity, any->count + 1, item_size)
               ? any->items + item_size * any->count++
               : NULL;
}
