#include "layout/shift.h"

#include "scene/dirty.h"

void tn_place_shifted(TnNode *node, int axis, double place) {
    TnShift *shift = &node->extras->shift;
    if (shift->placed[axis] != place) {
        shift->rearranged[axis] += place - shift->placed[axis];
        shift->placed[axis] = place;
        tn_mark_simply(node, TN_DIRTY_POSITION);
    }
}
