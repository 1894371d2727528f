// What `update` asks about a node, to make it match a description.
#include "animation/hold.h"
#include "animation/tween.h"
#include "bridge/bridge.h"
#include "controls/parts.h"
#include "scene/component.h"
#include "scene/extras.h"

#include <string.h>

// The first property of the component, from `key` on, that is not at its default; or -1.
TN_EXPORT(nextAuthored)
int32_t tn_bridge_next_authored(const TnNode *node, TnComponentType type, TnPropertyKey key) {
    const TnComponentInfo *info = &tn_component_table[type];
    for (; (key & 0xffff) < (uint32_t)info->first_property + info->property_count; key++) {
        if (!tn_property_is_default(node, key)) {
            return (int32_t)key;
        }
    }
    return -1;
}

// False for a property that is not made of numbers.
TN_EXPORT(resetNumbers) bool tn_bridge_reset_numbers(TnNode *node, TnPropertyKey key) {
    const TnPropertyInfo *info = tn_key_info(key);
    if (info->storage > TN_STORAGE_NUMBER) {
        return false;
    }
    const void *initial = (const char *)tn_component_table[info->component].defaults + info->offset;
    double values[4] = {0};
    if (info->storage == TN_STORAGE_BYTE) {
        values[0] = *(const uint8_t *)initial;
    } else if (info->storage == TN_STORAGE_INTEGER) {
        values[0] = *(const int32_t *)initial;
    } else if (key != TN_NODE_OFFSET) {
        memcpy(values, initial, info->count * sizeof(double));
    }
    tn_set_numbers(tn_bridge.ui, tn_expose(node), key, values);
    return true;
}

TN_EXPORT(controlledChannels)
uint32_t tn_bridge_controlled_channels(const TnNode *node, TnPropertyKey key) {
    return tn_controlled(&tn_bridge.ui->controls, node, key).channels;
}

TN_EXPORT(isAnimated)
bool tn_bridge_is_animated(const TnNode *node, TnPropertyKey key, bool counts_dormant) {
    return tn_is_animated(node, key, counts_dormant);
}

// Whether a clip or a flipbook has written the property, and so keeps its authored value aside.
// That value is brought up to date.
TN_EXPORT(isHeld) bool tn_bridge_is_held(const TnNode *node, TnPropertyKey key) {
    const TnMotion *motion = TN_HAS_CLIPS ? tn_motion(node) : NULL;
    bool is_held = false;
    for (TnHold *hold = motion ? motion->holds : NULL; hold; hold = hold->next) {
        if (hold->key == key) {
            tn_hold_refresh(hold);
            is_held = true;
        }
    }
    return is_held;
}

// After a failed edit has put the clip's value back, which must not become the authored one.
TN_EXPORT(withdrawAssignment)
void tn_bridge_withdraw_assignment(const TnNode *node, TnPropertyKey key) {
    if (TN_HAS_CLIPS) {
        tn_mark_holds(node, key, false);
    }
}
