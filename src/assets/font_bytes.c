#include "assets/font_bytes.h"

uint32_t tn_read_number(const uint8_t *start, uint32_t size, uint32_t at, uint32_t width) {
    uint32_t number = 0;
    for (uint32_t index = 0; index < width; index++) {
        number = number << 8 | (at + index < size ? start[at + index] : 0);
    }
    return number;
}

TnBytes tn_bytes_from(TnBytes bytes, uint32_t at) {
    return at < bytes.size ? (TnBytes){bytes.start + at, bytes.size - at} : (TnBytes){0};
}

TnBytes tn_follow(TnBytes bytes, uint32_t at) {
    uint32_t offset = tn_read16(bytes, at);
    return offset ? tn_bytes_from(bytes, offset) : (TnBytes){0};
}

uint32_t tn_search16(TnBytes records, uint32_t count, uint32_t stride, uint32_t key) {
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tn_read16(records, middle * stride) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
