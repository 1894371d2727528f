// horizontalLayoutGroup and verticalLayoutGroup.
#include "layout/flex.h"
#include "layout/group.h"

// The group's settings along one axis.
typedef struct Axis {
    int index;
    bool is_main, controls, expands, scales, mirrors;
    double padding;
} Axis;

static Axis axis_of(const TnNode *node, int axis) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    bool is_x = axis == TN_X;
    return (Axis){
        .index = axis,
        .is_main = is_x == (node->group->type == TN_COMPONENT_HORIZONTAL_LAYOUT_GROUP),
        .controls = is_x ? group->child_control_width : group->child_control_height,
        .expands = is_x ? group->child_force_expand_width : group->child_force_expand_height,
        .scales = is_x ? group->child_scale_width : group->child_scale_height,
        .mirrors = is_x && group->right_to_left,
        .padding = tn_total_padding(group->padding, axis),
    };
}

typedef struct Sizes {
    double min, preferred, flexible;
} Sizes;

static inline Sizes sizes_of(const TnNode *member, const Axis *axis) {
    const TnAxisSizes *asked = &member->layout_sizes[axis->index];
    Sizes sizes = {asked->min, asked->preferred, asked->flexible};
    if (!axis->controls) {
        double own = tn_own_size(member, axis->index);
        sizes = (Sizes){own, own, 0};
    } else if (sizes.flexible > 0 && !axis->is_main && tn_grows_along_group(member)) {
        sizes.flexible = 0;
    }
    sizes.flexible = axis->expands ? tn_max(sizes.flexible, 1) : sizes.flexible;
    return sizes;
}

static inline double scale_of(const TnNode *member, const Axis *axis) {
    return axis->scales ? member->authored.local_scale[axis->index] : 1;
}

static Sizes totals(const TnNode *node, const Axis *axis) {
    double spacing = ((const TnLinearGroup *)node->group)->spacing, gap = 0;
    Sizes total = {0};
    TN_FOR_MEMBERS (member, node) {
        Sizes sizes = sizes_of(member, axis);
        double scale = scale_of(member, axis);
        if (axis->is_main) {
            total.min += sizes.min * scale + gap;
            total.preferred += sizes.preferred * scale + gap;
            total.flexible += sizes.flexible * scale;
            gap = spacing;
        } else {
            total.min = tn_max(total.min, sizes.min * scale);
            total.preferred = tn_max(total.preferred, sizes.preferred * scale);
            total.flexible = tn_max(total.flexible, sizes.flexible * scale);
        }
    }
    total.preferred = tn_max(total.preferred, total.min) + axis->padding;
    total.min += axis->padding;
    return total;
}

static TnAxisSizes measure(const TnNode *node, int axis_index) {
    Axis axis = axis_of(node, axis_index);
    Sizes total = totals(node, &axis);
    return (TnAxisSizes){(float)total.min, (float)total.preferred, (float)total.flexible};
}

static inline void fill_cell(TnNode *member, const Axis *axis, double offset, double cell,
                             double alignment) {
    double size = axis->controls ? tn_size_in_cell(member, axis->index, axis->is_main, cell)
                                 : tn_own_size(member, axis->index);
    double extent = size * scale_of(member, axis);
    offset += alignment * (cell - size);
    tn_set_offset(member, axis->index,
                  axis->mirrors ? tn_mirrored(member->parent, offset, extent) : offset, extent);
    tn_set_size(member, axis->index, tn_fitted_size(member, axis->index, size));
}

static void arrange_along(TnNode *node, const Axis *axis, double offset, double alignment) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    Sizes total = totals(node, axis);
    double size = node->size[axis->index];
    TnGrowth growths = tn_growth(axis->controls ? tn_first_child_of(node) : NULL, NULL, axis->index,
                                 size - total.min, total.preferred - total.min);
    double extra = tn_max(size - total.preferred, 0);
    double per_share = total.flexible > 0 ? extra / total.flexible : 0;
    offset += total.flexible == 0 ? alignment * extra : 0;

    bool reverses = group->reverse_arrangement;
    for (TnNode *child = reverses ? node->last_child : tn_first_child_of(node); child;
         child = reverses ? child->previous : child->next) {
        if (child->traits & TN_MEMBER) {
            Sizes sizes = sizes_of(child, axis);
            double growth = tn_growth_of(child, growths);
            double cell = tn_lerp(sizes.min, sizes.preferred, growth) + sizes.flexible * per_share;
            fill_cell(child, axis, offset, cell, alignment);
            offset += cell * scale_of(child, axis) + group->spacing;
        }
    }
}

static void arrange_across(TnNode *node, const Axis *axis, double offset, double alignment) {
    double size = node->size[axis->index], inner = size - axis->padding;
    TN_FOR_MEMBERS (member, node) {
        Sizes sizes = sizes_of(member, axis);
        double cell = inner < sizes.min
                          ? sizes.min
                          : tn_min(inner, sizes.flexible > 0 ? size : sizes.preferred);
        double spare = inner - cell * scale_of(member, axis);
        fill_cell(member, axis, offset + alignment * spare, cell, alignment);
    }
}

static void arrange(TnNode *node, int axis_index) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    Axis axis = axis_of(node, axis_index);
    double offset = tn_leading_padding(group->padding, axis_index);
    double alignment = tn_alignment_share(group->child_alignment, axis_index);
    if (axis.is_main) {
        arrange_along(node, &axis, offset, alignment);
    } else {
        arrange_across(node, &axis, offset, alignment);
    }
}

static bool controls(const TnNode *node, int axis) {
    return axis_of(node, axis).controls;
}

const TnGroupClass tn_horizontal_layout_group_class = {measure, arrange, controls, controls, false};
const TnGroupClass tn_vertical_layout_group_class = {measure, arrange, controls, controls, false};
