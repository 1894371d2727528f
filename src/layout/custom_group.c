#include "layout/group.h"
#include "scene/scene.h"

static float finite_or(float value, float otherwise) {
    return fabsf(value) <= 1e12F ? value : otherwise;
}

// A member's heights are not settled until the widths are.
static TnLayoutMember describe(const TnNode *member, int latest_axis) {
    TnLayoutMember described = {.node = tn_id_of(member)};
    for (int axis = 0; axis < 2; axis++) {
        TnAxisSizes sizes = axis <= latest_axis ? member->layout_sizes[axis] : (TnAxisSizes){0};
        described.asks.min[axis] = sizes.min;
        described.asks.preferred[axis] = sizes.preferred;
        described.asks.flexible[axis] = sizes.flexible;
        described.size[axis] =
            sizes.preferred > 0 ? sizes.preferred : (float)member->authored.size_delta[axis];
    }
    return described;
}

static TnGroupLayout start(const TnNode *node, TnCustoms *customs, int axis, bool is_decided) {
    uint32_t count = tn_member_count(node), index = 0;
    TnGroupLayout layout = {
        .size = {axis == TN_Y || is_decided ? (float)node->size[TN_X] : INFINITY,
                 axis == TN_Y && is_decided ? (float)node->size[TN_Y] : INFINITY},
        .asks = {{-1, -1}, {-1, -1}, {-1, -1}},
        .member_count = TN_RESERVE(customs->members, count) ? count : 0,
    };
    layout.members = customs->members.items;
    TN_FOR_MEMBERS (member, node) {
        if (index < layout.member_count) {
            layout.members[index++] = describe(member, axis);
        }
    }
    return layout;
}

// If the function is missing or fails, the members keep their own sizes, at the top-left.
static TnGroupLayout run(const TnNode *node, int axis, bool is_decided) {
    TnCustoms *customs = &tn_scene_of(node)->customs;
    TnCustom custom;
    const TnDefinition *definition = TN_FIND_CUSTOM(
        node, TN_COMPONENT_CUSTOM_LAYOUT_GROUP, (const TnCustomLayoutGroup *)node->group, &custom);
    TnGroupLayout layout = start(node, customs, axis, is_decided);
    customs->is_running = true;
    bool is_done = !definition || definition->layout(&custom, &layout);
    customs->is_running = false;
    return is_done ? layout : start(node, customs, axis, is_decided);
}

static TnAxisSizes measure(const TnNode *node, int axis) {
    TnGroupLayout layout = run(node, axis, false);
    float reach = 0, preferred = finite_or(layout.asks.preferred[axis], -1);
    for (uint32_t index = 0; index < layout.member_count; index++) {
        const TnLayoutMember *member = &layout.members[index];
        reach = tn_maxf(reach, finite_or(member->offset[axis] + member->size[axis], 0));
    }
    return (TnAxisSizes){finite_or(layout.asks.min[axis], -1), preferred < 0 ? reach : preferred,
                         finite_or(layout.asks.flexible[axis], -1)};
}

static void arrange(TnNode *node, int axis) {
    TnGroupLayout layout = run(node, axis, true);
    uint32_t index = 0;
    TN_FOR_MEMBERS (member, node) {
        if (index == layout.member_count) {
            break;
        }
        const TnLayoutMember *placed = &layout.members[index++];
        tn_set_size(member, axis, tn_fitted_size(member, axis, finite_or(placed->size[axis], 0)));
        for (int along = 0; axis == TN_Y && along < 2; along++) {
            tn_set_offset(member, along, finite_or(placed->offset[along], 0), member->size[along]);
        }
    }
    // Where a member goes, and so how high the group is, may follow from any width.
    if (axis == TN_X) {
        tn_mark(node, TN_DIRTY_MEASURE_Y | TN_DIRTY_ARRANGE_Y);
    }
}

static bool always(const TnNode *node, int axis) {
    (void)node, (void)axis;
    return true;
}

const TnGroupClass tn_custom_layout_group_class = {measure, arrange, always, always, true};
