// What a layout group implements, and what it may call.
#pragma once

#include "layout/fitters.h"
#include "scene/position.h"

typedef struct TnGroupClass {
    // A negative value asks for nothing.
    TnAxisSizes (*measure)(const TnNode *node, int axis);
    // Gives every member its size along the axis. All positions are set by the end of TN_Y.
    void (*arrange)(TnNode *node, int axis);
    // Optional: whether the two above read the members' layout sizes.
    bool (*reads_layout_sizes)(const TnNode *node, int axis);
    // Optional: whether `arrange` ignores the members' own sizes.
    bool (*controls_size)(const TnNode *node, int axis);
    bool height_follows_width;
} TnGroupClass;

extern const TnGroupClass *const tn_group_classes[TN_COMPONENT_COUNT];

static inline const TnGroupClass *tn_group_class(const TnNode *node) {
    return tn_group_classes[node->group->type];
}

static inline TnNode *tn_member_from(TnNode *node) {
    while (node && !(node->traits & TN_MEMBER)) {
        node = node->next;
    }
    return node;
}

#define TN_FOR_MEMBERS(member, node)                                                               \
    for (TnNode *member = tn_member_from(tn_first_child_of(node)); member;                         \
         member = tn_member_from(member->next))

uint32_t tn_member_count(const TnNode *node);

// Offsets in a group run from the left edge rightwards and from the top edge downwards.
static inline double tn_leading_padding(const double padding[4], int axis) {
    return padding[axis == TN_X ? TN_LEFT : TN_TOP];
}

static inline double tn_total_padding(const double padding[4], int axis) {
    return padding[axis] + padding[2 + axis];
}

// 0 for left or upper, 0.5 for the middle, 1 for right or lower.
static inline double tn_alignment_share(uint8_t anchor, int axis) {
    int third = axis == TN_X ? anchor % 3 : anchor / 3;
    return third * 0.5;
}

// A member's size where its group does not control it. Fitters have their say first, which is
// where uGUI arrives after a second layout.
static inline double tn_own_size(const TnNode *member, int axis) {
    return tn_fitted_size(member, axis, member->authored.size_delta[axis]);
}

void tn_set_size(TnNode *node, int axis, double size);

// `position` is from the parent's pivot.
void tn_set_position(TnNode *node, int axis, double position);

// Puts the member's leading edge at `offset`, taking it to be `extent` long.
void tn_set_offset(TnNode *member, int axis, double offset, double extent);

// The offset of the same stretch, seen in a mirror.
static inline double tn_mirrored(const TnNode *group, double offset, double extent) {
    return group->size[TN_X] - offset - extent;
}
