// Owned UTF-8 strings.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Zero-terminated once it has been assigned; the text itself may hold zeros too.
typedef struct TnString {
    char *bytes;
    uint32_t length, capacity;
} TnString;

// False when memory runs out, with the string unchanged.
bool tn_string_assign(TnString *string, const char *bytes, uint32_t length);
bool tn_string_append(TnString *string, const char *bytes, uint32_t length);
bool tn_string_append_code(TnString *string, uint32_t code);

// How many bytes the two start with alike.
uint32_t tn_string_shared_length(const TnString *string, const char *bytes, uint32_t length);

bool tn_string_equals(const TnString *string, const char *bytes, uint32_t length);

// Goes on from an earlier `hash`, or from 0.
uint32_t tn_hash_bytes(uint32_t hash, const void *bytes, size_t count);

uint32_t tn_utf8_count(const char *bytes, uint32_t length);

uint32_t tn_utf8_next_multibyte(const char **cursor, const char *end);

// Reads one code point and moves past it. A malformed sequence reads as U+FFFD.
static inline uint32_t tn_utf8_next(const char **cursor, const char *end) {
    uint8_t lead = (uint8_t)(*cursor)[0];
    if (lead >= 0x80) {
        const char *moved = *cursor; // so that the caller's cursor can stay in a register
        uint32_t code = tn_utf8_next_multibyte(&moved, end);
        *cursor = moved;
        return code;
    }
    ++*cursor;
    return lead;
}
