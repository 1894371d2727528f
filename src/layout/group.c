#include "layout/group.h"

#include "graphics/graphic.h"

#define DECLARE(type, name) extern const TnGroupClass name;
#define LIST(type, name) [type] = &(name),

TN_GROUP_CLASSES(DECLARE)

const TnGroupClass *const tn_group_classes[TN_COMPONENT_COUNT] = {TN_GROUP_CLASSES(LIST)};

uint32_t tn_member_count(const TnNode *node) {
    uint32_t count = 0;
    TN_FOR_MEMBERS (member, node) {
        count++;
    }
    return count;
}

static bool height_follows_width(const TnNode *node) {
    return (node->graphic && tn_graphic_class(node)->height_follows_width) ||
           (node->group && tn_group_class(node)->height_follows_width);
}

TN_HOT void tn_set_position(TnNode *node, int axis, double position) {
    const TnPair old = tn_placed_position(node);
    const double step = position - (axis == TN_X ? old[TN_X] : old[TN_Y]);
    if (step == 0) {
        return;
    }
    if (node->is_shifted) {
        node->extras->shift.rearranged[axis] += step;
    }
    tn_move_to(node, axis == TN_X ? (TnPair){position, old[TN_Y]} : (TnPair){old[TN_X], position});
}

void tn_set_offset(TnNode *member, int axis, double offset, double extent) {
    const TnNode *parent = member->parent;
    double pivot = member->authored.pivot[axis], parent_pivot = parent->authored.pivot[axis];
    tn_set_position(member, axis,
                    axis == TN_X
                        ? offset + extent * pivot - parent->size[axis] * parent_pivot
                        : parent->size[axis] * (1 - parent_pivot) - offset - extent * (1 - pivot));
}

TN_NOINLINE void tn_set_size(TnNode *node, int axis, double size) {
    // Overflow in a hostile scene must not leave a NaN, which would never compare as settled.
    size = tn_clamp(size, -1e30, 1e30);
    if (node->size[axis] == size) {
        return;
    }
    node->size[axis] = size;
    uint32_t flags = TN_DIRTY_CHILDREN | TN_DIRTY_BOUNDS | TN_DIRTY_SIZE;
    if (node->group) {
        flags |= tn_dirty_arrange(axis);
    }
    if (axis == TN_X && height_follows_width(node)) {
        tn_mark(node, TN_DIRTY_MEASURE_Y | TN_DIRTY_ARRANGE_Y | TN_DIRTY_SIZE);
    }
    node->dirty |= flags;
    if (flags & TN_DIRTY_LAYOUT) {
        tn_mark_layout_path(node);
    }
    tn_mark_path(node, TN_PATH_SETTLE | TN_PATH_DRAW);
    if ((node->traits & TN_MEMBER) && tn_has_fitter(node) && tn_follows_other_axis(node, !axis)) {
        node->chunk->cached = 0;
        tn_mark(node->parent,
                tn_dirty_measure(!axis) | tn_dirty_arrange(!axis) | TN_CHANGE_KEEPS_GROUP);
    }
}
