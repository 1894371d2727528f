#include "animation/motion.h"

#include "animation/tween.h"
#include "layout/query.h"
#include "scene/extras.h"

#include <stdlib.h>

static TnSprite *sprite_from(double number) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it came from tn_sprite_number
    return (TnSprite *)(uintptr_t)number;
}

static void destroy(TnAsset *asset) {
    TnMotion *motion = (TnMotion *)asset;
    tn_stop_tweens(motion);
    for (TnHold *hold = motion->holds, *next; hold; hold = next) {
        next = hold->next;
        if (tn_is_sprite_key(hold->key)) {
            tn_asset_release(sprite_from(hold->authored));
        }
        free(hold);
    }
    tn_asset_release(motion->clips);
    free(motion->targets);
    free(motion);
}

TnMotion *tn_motion_of(TnAnimation *animation, TnNode *node) {
    TnExtras *extras = tn_extras_of(node);
    if (extras && !extras->motion) {
        extras->motion = malloc(sizeof(TnMotion));
        if (extras->motion) {
            *extras->motion = (TnMotion){.asset = {1, destroy}, .animation = animation};
        }
    }
    return tn_motion(node);
}

TnError tn_write_animated(TnNode *node, TnPropertyKey key, double values[4]) {
    const TnPropertyInfo *info = tn_key_info(key);
    const TnBounds *bounds = &tn_property_bounds[info->bounds];
    for (int index = 0; index < info->count; index++) {
        double value = info->storage == TN_STORAGE_NUMBER ? values[index] : rint(values[index]);
        values[index] = tn_clamp(value, bounds->min, bounds->max);
    }
    return key == TN_NODE_ANCHORED_POSITION
               ? tn_node_set_anchored_position(node, values[TN_X], values[TN_Y])
               : tn_property_set_numbers(node, key, values);
}

TnError tn_check_animated(const TnNode *node, TnPropertyKey key, uint32_t axes) {
    if (!tn_property_address(node, key)) {
        return TN_ERROR_NO_COMPONENT;
    }
    uint32_t driven = tn_driven_properties(node), needed = 0;
    if (key == TN_NODE_ANCHORED_POSITION) {
        return driven & TN_DRIVES_POSITION ? TN_ERROR_DRIVEN_POSITION : TN_OK;
    }
    if (key == TN_NODE_ANCHOR_MIN || key == TN_NODE_ANCHOR_MAX) {
        return driven & TN_DRIVES_ANCHORS ? TN_ERROR_DRIVEN_POSITION : TN_OK;
    }
    if (key == TN_NODE_SIZE_DELTA) {
        needed = (axes & 3 ? axes & 3 : 3) * TN_DRIVES_WIDTH;
    } else if (key == TN_NODE_ROTATION) {
        needed = TN_DRIVES_ROTATION;
    } else if (key == TN_NODE_LOCAL_SCALE) {
        needed = TN_DRIVES_SCALE;
    }
    return needed && (driven & needed) == needed ? TN_ERROR_DRIVEN : TN_OK;
}

// NaN if the component has been removed.
static double read_channel(const TnHold *hold) {
    TnSprite *const *address = tn_property_address(hold->node, hold->key);
    if (!address || tn_is_sprite_key(hold->key)) {
        return address ? tn_sprite_number(*address) : NAN;
    }
    double values[4];
    tn_property_get_numbers(hold->node, hold->key, values);
    return values[hold->channel];
}

void tn_hold_refresh(TnHold *hold) {
    double present = read_channel(hold);
    if (present == hold->shown || isnan(present)) {
        return;
    }
    if (tn_is_sprite_key(hold->key)) {
        tn_asset_retain(sprite_from(present));
        tn_asset_release(sprite_from(hold->authored));
    }
    hold->authored = hold->shown = present;
    hold->rest = NAN;
}

TnHold *tn_hold(TnAnimation *animation, TnNode *node, TnPropertyKey key, uint32_t channel) {
    TnMotion *motion = tn_motion_of(animation, node);
    TnHold *hold = motion ? motion->holds : NULL;
    while (hold && (hold->key != key || hold->channel != channel)) {
        hold = hold->next;
    }
    if (hold || !motion) {
        return hold;
    }
    hold = malloc(sizeof(TnHold));
    if (hold) {
        *hold = (TnHold){motion->holds, node, key, channel, .shown = NAN};
        motion->holds = hold;
        tn_hold_refresh(hold);
    }
    return hold;
}

void tn_hold_show(TnHold *hold, double value) {
    tn_hold_refresh(hold);
    if (value == hold->shown) {
        return;
    }
    double values[4];
    if (tn_is_sprite_key(hold->key)) {
        tn_property_set_asset(hold->node, hold->key, sprite_from(value));
    } else if (!tn_property_get_numbers(hold->node, hold->key, values)) {
        values[hold->channel] = value;
        tn_write_animated(hold->node, hold->key, values);
    }
    hold->shown = read_channel(hold);
}

void tn_hold_release(TnHold *hold) {
    tn_hold_refresh(hold);
    tn_hold_show(hold, hold->authored);
    hold->rest = NAN;
}

void tn_release_holds(TnMotion *motion) {
    for (TnHold *hold = motion->holds; hold; hold = hold->next) {
        tn_hold_release(hold);
    }
}

static void swap_hold(TnHold *hold, bool shows_authored) {
    void *address = tn_property_address(hold->node, hold->key);
    if (!address) {
        return;
    }
    if (shows_authored) {
        tn_hold_refresh(hold);
    }
    double value = shows_authored ? hold->authored : hold->shown;
    switch (tn_key_info(hold->key)->storage) {
    case TN_STORAGE_BYTE:
        *(uint8_t *)address = (uint8_t)value;
        break;
    case TN_STORAGE_INTEGER:
        *(int32_t *)address = (int32_t)value;
        break;
    case TN_STORAGE_NUMBER:
        ((double *)address)[hold->channel] = value;
        break;
    default:
        *(TnSprite **)address = sprite_from(value);
    }
}

void tn_swap_authored(const TnNode *node, bool shows_authored) {
    const TnMotion *motion = tn_motion(node);
    for (TnHold *hold = motion ? motion->holds : NULL; hold; hold = hold->next) {
        swap_hold(hold, shows_authored);
    }
    TN_FOR_CHILDREN (child, node) {
        tn_swap_authored(child, shows_authored);
    }
}
