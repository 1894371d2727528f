#include "base/utf8.h"

#include "base/array.h"

#include <string.h>

static bool write_at(TnString *string, uint32_t start, const char *bytes, uint32_t length) {
    uint32_t end = start + length;
    if (end >= string->capacity && !tn_array_grow(&string->bytes, &string->capacity, end + 1, 1)) {
        return false;
    }
    if (length) {
        memmove(string->bytes + start, bytes, length);
    }
    string->bytes[end] = 0;
    string->length = end;
    return true;
}

bool tn_string_assign(TnString *string, const char *bytes, uint32_t length) {
    return write_at(string, 0, bytes, length);
}

bool tn_string_append(TnString *string, const char *bytes, uint32_t length) {
    return write_at(string, string->length, bytes, length);
}

// Eight bytes at a time.
bool tn_string_append_code(TnString *string, uint32_t code) {
    const uint32_t length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (uint32_t index = length - 1; index > 0; index--, code >>= 6) {
        bytes[index] = (char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (char)(length > 1 ? 0xF00 >> length | code : code);
    return tn_string_append(string, bytes, length);
}

uint32_t tn_string_shared_length(const TnString *string, const char *bytes, uint32_t length) {
    uint32_t shared = 0;
    length = length < string->length ? length : string->length;
    for (uint64_t one, other; shared + sizeof one <= length; shared += sizeof one) {
        memcpy(&one, string->bytes + shared, sizeof one);
        memcpy(&other, bytes + shared, sizeof other);
        if (one != other) {
            return shared + (uint32_t)__builtin_ctzll(one ^ other) / 8;
        }
    }
    while (shared < length && string->bytes[shared] == bytes[shared]) {
        shared++;
    }
    return shared;
}

bool tn_string_equals(const TnString *string, const char *bytes, uint32_t length) {
    return string->length == length && tn_string_shared_length(string, bytes, length) == length;
}

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

uint32_t tn_utf8_count(const char *bytes, uint32_t length) {
    uint32_t count = 0;
    for (const char *end = bytes + length; bytes < end; count++) {
        tn_utf8_next(&bytes, end);
    }
    return count;
}

uint32_t tn_utf8_next_multibyte(const char **cursor, const char *end) {
    uint8_t lead = (uint8_t)(*cursor)[0];
    ++*cursor;
    if (lead < 0xC2 || lead > 0xF4) {
        return 0xFFFD;
    }
    int rest = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code_point = lead & (0x3FU >> rest);
    for (; rest && *cursor < end && is_continuation(**cursor); rest--, ++*cursor) {
        code_point = code_point << 6 | (**cursor & 0x3FU);
    }
    return rest ? 0xFFFD : code_point;
}

uint32_t tn_hash_bytes(uint32_t hash, const void *bytes, size_t count) {
    for (size_t index = 0; index < count; index++) {
        hash = (hash ^ ((const uint8_t *)bytes)[index]) * 16777619;
    }
    return hash;
}
