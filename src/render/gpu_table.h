// The copy in memory of a data texture that the vertex shader reads. It hands out ranges of
// 32-byte cells, and remembers which have to be uploaded.
#pragma once

#include "base/array.h"
#include "tenter.h"

enum {
    TN_CELL_BYTES = 32,
    TN_LINE_CELLS = 1024, // 2048 texels, the widest texture that WebGL2 promises
    TN_SIZE_CLASSES = 112,
};

// The cells of one line that changed. `end` is 0 if none did.
typedef struct TnLineChange {
    uint16_t start, end;
} TnLineChange;

typedef struct TnGpuTable {
    uint8_t *cells;
    TnLineChange *changes;
    uint32_t line_count, most_lines;
    uint32_t used;                         // cells handed out so far, freed ones included
    uint32_t free_ranges[TN_SIZE_CLASSES]; // lists, linked through each range's first word
    TnError refusal;                       // why a range was not given, just after that happens
    bool has_changes;
} TnGpuTable;

// Rounds a count up to the size that a range for it has: at most a quarter more.
uint32_t tn_range_size(uint32_t count);

// `size` must come from tn_range_size. Cell 0 is never handed out, and means that there is no room.
uint32_t tn_table_allocate(TnGpuTable *table, uint32_t size);
// The same, but always past every other range.
uint32_t tn_table_append(TnGpuTable *table, uint32_t size);
void tn_table_release(TnGpuTable *table, uint32_t first, uint32_t size);

void tn_table_free(TnGpuTable *table);

static inline void *tn_table_cell(const TnGpuTable *table, uint32_t index) {
    return table->cells + (size_t)index * TN_CELL_BYTES;
}

// Gives the cell for writing, and notes it as changed.
static inline void *tn_table_write_cell(TnGpuTable *table, uint32_t index) {
    TnLineChange *change = &table->changes[index / TN_LINE_CELLS];
    uint16_t at = index % TN_LINE_CELLS;
    change->start = change->end && change->start < at ? change->start : at;
    change->end = change->end > at ? change->end : at + 1;
    table->has_changes = true;
    return tn_table_cell(table, index);
}

// The same for a range.
void *tn_table_write(TnGpuTable *table, uint32_t first, uint32_t count);

typedef struct TnCellRange {
    uint32_t first, count;
} TnCellRange;

// Adds a cell that has been written to a range, whose noting is left to the caller. If the cell
// does not follow the range, the range is noted here and begun again.
static inline void tn_table_extend(TnGpuTable *table, TnCellRange *range, uint32_t index) {
    if (index != range->first + range->count) {
        tn_table_write(table, range->first, range->count);
        *range = (TnCellRange){index, 0};
    }
    range->count++;
}
