// The copy in memory of a data texture that the vertex shader reads. It hands out ranges of
// 32-byte cells, and remembers which have to be uploaded.
#pragma once

#include "base/array.h"
#include "base/shader_bits.h"
#include "base/simd.h"
#include "tenter.h"

enum {
    TN_CELL_BYTES = 32,
    TN_LINE_CELLS = (1 << TN_LINE_TEXELS_SHIFT) / 2, // a cell is two texels
    TN_SIZE_CLASSES = 112,
};

typedef struct TnGpuTable {
    uint8_t *cells;
    uint64_t *changes; // a bit for each cell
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

static inline bool tn_cells_match(const void *one, const void *other) {
    uint64_t a[4], b[4];
    memcpy(a, one, sizeof a);
    memcpy(b, other, sizeof b);
    return !((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]));
}

// Gives the cell for writing, and notes it as changed.
static TN_INLINE void *tn_table_write_cell(TnGpuTable *table, uint32_t index) {
    table->changes[index / 64] |= 1ULL << index % 64;
    table->has_changes = true;
    return tn_table_cell(table, index);
}

// The same for a range.
void *tn_table_write(TnGpuTable *table, uint32_t first, uint32_t count);

// Writes the cells that differ. False if none did.
bool tn_table_store(TnGpuTable *table, uint32_t first, const void *cells, uint32_t count);

// For a table that is one range, from cell 0.
bool tn_table_extend_to(TnGpuTable *table, uint32_t count);

typedef struct TnCellRange {
    uint32_t first, end;
} TnCellRange;

// The next changed cells from one on, with any gaps of fewer than `gap` cells among them. Its end
// is 0 if there are none.
TnCellRange tn_table_next_change(const TnGpuTable *table, uint32_t from, uint32_t gap);

// Those from a cell on.
void tn_table_forget_changes(TnGpuTable *table, uint32_t from);
