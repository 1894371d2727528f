#include "layout/solver.h"

#include "layout/anchors.h"
#include "layout/chunk_layout.h"
#include "layout/group.h"
#include "layout/layout_sizes.h"

// Only heightControlsWidth can call for a second round. A cycle through it may never settle.
enum {
    MOST_ROUNDS = 8
};

static bool group_reads_layout_sizes(const TnNode *node, int axis) {
    const TnGroupClass *group = tn_group_class(node);
    return group->reads_layout_sizes && group->reads_layout_sizes(node, axis);
}

static bool measure(TnLayout *layout, TnNode *node, int axis, bool is_read);

// Layout sizes that nobody reads stay stale, without a dirty path. So a group that has changed, and
// may have begun to read them, looks at all of its members.
static void measure_members(TnLayout *layout, TnNode *node, int axis) {
    const bool looks_at_all = node->dirty & tn_dirty_group(axis);
    const bool is_read = group_reads_layout_sizes(node, axis);
    node->dirty &= ~tn_dirty_group(axis);
    TN_FOR_CHUNKS(chunk, node) {
        bool is_stale = looks_at_all;
        for (uint64_t mask = looks_at_all ? tn_all_slots(chunk) : chunk->masks[TN_TO_LAY_OUT];
             mask;) {
            TnNode *child = tn_take_slot(chunk, &mask)->node;
            if ((child->traits & TN_MEMBER) &&
                (child->dirty & (TN_PATH_LAYOUT | tn_dirty_measure(axis))) &&
                measure(layout, child, axis, is_read)) {
                node->dirty |= tn_dirty_measure(axis) | tn_dirty_arrange(axis);
                is_stale = true;
            }
        }
        if (is_stale) {
            chunk->cached &= ~tn_cached_along(axis);
        }
    }
}

// True if the node's layout sizes changed. Otherwise the change climbs no further.
static bool measure(TnLayout *layout, TnNode *node, int axis, bool is_read) {
    if (node->group && (node->dirty & TN_PATH_LAYOUT)) {
        measure_members(layout, node, axis);
    }
    is_read = is_read || (tn_has_fitter(node) && tn_fit_mode(node, axis));
    if (!is_read || !(node->dirty & tn_dirty_measure(axis))) {
        return false;
    }
    node->dirty &= ~tn_dirty_measure(axis);
    TnAxisSizes old = node->layout_sizes[axis];
    TnAxisSizes now = node->layout_sizes[axis] =
        tn_resolve_layout_sizes(layout->graphics, node, axis);
    return now.min != old.min || now.preferred != old.preferred || now.flexible != old.flexible;
}

static void place(TnLayout *layout, TnNode *node, int axis);

static bool awaits_layout(const TnNode *node) {
    return (node->traits & TN_MEMBER) && (node->dirty & TN_PATH_LAYOUT);
}

// True if a member is left for another round.
static bool place_members(TnLayout *layout, TnNode *node, int axis) {
    if (node->dirty & tn_dirty_arrange(axis)) {
        node->dirty &= ~tn_dirty_arrange(axis);
        tn_group_class(node)->arrange(node, axis);
        layout->work->groups_arranged++;
        TnLayoutTransition *transition = tn_enabled(node, TN_COMPONENT_LAYOUT_TRANSITION);
        if (transition) {
            transition->was_arranged = true;
        }
    }
    uint64_t left = 0;
    TN_FOR_CHUNKS(chunk, node) {
        for (uint64_t mask = chunk->masks[TN_TO_LAY_OUT]; mask;) {
            TnNode *child = tn_take_slot(chunk, &mask)->node;
            if (awaits_layout(child)) {
                place(layout, child, axis);
            }
            if (!awaits_layout(child)) {
                chunk->masks[TN_TO_LAY_OUT] &= ~(1ULL << child->slot);
            }
        }
        left |= chunk->masks[TN_TO_LAY_OUT];
    }
    return left;
}

static void place(TnLayout *layout, TnNode *node, int axis) {
    bool is_unfinished =
        node->group && (place_members(layout, node, axis) || (node->dirty & TN_DIRTY_ARRANGE_X));
    // Where no height follows from the widths, the two passes for heights need not come this way.
    bool awaits_heights = axis == TN_X && (node->dirty & (TN_DIRTY_MEASURE_Y | TN_DIRTY_ARRANGE_Y));
    if (!is_unfinished && !awaits_heights) {
        node->dirty &= ~TN_PATH_LAYOUT;
    }
}

// A width that follows a height starts from the authored height, not from the last result: where
// several results are consistent, history must not choose between them.
static void restart_feedback(TnNode *node) {
    TN_FOR_MEMBERS (member, node) {
        if (tn_follows_other_axis(member, TN_X)) {
            tn_set_size(member, TN_Y, member->authored.size_delta[TN_Y]);
            tn_mark(node, TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE);
        }
        if (member->group && (member->contains & TN_CONTAINS_FEEDBACK)) {
            restart_feedback(member);
        }
    }
}

void tn_solve(TnLayout *layout, TnNode *top) {
    const double given[2] = {tn_anchored_size(layout, top, TN_X),
                             tn_anchored_size(layout, top, TN_Y)};
    bool follows_height = tn_has_fitter(top) && tn_follows_other_axis(top, TN_X);
    if (follows_height) {
        tn_set_size(top, TN_Y, given[TN_Y]);
    }
    if (top->group && (top->contains & TN_CONTAINS_FEEDBACK)) {
        restart_feedback(top);
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double old_height = top->size[TN_Y];
        for (int axis = 0; axis < 2; axis++) {
            measure(layout, top, axis, false);
            tn_set_size(top, axis, tn_fitted_size(top, axis, given[axis]));
            place(layout, top, axis);
        }
        if (!(top->dirty & TN_PATH_LAYOUT) && (!follows_height || top->size[TN_Y] == old_height)) {
            return;
        }
    }
}
