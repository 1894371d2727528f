#include "input/run_grid.h"

#include "layout/transform.h"
#include "scene/siblings.h"

#include <string.h>

static inline int line_at(const TnRun *run, int axis, float at) {
    float from = axis == TN_X ? run->bounds.x0 : run->bounds.y0;
    float to = axis == TN_X ? run->bounds.x1 : run->bounds.y1;
    return (int)tn_minf(TN_GRID_LINES - 1, tn_maxf(0, (at - from) * TN_GRID_LINES / (to - from)));
}

static TN_APART void fill_grid(const TnRun *run, TnRunIndex *index) {
    memset(index->grid, 0, sizeof index->grid);
    for (uint32_t slot = 0; slot < run->count; slot++) {
        TnBox box = tn_box_allow_for_rounding(tn_bounds_in_parent(index->nodes[slot]));
        const float edges[2][2] = {{box.x0, box.x1}, {box.y0, box.y1}};
        for (int axis = 0; axis < 2; axis++) {
            int last = line_at(run, axis, edges[axis][1]);
            for (int line = line_at(run, axis, edges[axis][0]); line <= last; line++) {
                index->grid[axis][line] |= 1ULL << slot;
            }
        }
    }
    index->has_grid = true;
}

bool tn_run_candidates(TnRun *run, const double point[2], uint64_t *slots) {
    TnRunIndex *index = run->index ? run->index : tn_run_index(run);
    if (!index) {
        return false;
    }
    if (!index->has_grid) {
        fill_grid(run, index);
    }
    *slots = index->grid[TN_X][line_at(run, TN_X, (float)point[TN_X])] &
             index->grid[TN_Y][line_at(run, TN_Y, (float)point[TN_Y])];
    return true;
}
