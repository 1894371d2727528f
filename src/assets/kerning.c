#include "assets/kerning.h"

#include <stdbool.h>

enum {
    PAIR_LOOKUP = 2,
    EXTENSION_LOOKUP = 9,
    X_ADVANCE = 4, // a bit of a value record's format
    // No real font has more scripts, features in a script, or subtables in a lookup.
    LONGEST_LIST = 512,
};

static uint32_t list_length(TnBytes bytes, uint32_t at) {
    uint32_t count = tn_read16(bytes, at);
    return count < LONGEST_LIST ? count : LONGEST_LIST;
}

static void add_lookups(TnKerningTables *tables, TnBytes feature) {
    for (uint32_t index = 0; index < tn_read16(feature, 2) && index < TN_MOST_KERNING_LOOKUPS;
         index++) {
        uint32_t lookup = tn_read16(feature, 4 + index * 2), place = 0;
        while (place < tables->lookup_count && tables->lookups[place] != lookup) {
            place++;
        }
        if (place == tables->lookup_count && place < TN_MOST_KERNING_LOOKUPS) {
            tables->lookups[tables->lookup_count++] = (uint16_t)lookup;
        }
    }
}

// Takes the default language of every script. Their lookups cover different glyphs, or are shared.
void tn_kerning_open(TnKerningTables *tables, TnBytes gpos, TnBytes kern) {
    *tables = (TnKerningTables){.lookup_list = tn_follow(gpos, 8), .old_table = kern};
    TnBytes scripts = tn_follow(gpos, 4), features = tn_follow(gpos, 6);
    for (uint32_t script = 0; script < list_length(scripts, 0); script++) {
        TnBytes language = tn_follow(tn_follow(scripts, 6 + script * 6), 0);
        for (uint32_t index = 0; index < list_length(language, 4); index++) {
            uint32_t record = 2 + tn_read16(language, 6 + index * 2) * 6;
            if (tn_read32(features, record) == TN_FONT_TAG("kern")) {
                add_lookups(tables, tn_follow(features, record + 4));
            }
        }
    }
}

// The record of first glyph, last glyph and value that holds the glyph, or nothing.
static TnBytes range_of(TnBytes table, uint32_t glyph) {
    uint32_t count = tn_read16(table, 2);
    uint32_t index = tn_search16(tn_bytes_from(table, 6), count, 6, glyph);
    TnBytes range = tn_bytes_from(table, 4 + index * 6);
    return index < count && tn_read16(range, 0) <= glyph ? range : (TnBytes){0};
}

// -1 if the glyph is not covered.
static int32_t coverage_index(TnBytes coverage, uint32_t glyph) {
    if (tn_read16(coverage, 0) == 1) {
        uint32_t count = tn_read16(coverage, 2);
        uint32_t index = tn_search16(tn_bytes_from(coverage, 4), count, 2, glyph);
        return index < count && tn_read16(coverage, 4 + index * 2) == glyph ? (int32_t)index : -1;
    }
    TnBytes range = range_of(coverage, glyph);
    return range.size ? (int32_t)(tn_read16(range, 4) + glyph - tn_read16(range, 0)) : -1;
}

static uint32_t class_of(TnBytes classes, uint32_t glyph) {
    if (tn_read16(classes, 0) == 1) {
        uint32_t index = glyph - tn_read16(classes, 2);
        return index < tn_read16(classes, 4) ? tn_read16(classes, 6 + index * 2) : 0;
    }
    return tn_read16(range_of(classes, glyph), 4);
}

static uint32_t record_size(uint32_t format) {
    return (uint32_t)__builtin_popcount(format) * 2;
}

// The pair's value records, or nothing if the subtable leaves the pair to the next.
static TnBytes values_of(TnBytes pairs, uint32_t left, uint32_t right) {
    int32_t covered = coverage_index(tn_follow(pairs, 2), left);
    uint32_t size = record_size(tn_read16(pairs, 4)) + record_size(tn_read16(pairs, 6));
    if (covered < 0) {
        return (TnBytes){0};
    }
    if (tn_read16(pairs, 0) == 2) {
        uint32_t row = class_of(tn_follow(pairs, 8), left);
        uint32_t column = class_of(tn_follow(pairs, 10), right);
        return tn_bytes_from(pairs, 16 + (row * tn_read16(pairs, 14) + column) * size);
    }
    TnBytes set = tn_follow(pairs, 10 + (uint32_t)covered * 2);
    uint32_t count = tn_read16(set, 0);
    uint32_t index = tn_search16(tn_bytes_from(set, 2), count, size + 2, right);
    TnBytes record = tn_bytes_from(set, 2 + index * (size + 2));
    return index < count && tn_read16(record, 0) == right ? tn_bytes_from(record, 2) : (TnBytes){0};
}

static int32_t apply_lookup(TnBytes lookup, uint32_t left, uint32_t right) {
    for (uint32_t index = 0; index < list_length(lookup, 4); index++) {
        TnBytes pairs = tn_follow(lookup, 6 + index * 2);
        uint32_t type = tn_read16(lookup, 0);
        if (type == EXTENSION_LOOKUP) {
            type = tn_read16(pairs, 2);
            pairs = tn_bytes_from(pairs, tn_read32(pairs, 4));
        }
        TnBytes values = type == PAIR_LOOKUP ? values_of(pairs, left, right) : (TnBytes){0};
        uint32_t format = tn_read16(pairs, 4);
        if (values.size) {
            uint32_t at = record_size(format & (X_ADVANCE - 1));
            return format & X_ADVANCE ? (int16_t)tn_read16(values, at) : 0;
        }
    }
    return 0;
}

static int32_t apply_old_table(TnBytes kern, uint32_t left, uint32_t right) {
    bool is_plain_list = tn_read16(kern, 8) == 1;
    uint32_t count = is_plain_list ? tn_read16(kern, 10) : 0;
    TnBytes pairs = tn_bytes_from(kern, 18);
    uint32_t index = tn_search16(pairs, count, 6, left);
    uint32_t end = tn_search16(pairs, count, 6, left + 1);
    index +=
        tn_search16(tn_bytes_from(pairs, index * 6 + 2), end > index ? end - index : 0, 6, right);
    bool is_found = index < end && tn_read16(pairs, index * 6 + 2) == right;
    return is_found ? (int16_t)tn_read16(pairs, index * 6 + 4) : 0;
}

int32_t tn_kerning_between(const TnKerningTables *tables, uint32_t left, uint32_t right) {
    int32_t units = tables->lookup_count ? 0 : apply_old_table(tables->old_table, left, right);
    for (uint32_t index = 0; index < tables->lookup_count; index++) {
        TnBytes lookup = tn_follow(tables->lookup_list, 2 + tables->lookups[index] * 2U);
        units += apply_lookup(lookup, left, right);
    }
    return units;
}
