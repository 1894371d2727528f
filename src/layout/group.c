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

void tn_set_size(TnNode *node, int axis, double size) {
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
        flags |= TN_DIRTY_MEASURE_Y | TN_DIRTY_ARRANGE_Y;
    }
    tn_mark(node, flags);
    if ((node->traits & TN_MEMBER) && tn_has_fitter(node) && tn_follows_other_axis(node, !axis)) {
        tn_mark(node->parent, tn_dirty_measure(!axis) | tn_dirty_arrange(!axis));
    }
}
