// Shell's sort stands in for the C library's qsort, which would add a kilobyte to the download.
#include <stdlib.h>

static void swap(char *first, char *second, size_t size) {
    for (size_t at = 0; at < size; at++) {
        char byte = first[at];
        first[at] = second[at];
        second[at] = byte;
    }
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    char *bytes = items;
    for (size_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        const size_t step = gap * size;
        for (size_t next = step; next < count * size; next += size) {
            for (size_t at = next; at >= step && compare(bytes + at - step, bytes + at) > 0;
                 at -= step) {
                swap(bytes + at - step, bytes + at, size);
            }
        }
    }
}
