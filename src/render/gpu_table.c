#include "render/gpu_table.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_EXACT = 16,
    LINE_WORDS = TN_LINE_CELLS / 64,
};

// Above the exact sizes, each doubling is divided into four classes.
static uint32_t step_shift(uint32_t count) {
    return count <= LARGEST_EXACT ? 0 : 29 - (uint32_t)__builtin_clz(count - 1);
}

uint32_t tn_range_size(uint32_t count) {
    uint32_t step = 1U << step_shift(count);
    return (count + step - 1) & -step;
}

static uint32_t size_class(uint32_t size) {
    uint32_t shift = step_shift(size);
    return shift ? 4 + shift * 4 + (size >> shift) : size;
}

static bool grow(TnGpuTable *table, uint32_t cells) {
    uint32_t needed = (cells + TN_LINE_CELLS - 1) / TN_LINE_CELLS;
    if (needed <= table->line_count) {
        return true;
    }
    if (needed > table->most_lines) {
        table->refusal = TN_ERROR_TOO_MUCH_GEOMETRY;
        return false;
    }
    uint32_t lines = needed + needed / 4 < table->most_lines ? needed + needed / 4 : needed;
    uint64_t *changes = realloc(table->changes, (size_t)lines * LINE_WORDS * sizeof *changes);
    table->changes = changes ? changes : table->changes;
    uint8_t *bytes =
        changes ? realloc(table->cells, (size_t)lines * TN_LINE_CELLS * TN_CELL_BYTES) : NULL;
    if (!bytes) {
        table->refusal = TN_ERROR_OUT_OF_MEMORY;
        return false;
    }
    const size_t old = table->line_count, line_bytes = (size_t)TN_LINE_CELLS * TN_CELL_BYTES;
    memset(changes + old * LINE_WORDS, 0, (lines - old) * LINE_WORDS * sizeof *changes);
    memset(bytes + old * line_bytes, 0, (lines - old) * line_bytes); // blank quads point at cell 0
    table->cells = bytes;
    table->line_count = lines;
    return true;
}

uint32_t tn_table_allocate(TnGpuTable *table, uint32_t size) {
    if (size >= table->most_lines * TN_LINE_CELLS) {
        table->refusal = TN_ERROR_TOO_MUCH_GEOMETRY;
        return 0;
    }
    uint32_t *list = &table->free_ranges[size_class(size)];
    uint32_t first = *list;
    if (first) {
        memcpy(list, tn_table_cell(table, first), sizeof *list);
        tn_table_write(table, first, size); // the GPU may hold something else
        return first;
    }
    return tn_table_append(table, size);
}

uint32_t tn_table_append(TnGpuTable *table, uint32_t size) {
    uint32_t first = table->used ? table->used : 1;
    if (!grow(table, first + size)) {
        return 0;
    }
    table->used = first + size;
    tn_table_write(table, first, size);
    return first;
}

void tn_table_release(TnGpuTable *table, uint32_t first, uint32_t size) {
    if (!first) {
        return;
    }
    if (first + size == table->used) {
        table->used = first;
        return;
    }
    uint32_t *list = &table->free_ranges[size_class(size)];
    memcpy(tn_table_cell(table, first), list, sizeof *list);
    *list = first;
}

void *tn_table_write(TnGpuTable *table, uint32_t first, uint32_t count) {
    for (uint32_t at = first, end = first + count, bits; at < end; at += bits) {
        bits = 64 - at % 64 < end - at ? 64 - at % 64 : end - at;
        table->changes[at / 64] |= UINT64_MAX >> (64 - bits) << at % 64;
        table->has_changes = true;
    }
    return count ? tn_table_cell(table, first) : NULL;
}

bool tn_table_store(TnGpuTable *table, uint32_t first, const void *cells, uint32_t count) {
    bool has_changed = false;
    for (const uint8_t *cell = cells; count--; first++, cell += TN_CELL_BYTES) {
        if (!tn_cells_match(tn_table_cell(table, first), cell)) {
            memcpy(tn_table_write_cell(table, first), cell, TN_CELL_BYTES);
            has_changed = true;
        }
    }
    return has_changed;
}

bool tn_table_extend_to(TnGpuTable *table, uint32_t count) {
    if (!grow(table, count)) {
        return false;
    }
    tn_table_write(table, table->used, count - table->used);
    table->used = count;
    return true;
}

// The first cell from one on whose bit differs from `unlike`, or else the table's end.
static uint32_t find(const TnGpuTable *table, uint32_t from, uint64_t unlike) {
    const uint32_t end = table->line_count * TN_LINE_CELLS;
    if (from >= end) {
        return end;
    }
    const uint64_t *word = &table->changes[from / 64], *last = &table->changes[end / 64 - 1];
    uint64_t bits = (*word ^ unlike) & UINT64_MAX << from % 64;
    while (!bits && word < last) {
        bits = *++word ^ unlike;
    }
    return bits ? (uint32_t)(word - table->changes) * 64 + (uint32_t)__builtin_ctzll(bits) : end;
}

TnCellRange tn_table_next_change(const TnGpuTable *table, uint32_t from, uint32_t gap) {
    const uint32_t end = table->line_count * TN_LINE_CELLS;
    TnCellRange range = {find(table, from, 0), 0};
    for (uint32_t next = range.first; next < end && (!range.end || next - range.end < gap);) {
        range.end = find(table, next, UINT64_MAX);
        next = find(table, range.end, 0);
    }
    return range;
}

void tn_table_forget_changes(TnGpuTable *table, uint32_t from) {
    for (uint32_t at = from; at < table->line_count * TN_LINE_CELLS; at = (at | 63) + 1) {
        table->changes[at / 64] &= (1ULL << at % 64) - 1;
    }
    table->has_changes = tn_table_next_change(table, 0, 0).end;
}

void tn_table_free(TnGpuTable *table) {
    free(table->cells);
    free(table->changes);
}
