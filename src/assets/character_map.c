#include "assets/character_map.h"

#include <stdbool.h>

// The formats that Unicode subtables come in, each wider than the one before.
enum {
    TRIMMED = 6,
    SEGMENTS = 4,
    GROUPS = 12
};

TnBytes tn_character_map_open(TnBytes cmap) {
    TnBytes best = {0};
    for (uint32_t index = 0, best_rank = 0; index < tn_read16(cmap, 2); index++) {
        uint32_t platform = tn_read16(cmap, 4 + index * 8);
        uint32_t encoding = tn_read16(cmap, 6 + index * 8);
        TnBytes map = tn_bytes_from(cmap, tn_read32(cmap, 8 + index * 8));
        uint32_t format = tn_read16(map, 0);
        uint32_t rank = format == GROUPS ? 3 : format == SEGMENTS ? 2 : format == TRIMMED;
        bool is_unicode = platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10));
        if (is_unicode && rank > best_rank) {
            best = map;
            best_rank = rank;
        }
    }
    return best;
}

static uint32_t glyph_in_segments(TnBytes map, uint32_t code) {
    uint32_t column = tn_read16(map, 6); // the size of each of its four arrays
    uint32_t index = tn_search16(tn_bytes_from(map, 14), column / 2, 2, code);
    uint32_t at = 16 + column + index * 2, first = tn_read16(map, at);
    if (index == column / 2 || code < first) {
        return 0;
    }
    uint32_t offset = tn_read16(map, at + column * 2);
    uint32_t glyph = offset ? tn_read16(map, at + column * 2 + offset + (code - first) * 2) : code;
    return glyph ? (glyph + tn_read16(map, at + column)) & 0xFFFF : 0;
}

static uint32_t glyph_in_groups(TnBytes map, uint32_t code) {
    for (uint32_t low = 0, high = tn_read32(map, 12); low < high;) {
        uint32_t middle = low + (high - low) / 2, at = 16 + middle * 12;
        if (code < tn_read32(map, at)) {
            high = middle;
        } else if (code > tn_read32(map, at + 4)) {
            low = middle + 1;
        } else {
            return tn_read32(map, at + 8) + code - tn_read32(map, at);
        }
    }
    return 0;
}

uint32_t tn_character_map_glyph(TnBytes map, uint32_t code) {
    if (tn_read16(map, 0) == TRIMMED) {
        uint32_t index = code - tn_read16(map, 6);
        return index < tn_read16(map, 8) ? tn_read16(map, 10 + index * 2) : 0;
    }
    return tn_read16(map, 0) == GROUPS ? glyph_in_groups(map, code) : glyph_in_segments(map, code);
}
