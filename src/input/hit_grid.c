#include "input/hit_grid.h"

#include "layout/transform.h"
#include "scene/extras.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_NOTED_WALK = 32,
    STEPS_PER_CHILD_TO_BUILD = 8,
    MOST_ENTRIES_PER_CHILD = 8,
};

// One allocation: this, then the entries.
typedef struct TnHitGrid {
    float origin[2], cells_per_unit[2];
    uint32_t lines[2];
    TnGridEntry *entries;
    uint32_t starts[]; // of each cell's entries, and one past the last
} TnHitGrid;

static inline uint32_t line_at(const TnHitGrid *grid, int axis, float at) {
    float line = (at - grid->origin[axis]) * grid->cells_per_unit[axis];
    return (uint32_t)tn_minf((float)(grid->lines[axis] - 1), tn_maxf(0, line));
}

const TnGridEntry *tn_hit_grid_find(const TnNode *node, const double point[2], uint32_t *count) {
    const TnHitGrid *grid = TN_HAS_LARGE_SCENES && node->extras ? node->extras->hit_grid : NULL;
    if (!grid) {
        return NULL;
    }
    uint32_t cell = line_at(grid, TN_Y, (float)point[TN_Y]) * grid->lines[TN_X] +
                    line_at(grid, TN_X, (float)point[TN_X]);
    *count = grid->starts[cell + 1] - grid->starts[cell];
    return grid->entries + grid->starts[cell];
}

static TnBox bounds_of(const TnNode *child) {
    return child->traits & TN_ACTIVE ? tn_box_allow_for_rounding(tn_bounds_in_parent(child))
                                     : TN_EMPTY_BOX;
}

// The first and last column, then row. False if the child has no bounds.
static bool cells_of(const TnHitGrid *grid, TnBox box, uint32_t cells[4]) {
    cells[0] = line_at(grid, TN_X, box[TN_LEFT]);
    cells[1] = line_at(grid, TN_X, box[TN_RIGHT]);
    cells[2] = line_at(grid, TN_Y, box[TN_BOTTOM]);
    cells[3] = line_at(grid, TN_Y, box[TN_TOP]);
    return !tn_box_is_empty(box);
}

static uint64_t count_entries(const TnHitGrid *grid, const TnNode *node) {
    uint64_t entries = 0;
    TN_FOR_CHILDREN (child, node) {
        uint32_t cells[4];
        if (cells_of(grid, bounds_of(child), cells)) {
            entries += (uint64_t)(cells[1] - cells[0] + 1) * (cells[3] - cells[2] + 1);
        }
    }
    return entries;
}

// About a cell for each child, and fewer while large children would be listed too often.
static uint64_t choose_lines(TnHitGrid *grid, const TnNode *node, uint32_t children) {
    TnBox all = TN_EMPTY_BOX;
    TN_FOR_CHUNKS(chunk, node) {
        all = tn_box_union(all, tn_chunk_bounds(chunk));
    }
    const float size[2] = {all[TN_RIGHT] - all[TN_LEFT], all[TN_TOP] - all[TN_BOTTOM]};
    *grid = (TnHitGrid){.origin = {all[TN_LEFT], all[TN_BOTTOM]}};
    for (uint32_t cells = children;; cells /= 4) {
        for (int axis = 0; axis < 2; axis++) {
            grid->lines[axis] =
                (uint32_t)tn_clamp(sqrt((double)cells * size[axis] / size[!axis]), 1, cells + 1);
            grid->cells_per_unit[axis] = (float)grid->lines[axis] / size[axis];
        }
        uint64_t entries = count_entries(grid, node);
        if (entries <= (uint64_t)children * MOST_ENTRIES_PER_CHILD) {
            return entries;
        }
    }
}

// Counts each child in its cells or, with `fills`, lists it there from the back.
static void add_children(TnHitGrid *grid, const TnNode *node, bool fills) {
    TN_FOR_CHILDREN (child, node) {
        TnBox box = bounds_of(child);
        uint32_t cells[4];
        bool has_cells = cells_of(grid, box, cells);
        for (uint32_t row = cells[2]; has_cells && row <= cells[3]; row++) {
            for (uint32_t column = cells[0]; column <= cells[1]; column++) {
                uint32_t *start = &grid->starts[row * grid->lines[TN_X] + column];
                if (fills) {
                    grid->entries[--*start] = (TnGridEntry){box, child};
                } else {
                    ++*start;
                }
            }
        }
    }
}

static TnHitGrid *build(const TnNode *node, uint32_t children) {
    TnHitGrid shape;
    uint64_t entries = choose_lines(&shape, node, children);
    uint32_t cells = shape.lines[TN_X] * shape.lines[TN_Y];
    size_t head = sizeof shape + (size_t)(cells / 2 + 1) * 2 * sizeof(uint32_t);
    TnHitGrid *grid = malloc(head + (size_t)entries * sizeof(TnGridEntry));
    if (!grid) {
        return NULL;
    }
    memset(grid, 0, head);
    *grid = shape;
    grid->entries = (TnGridEntry *)((char *)grid + head);
    add_children(grid, node, false);
    for (uint32_t cell = 1; cell <= cells; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    add_children(grid, node, true);
    return grid;
}

void tn_hit_grid_note_walk(TnNode *node, uint32_t steps) {
    TnExtras *extras =
        TN_HAS_LARGE_SCENES && steps >= SHORTEST_NOTED_WALK ? tn_extras_of(node) : NULL;
    if (!extras) {
        return;
    }
    uint32_t children = 0;
    TN_FOR_CHUNKS(chunk, node) {
        children += chunk->count;
    }
    extras->walked_steps += steps;
    if (extras->walked_steps > children * STEPS_PER_CHILD_TO_BUILD) {
        extras->walked_steps = 0;
        extras->hit_grid = build(node, children);
    }
}
