// flowLayoutGroup: lines of members, as in a CSS flexbox that wraps.
#include "layout/flex.h"
#include "layout/group.h"

static const TnFlowLayoutGroup *flow_of(const TnNode *node) {
    return (const TnFlowLayoutGroup *)node->group;
}

static int main_axis(const TnNode *node) {
    return flow_of(node)->vertical ? TN_Y : TN_X;
}

static bool wraps(const TnNode *node) {
    return flow_of(node)->wrap && !flow_of(node)->vertical;
}

static double inner_size(const TnNode *node, int axis) {
    return node->size[axis] - tn_total_padding(flow_of(node)->padding, axis);
}

// What some members or lines ask for along one axis.
typedef struct Extent {
    double min, preferred, flexible, count;
} Extent;

static void append(Extent *extent, Extent part, double spacing) {
    double gap = extent->count++ > 0 ? spacing : 0;
    extent->min += part.min + gap;
    extent->preferred += part.preferred + gap;
    extent->flexible += part.flexible;
}

// The members from `first` up to `end`. Lines are found again in each pass, so nothing is stored.
typedef struct Line {
    TnNode *first, *end;
    Extent along, across;
} Line;

#define FOR_LINE(member, line)                                                                     \
    for (TnNode *member = (line).first; member != (line).end; member = tn_member_from(member->next))

static Line line_from(const TnNode *node, TnNode *first, bool may_break) {
    int axis = main_axis(node);
    double spacing = flow_of(node)->spacing[axis];
    // Layout sizes are floats, and a group that was fitted to one line must not break it.
    double room = inner_size(node, axis) * (1 + 1e-6) + 0.001;
    Line line = {.first = tn_member_from(first)};
    for (line.end = line.first; line.end; line.end = tn_member_from(line.end->next)) {
        TnAxisSizes along = line.end->layout_sizes[axis], across = line.end->layout_sizes[!axis];
        if (may_break && line.end != line.first &&
            line.along.preferred + spacing + along.preferred > room) {
            break;
        }
        append(&line.along, (Extent){along.min, along.preferred, along.flexible, 1}, spacing);
        line.across.min = tn_max(line.across.min, across.min);
        line.across.preferred = tn_max(line.across.preferred, across.preferred);
    }
    return line;
}

#define FOR_LINES(line, node)                                                                      \
    for (Line line = line_from(node, tn_first_child_of(node), wraps(node)); (line).first;          \
         (line) = line_from(node, (line).end, wraps(node)))

static Extent stacked_lines(const TnNode *node) {
    Extent total = {0};
    FOR_LINES(line, node) {
        append(&total, line.across, flow_of(node)->spacing[!main_axis(node)]);
    }
    return total;
}

static TnAxisSizes measure(const TnNode *node, int axis) {
    bool is_main = axis == main_axis(node);
    Extent total =
        is_main ? line_from(node, tn_first_child_of(node), false).along : stacked_lines(node);
    if (is_main && wraps(node)) {
        total.min = 0;
        TN_FOR_MEMBERS (member, node) {
            total.min = tn_max(total.min, member->layout_sizes[axis].min);
        }
    }
    double padding = tn_total_padding(flow_of(node)->padding, axis);
    return (TnAxisSizes){(float)(total.min + padding), (float)(total.preferred + padding),
                         (float)total.flexible};
}

// `offset` is from the inside of the padding.
static void put(TnNode *member, int axis, double offset, double size) {
    const TnFlowLayoutGroup *flow = flow_of(member->parent);
    bool mirrors = axis == TN_X && flow->right_to_left;
    offset += tn_leading_padding(flow->padding, axis);
    tn_set_offset(member, axis, mirrors ? tn_mirrored(member->parent, offset, size) : offset, size);
    tn_set_size(member, axis, tn_fitted_size(member, axis, size));
}

static void arrange_along(const TnNode *node, const Line *line, int axis) {
    const TnFlowLayoutGroup *flow = flow_of(node);
    Extent total = line->along;
    double room = inner_size(node, axis), spare = tn_max(room - total.preferred, 0);
    TnGrowth growth =
        tn_growth(line->first, line->end, axis, room - total.min, total.preferred - total.min);
    double per_share = total.flexible > 0 ? spare / total.flexible : 0;
    spare = total.flexible > 0 ? 0 : spare;

    // The two ends together get 0, 1 or 2 of the spaces that lie between members.
    double ends = flow->justify - TN_FLOW_JUSTIFY_SPACE_BETWEEN, spaces = total.count - 1 + ends;
    bool is_spaced = flow->justify != TN_FLOW_JUSTIFY_PACKED && spaces > 0;
    double space = is_spaced ? spare / spaces : 0;
    double offset =
        is_spaced ? space * ends / 2 : spare * tn_alignment_share(flow->child_alignment, axis);
    FOR_LINE(member, *line) {
        TnAxisSizes sizes = member->layout_sizes[axis];
        double size = tn_lerp(sizes.min, sizes.preferred, tn_growth_of(member, growth)) +
                      sizes.flexible * per_share;
        put(member, axis, offset, size);
        offset += size + flow->spacing[axis] + space;
    }
}

static void arrange_across(const TnNode *node, int axis) {
    const TnFlowLayoutGroup *flow = flow_of(node);
    Extent total = stacked_lines(node);
    double room = inner_size(node, axis), spare = tn_max(room - total.preferred, 0);
    double growth =
        tn_growth(NULL, NULL, axis, room - total.min, total.preferred - total.min).others;
    double alignment = tn_alignment_share(flow->child_alignment, axis);
    bool lines_fill = flow->stretch || !wraps(node);
    double offset = lines_fill ? 0 : spare * alignment;
    FOR_LINES(line, node) {
        double thickness = tn_lerp(line.across.min, line.across.preferred, growth) +
                           (lines_fill ? spare / total.count : 0);
        FOR_LINE(member, line) {
            TnAxisSizes sizes = member->layout_sizes[axis];
            bool fills = flow->stretch || (sizes.flexible > 0 && !tn_grows_along_group(member));
            double size = fills ? tn_size_in_cell(member, axis, false, thickness)
                                : tn_min(sizes.preferred, thickness);
            put(member, axis, offset + (thickness - size) * alignment, size);
        }
        offset += thickness + flow->spacing[axis];
    }
}

static void arrange(TnNode *node, int axis) {
    if (axis != main_axis(node)) {
        arrange_across(node, axis);
        return;
    }
    FOR_LINES(line, node) {
        arrange_along(node, &line, axis);
    }
    // A member's new width can move it to another line, though the group's own width is the same.
    if (wraps(node)) {
        tn_mark(node, TN_DIRTY_MEASURE_Y | TN_DIRTY_ARRANGE_Y);
    }
}

static bool always(const TnNode *node, int axis) {
    (void)node, (void)axis;
    return true;
}

const TnGroupClass tn_flow_layout_group_class = {
    .measure = measure,
    .arrange = arrange,
    .reads_layout_sizes = always,
    .controls_size = always,
    .height_follows_width = true,
};
