// A part of a font file, which cannot be read past its end: whatever lies beyond reads as zero.
#pragma once

#include "base/simd.h"

#include <stdint.h>

typedef struct TnBytes {
    const uint8_t *start;
    uint32_t size;
} TnBytes;

#define TN_FONT_TAG(name)                                                                          \
    ((uint32_t)(name)[0] << 24 | (uint32_t)(name)[1] << 16 | (uint32_t)(name)[2] << 8 | (name)[3])

// Big-endian. It takes the TnBytes apart, since a struct would travel through the stack.
uint32_t tn_read_number(const uint8_t *start, uint32_t size, uint32_t at, uint32_t width);

static TN_INLINE uint32_t tn_read8(TnBytes bytes, uint32_t at) {
    return tn_read_number(bytes.start, bytes.size, at, 1);
}

static TN_INLINE uint32_t tn_read16(TnBytes bytes, uint32_t at) {
    return tn_read_number(bytes.start, bytes.size, at, 2);
}

static TN_INLINE uint32_t tn_read32(TnBytes bytes, uint32_t at) {
    return tn_read_number(bytes.start, bytes.size, at, 4);
}

// From an offset to the end.
TnBytes tn_bytes_from(TnBytes bytes, uint32_t at);

// From the 16-bit offset that is stored at `at`. Empty if that is 0.
TnBytes tn_follow(TnBytes bytes, uint32_t at);

// Among `count` records sorted by the 16 bits that each starts with, the index of the first that
// is not below `key`, or `count`.
uint32_t tn_search16(TnBytes records, uint32_t count, uint32_t stride, uint32_t key);
