// Growable arrays. They never shrink, so a steady frame allocates nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TN_ARRAY(Item)                                                                             \
    struct {                                                                                       \
        Item *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

// Makes room for `wanted` items in all. False when memory runs out, with the array unchanged.
#define TN_RESERVE(array, wanted)                                                                  \
    ((wanted) <= (array).capacity ||                                                               \
     tn_array_grow(&(array).items, &(array).capacity, (wanted), sizeof *(array).items))

// The address of a new, uninitialised last item, or NULL when memory runs out.
#define TN_PUSH(array) ((__typeof__((array).items))tn_array_push(&(array), sizeof *(array).items))

void *tn_array_push(void *array, size_t item_size);
bool tn_array_grow(void *items_address, uint32_t *capacity, uint32_t wanted, size_t item_size);
