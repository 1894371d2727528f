#include "render/gpu_table.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_EXACT = 16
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
    TnLineChange *changes = realloc(table->changes, lines * sizeof(TnLineChange));
    table->changes = changes ? changes : table->changes;
    uint8_t *bytes =
        changes ? realloc(table->cells, (size_t)lines * TN_LINE_CELLS * TN_CELL_BYTES) : NULL;
    if (!bytes) {
        table->refusal = TN_ERROR_OUT_OF_MEMORY;
        return false;
    }
    memset(changes + table->line_count, 0, (lines - table->line_count) * sizeof(TnLineChange));
    memset(bytes, 0, TN_CELL_BYTES); // blank quads point at cell 0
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
    for (uint32_t at = first, end = first + count; at < end;) {
        uint32_t line_end = (at / TN_LINE_CELLS + 1) * TN_LINE_CELLS;
        tn_table_write_cell(table, at);
        at = line_end < end ? line_end : end;
        tn_table_write_cell(table, at - 1);
    }
    return count ? tn_table_cell(table, first) : NULL;
}

void tn_table_free(TnGpuTable *table) {
    free(table->cells);
    free(table->changes);
}
