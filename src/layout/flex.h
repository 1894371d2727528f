// How rows, columns and flows treat a member that grows or has a fixed size.
#pragma once

#include "layout/group.h"

static inline bool tn_is_sized_by_group(const TnNode *node, int axis) {
    const TnGroupClass *group = node->traits & TN_MEMBER ? tn_group_class(node->parent) : NULL;
    return group && group->controls_size && group->controls_size(node->parent, axis);
}

static inline bool tn_grows_along_group(const TnNode *member) {
    const TnLayoutElement *element = tn_enabled(member, TN_COMPONENT_LAYOUT_ELEMENT);
    return element && element->grows_along_group;
}

// A fixed size takes more only by its own flexible size, and only along the line.
static inline double tn_size_in_cell(const TnNode *member, int axis, bool is_main, double cell) {
    const TnAxisSizes *sizes = &member->layout_sizes[axis];
    if (sizes->min != sizes->preferred || (is_main && sizes->flexible > 0)) {
        return cell;
    }
    const TnLayoutElement *element = tn_enabled(member, TN_COMPONENT_LAYOUT_ELEMENT);
    bool is_fixed = element && (axis == TN_X ? element->fixed_width : element->fixed_height);
    return is_fixed ? sizes->preferred : cell;
}

// How far members get from their least size to their preferred one, from 0 to 1.
typedef struct TnGrowth {
    double growers, others;
} TnGrowth;

// The siblings from `first` up to `end` have `room` beyond their least sizes, and would like
// `slack`. Those that grow along the group give way first.
TnGrowth tn_growth(const TnNode *first, const TnNode *end, int axis, double room, double slack);

static inline double tn_growth_of(const TnNode *member, TnGrowth growth) {
    bool is_grower = growth.growers != growth.others && tn_grows_along_group(member);
    return is_grower ? growth.growers : growth.others;
}
