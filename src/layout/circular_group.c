#include "layout/group.h"

static TnAxisSizes measure(const TnNode *node, int axis) {
    const TnCircularLayoutGroup *circle = (const TnCircularLayoutGroup *)node->group;
    double largest = 0;
    TN_FOR_MEMBERS (member, node) {
        largest = tn_max(largest, tn_own_size(member, axis));
    }
    float size =
        (float)(tn_total_padding(circle->padding, axis) + 2 * fabs(circle->radius) + largest);
    return (TnAxisSizes){size, size, -1};
}

static void turn(TnNode *member, bool is_turned, float degrees) {
    if (is_turned != !!(member->traits & TN_TURNED) || (is_turned && member->turn != degrees)) {
        tn_set_trait(&member->traits, TN_TURNED, is_turned);
        member->turn = degrees;
        tn_mark_simply(member, TN_DIRTY_BOUNDS | TN_DIRTY_POSE);
    }
}

static void put_on_circle(const TnNode *node, TnNode *member, double degrees) {
    const TnCircularLayoutGroup *circle = (const TnCircularLayoutGroup *)node->group;
    turn(member, circle->face_center, (float)(degrees + 90 + circle->rotation_offset));
    double outward[2], right[2], from_center[2];
    tn_direction(degrees, outward);
    tn_direction(circle->face_center ? member->turn : member->authored.rotation, right);
    for (int axis = 0; axis < 2; axis++) {
        from_center[axis] = member->size[axis] * (member->authored.pivot[axis] - 0.5) *
                            member->authored.local_scale[axis];
    }
    const double to_pivot[2] = {right[TN_X] * from_center[TN_X] - right[TN_Y] * from_center[TN_Y],
                                right[TN_Y] * from_center[TN_X] + right[TN_X] * from_center[TN_Y]};
    for (int axis = 0; axis < 2; axis++) {
        double from_middle = (circle->padding[axis] - circle->padding[2 + axis]) / 2 +
                             outward[axis] * circle->radius + to_pivot[axis];
        tn_set_offset(member, axis,
                      node->size[axis] / 2 + (axis == TN_X ? from_middle : -from_middle), 0);
    }
}

static void arrange(TnNode *node, int axis) {
    const TnCircularLayoutGroup *circle = (const TnCircularLayoutGroup *)node->group;
    double count = tn_member_count(node), index = 0, sweep = circle->clockwise ? -360 : 360;
    TN_FOR_MEMBERS (member, node) {
        tn_set_size(member, axis, tn_own_size(member, axis));
        if (axis == TN_Y) {
            put_on_circle(node, member, circle->start_angle + sweep * index++ / count);
        }
    }
    // A position needs both of the member's sizes.
    if (axis == TN_X) {
        tn_mark(node, TN_DIRTY_ARRANGE_Y);
    }
}

const TnGroupClass tn_circular_layout_group_class = {.measure = measure, .arrange = arrange};
