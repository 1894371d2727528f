// What the typesetter needs to know about a code point.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool tn_is_line_end(uint32_t c) {
    return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

// A line may break after it, and it hangs past the end of a full line.
static inline bool tn_is_breaking_space(uint32_t c) {
    return c == ' ' || c == '\t' || c == 0x3000 || (c >= 0x2000 && c <= 0x200B && c != 0x2007);
}

// Controls, the soft hyphen, joiners, direction marks, variation selectors and the byte order mark.
static inline bool tn_is_invisible(uint32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0xAD || (c >= 0x200B && c <= 0x200F) ||
           (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069) ||
           (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

static inline bool tn_is_dash(uint32_t c) {
    return c == '-' || c == 0x2010 || c == 0x2013 || c == 0x2014;
}

// Ideographs, kana and emoji are written without spaces, so a line may break on either side.
static inline bool tn_stands_alone(uint32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
           (c >= 0xFF00 && c <= 0xFFEF) || (c >= 0x1F000 && c <= 0x3FFFF);
}
