#include "layout/group.h"

static const TnGridLayoutGroup *grid_of(const TnNode *node) {
    return (const TnGridLayoutGroup *)node->group;
}

static int64_t divide_up(int64_t count, int64_t by) {
    return (count + by - 1) / by;
}

static int64_t fewer(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static double span(const TnGridLayoutGroup *grid, int axis, int64_t count) {
    return (double)count * grid->cell_size[axis] + (double)(count - 1) * grid->spacing[axis];
}

static bool fixes(const TnGridLayoutGroup *grid, int axis) {
    return grid->constraint == (axis == TN_X ? TN_GRID_CONSTRAINT_FIXED_COLUMN_COUNT
                                             : TN_GRID_CONSTRAINT_FIXED_ROW_COUNT);
}

// How many columns or rows there is room for.
static int64_t capacity(const TnNode *node, int axis, int64_t members) {
    const TnGridLayoutGroup *grid = grid_of(node);
    if (grid->constraint != TN_GRID_CONSTRAINT_FLEXIBLE) {
        return fixes(grid, axis) ? grid->constraint_count
                                 : divide_up(members, grid->constraint_count);
    }
    double room = node->size[axis] - tn_total_padding(grid->padding, axis) + grid->spacing[axis];
    double step = grid->cell_size[axis] + grid->spacing[axis];
    return step > 0 ? (int64_t)tn_clamp((room + 0.001) / step, 1, INT32_MAX) : INT32_MAX;
}

static TnAxisSizes measure(const TnNode *node, int axis) {
    const TnGridLayoutGroup *grid = grid_of(node);
    int64_t members = tn_member_count(node), least, preferred;
    if (grid->constraint != TN_GRID_CONSTRAINT_FLEXIBLE) {
        least = preferred = capacity(node, axis, members);
    } else if (axis == TN_X) {
        least = 1;
        preferred = (int64_t)ceil(sqrt((double)members));
    } else {
        least = preferred = divide_up(members, capacity(node, TN_X, members));
    }
    double padding = tn_total_padding(grid->padding, axis);
    return (TnAxisSizes){(float)(padding + span(grid, axis, least)),
                         (float)(padding + span(grid, axis, preferred)), -1};
}

// Members fill lines that run along `axis`.
typedef struct Block {
    int axis;
    int64_t members, per_line;
    int64_t counts[2];  // of columns and rows
    int64_t stragglers; // the last few, which get a line each so that no fixed line stays empty
} Block;

static Block block_of(const TnNode *node, int64_t members) {
    const TnGridLayoutGroup *grid = grid_of(node);
    int along = grid->start_axis == TN_GRID_AXIS_HORIZONTAL ? TN_X : TN_Y, across = !along;
    Block block = {.axis = along, .members = members, .per_line = capacity(node, along, members)};
    int64_t full_lines = divide_up(members, block.per_line);
    int64_t lines = capacity(node, across, members);
    block.counts[along] = fewer(block.per_line, members);
    block.counts[across] = fewer(lines, fixes(grid, across) ? members : full_lines);
    int64_t empty_lines = lines - full_lines;
    if (fixes(grid, across) && members > lines && empty_lines > 0) {
        block.stragglers =
            empty_lines + empty_lines / (block.per_line - 1) + (members % block.per_line == 1);
    }
    return block;
}

static void cell_of(const TnGridLayoutGroup *grid, const Block *block, int64_t index,
                    int64_t cell[2]) {
    bool straggles = index >= block->members - block->stragglers;
    cell[block->axis] = straggles ? 0 : index % block->per_line;
    cell[!block->axis] =
        straggles ? grid->constraint_count - block->members + index : index / block->per_line;
    for (int axis = 0; axis < 2; axis++) {
        if (grid->start_corner >> axis & 1) {
            cell[axis] = block->counts[axis] - 1 - cell[axis];
        }
    }
}

static void position_members(TnNode *node, int64_t members) {
    const TnGridLayoutGroup *grid = grid_of(node);
    Block block = block_of(node, members);
    double start[2];
    for (int axis = 0; axis < 2; axis++) {
        double spare = node->size[axis] - tn_total_padding(grid->padding, axis) -
                       span(grid, axis, block.counts[axis]);
        start[axis] = tn_leading_padding(grid->padding, axis) +
                      tn_alignment_share(grid->child_alignment, axis) * spare;
    }
    int64_t index = 0, cell[2];
    TN_FOR_MEMBERS (member, node) {
        cell_of(grid, &block, index++, cell);
        for (int axis = 0; axis < 2; axis++) {
            double step = grid->cell_size[axis] + grid->spacing[axis];
            double offset = start[axis] + (double)cell[axis] * step, extent = grid->cell_size[axis];
            bool mirrors = axis == TN_X && grid->right_to_left;
            tn_set_offset(member, axis, mirrors ? tn_mirrored(node, offset, extent) : offset,
                          extent);
        }
    }
}

static void arrange(TnNode *node, int axis) {
    int64_t members = 0;
    TN_FOR_MEMBERS (member, node) {
        tn_set_size(member, axis, tn_fitted_size(member, axis, grid_of(node)->cell_size[axis]));
        members++;
    }
    // Which column a member is in can depend on the height.
    if (axis == TN_Y && members) {
        position_members(node, members);
    }
}

static bool controls_size(const TnNode *node, int axis) {
    (void)node, (void)axis;
    return true;
}

const TnGroupClass tn_grid_layout_group_class = {
    .measure = measure,
    .arrange = arrange,
    .controls_size = controls_size,
    .height_follows_width = true,
};
