// What the typesetter needs to know about a code point.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TN_SOFT_HYPHEN = 0xAD,
    TN_ZERO_WIDTH_SPACE = 0x200B,
    TN_NON_JOINER = 0x200C,
    TN_ELLIPSIS = 0x2026,
    TN_OBJECT = 0xFFFC, // stands for an inline sprite
};

static inline bool tn_is_graphic_ascii(uint32_t code) {
    return code > ' ' && code < 0x7F;
}

bool tn_is_line_end(uint32_t code);

// A line may break after it, and it hangs past the end of a full line.
bool tn_is_breaking_space(uint32_t code);

// Controls, the soft hyphen, joiners, direction marks, variation selectors and the byte order mark.
bool tn_is_invisible(uint32_t code);

// Ideographs, kana, Hangul and emoji: one em wide, and a line may break on either side.
bool tn_is_wide(uint32_t code);

bool tn_is_kana(uint32_t code);

// Its script joins, stacks or reorders letters, so it is drawn a word at a time.
bool tn_needs_shaping(uint32_t code);

// It may be part of a longer grapheme cluster, run right to left, or need a dictionary to wrap.
bool tn_needs_analysis(uint32_t code);

// One letter for one, in the Latin, Greek, Cyrillic and Armenian alphabets.
uint32_t tn_change_case(uint32_t code, bool to_upper);
