#include "assets/glyph_check.h"

enum {
    HEADER_SIZE = 10,
    // A glyph may cost this much, with one for each point. It also ends a cycle of parts.
    BUDGET = 1 << 16,
    COST_OF_PART = 512,
    BUDGET_OF_FONT = 1 << 26,

    // The flags of a point.
    SHORT_X = 2,
    SHORT_Y = 4,
    REPEATS = 8,
    SAME_X = 16,
    SAME_Y = 32,

    // The flags of a part.
    LONG_ARGUMENTS = 1,
    PLACED_BY_OFFSET = 2,
    HAS_SCALE = 8,
    MORE_PARTS = 32,
    HAS_TWO_SCALES = 64,
    HAS_MATRIX = 128,
    SCALES_OFFSET = 0x800,
};

// From best to worst.
typedef enum Health {
    VALID,
    INEXACT,    // stb_truetype would put a part a little out of place
    UNREADABLE, // valid, but stb_truetype would misread it
    DAMAGED,
} Health;

static uint32_t offset_of(const TnGlyphTables *tables, uint32_t glyph) {
    return tables->has_long_offsets ? tn_read32(tables->loca, glyph * 4)
                                    : tn_read16(tables->loca, glyph * 2) * 2;
}

static uint32_t coordinate_size(uint32_t flags, uint32_t is_short, uint32_t is_same) {
    return flags & is_short ? 1 : flags & is_same ? 0 : 2;
}

static bool has_whole_points(TnBytes data, uint32_t contours, int32_t *budget) {
    uint32_t points = 0, at = HEADER_SIZE, coordinates = 0;
    for (; contours > 0; contours--, at += 2) {
        if (tn_read16(data, at) < points) {
            return false;
        }
        points = tn_read16(data, at) + 1;
    }
    at += 2 + tn_read16(data, at);
    for (uint32_t done = 0; done < points && at <= data.size;) {
        uint32_t flags = tn_read8(data, at++);
        uint32_t run = flags & REPEATS ? 1 + tn_read8(data, at++) : 1;
        run = run < points - done ? run : points - done;
        coordinates += run * (coordinate_size(flags, SHORT_X, SAME_X) +
                              coordinate_size(flags, SHORT_Y, SAME_Y));
        done += run;
    }
    *budget -= (int32_t)points;
    return at + coordinates <= data.size;
}

static uint32_t part_size(uint32_t flags) {
    uint32_t scales = flags & HAS_SCALE        ? 1
                      : flags & HAS_TWO_SCALES ? 2
                      : flags & HAS_MATRIX     ? 4
                                               : 0;
    return (flags & LONG_ARGUMENTS ? 8 : 6) + scales * 2;
}

static Health worse(Health one, Health other) {
    return one > other ? one : other;
}

static Health health_of_placing(uint32_t flags) {
    bool is_scaled = flags & (HAS_SCALE | HAS_TWO_SCALES | HAS_MATRIX);
    return !(flags & PLACED_BY_OFFSET)            ? UNREADABLE
           : is_scaled && (flags & SCALES_OFFSET) ? INEXACT
                                                  : VALID;
}

static Health health_of(const TnGlyphTables *tables, uint32_t glyph, int32_t *budget) {
    uint32_t start = offset_of(tables, glyph), end = offset_of(tables, glyph + 1);
    *budget -= COST_OF_PART;
    if (*budget < 0 || glyph >= tables->count || start > end || end > tables->glyf.size) {
        return DAMAGED;
    }
    TnBytes data = {tables->glyf.start + start, end - start};
    int16_t contours = (int16_t)tn_read16(data, 0);
    if (contours >= 0) {
        bool is_whole = contours ? has_whole_points(data, (uint32_t)contours, budget)
                                 : !data.size || data.size >= HEADER_SIZE;
        return is_whole ? VALID : DAMAGED;
    }
    Health worst = VALID;
    for (uint32_t at = HEADER_SIZE, flags = MORE_PARTS; (flags & MORE_PARTS) && worst != DAMAGED;) {
        flags = tn_read16(data, at);
        Health part = health_of(tables, tn_read16(data, at + 2), budget);
        at += part_size(flags);
        worst = worse(worse(worst, part), at > data.size ? DAMAGED : health_of_placing(flags));
    }
    return worst;
}

bool tn_glyph_is_valid(const TnGlyphTables *tables, uint32_t glyph) {
    int32_t budget = BUDGET;
    return health_of(tables, glyph, &budget) <= INEXACT;
}

bool tn_glyph_tables_are_valid(const TnGlyphTables *tables, bool *needs_browser) {
    for (uint32_t glyph = 0, spent = 0; glyph < tables->count && spent < BUDGET_OF_FONT; glyph++) {
        int32_t budget = BUDGET;
        Health health = health_of(tables, glyph, &budget);
        if (health == DAMAGED) {
            return false;
        }
        *needs_browser |= health != VALID;
        spent += (uint32_t)(BUDGET - budget);
    }
    return tables->loca.size >= (tables->count + 1) * (tables->has_long_offsets ? 4 : 2);
}
