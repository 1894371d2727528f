#include "scene/extras.h"

#include "scene/dirty.h"

#include <stdlib.h>

enum {
    VALUES = sizeof(TnAnchoring) / sizeof(double)
};

typedef union Values {
    TnAnchoring anchoring;
    double each[VALUES];
} Values;

TnExtras *tn_extras_of(TnNode *node) {
    if (!node->extras) {
        node->extras = calloc(1, sizeof(TnExtras));
        if (node->extras) {
            node->extras->drive = TN_UNDRIVEN;
        }
    }
    return node->extras;
}

void tn_drive(TnNode *node, const TnAnchoring *drive, const void *driver) {
    if (!tn_extras_of(node)) {
        return;
    }
    node->extras->driver = driver;
    Values old = {node->extras->drive}, now = {*drive};
    bool has_changed = false, drives = false;
    for (int index = 0; index < VALUES; index++) {
        bool is_set = !isnan(now.each[index]);
        has_changed |= is_set ? old.each[index] != now.each[index] : !isnan(old.each[index]);
        drives |= is_set;
    }
    if (has_changed) {
        node->extras->drive = *drive;
        tn_set_trait(&node->traits, TN_DRIVEN, drives);
        tn_mark(node, TN_DIRTY_RECT);
    }
}

TnAnchoring tn_anchoring_of(const TnNode *node) {
    const TnRectTransform *rect = &node->authored;
    Values values;
    for (int axis = 0; axis < 2; axis++) {
        values.anchoring.anchor_min[axis] = rect->anchor_min[axis];
        values.anchoring.anchor_max[axis] = rect->anchor_max[axis];
        values.anchoring.anchored_position[axis] = rect->anchored_position[axis];
        values.anchoring.size_delta[axis] = rect->size_delta[axis];
    }
    if (node->traits & TN_DRIVEN) {
        Values drive = {node->extras->drive};
        for (int index = 0; index < VALUES; index++) {
            values.each[index] = isnan(drive.each[index]) ? values.each[index] : drive.each[index];
        }
    }
    return values.anchoring;
}
