#include "layout/layout_sizes.h"

#include "layout/group.h"

// `common` is the best of the sizes at priority 0. A negative value asks for nothing.
static float resolve(float common, double stated, int32_t priority) {
    if (stated < 0 || (priority < 0 && common >= 0)) {
        return tn_maxf(common, 0);
    }
    return priority == 0 ? tn_maxf(common, (float)stated) : (float)stated;
}

TnAxisSizes tn_resolve_layout_sizes(TnGraphicContext *graphics, const TnNode *node, int axis) {
    static const TnLayoutElement silent = {
        .min_width = -1,
        .min_height = -1,
        .preferred_width = -1,
        .preferred_height = -1,
        .flexible_width = -1,
        .flexible_height = -1,
    };
    const TnLayoutElement *element = tn_enabled(node, TN_COMPONENT_LAYOUT_ELEMENT);
    element = element ? element : &silent;
    bool is_x = axis == TN_X;
    double preferred = is_x ? element->preferred_width : element->preferred_height;
    int32_t priority = element->layout_priority;

    TnAxisSizes sizes =
        node->group ? tn_group_class(node)->measure(node, axis) : (TnAxisSizes){-1, -1, -1};
    if (node->graphic && tn_graphic_class(node)->preferred_size) {
        bool is_overruled = preferred >= 0 && priority > 0;
        double own =
            is_overruled ? 0 : tn_graphic_class(node)->preferred_size(graphics, node, axis);
        sizes.min = tn_maxf(sizes.min, 0);
        sizes.preferred = tn_maxf(sizes.preferred, (float)own);
    }
    sizes.min = resolve(sizes.min, is_x ? element->min_width : element->min_height, priority);
    sizes.preferred = resolve(sizes.preferred, preferred, priority);
    if (is_x ? element->fixed_width : element->fixed_height) {
        sizes.min = sizes.preferred;
    }
    sizes.preferred = tn_maxf(sizes.preferred, sizes.min);
    sizes.flexible = resolve(sizes.flexible,
                             is_x ? element->flexible_width : element->flexible_height, priority);
    return sizes;
}
