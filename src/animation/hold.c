#include "animation/hold.h"

#include "animation/tween.h"

#include <stdlib.h>

static TnSprite *sprite_from(double number) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it came from tn_sprite_number
    return (TnSprite *)(uintptr_t)number;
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
    bool is_assigned = hold->is_assigned || present != hold->shown;
    hold->is_assigned = false;
    if (!is_assigned || isnan(present)) {
        return;
    }
    if (tn_is_sprite_key(hold->key)) {
        tn_asset_retain(sprite_from(present));
        tn_asset_release(sprite_from(hold->authored));
    }
    hold->authored = hold->shown = present;
    hold->rest = NAN;
}

void tn_mark_holds(const TnNode *node, TnPropertyKey key, bool is_assigned) {
    for (TnHold *hold = tn_motion(node) ? tn_motion(node)->holds : NULL; hold; hold = hold->next) {
        if (hold->key == key) {
            hold->is_assigned = is_assigned;
            hold->shown = read_channel(hold);
        }
    }
}

bool tn_shows_clip(const TnNode *node, TnPropertyKey key) {
    bool differs = false;
    for (TnHold *hold = tn_motion(node)->holds; hold; hold = hold->next) {
        tn_hold_refresh(hold);
        differs |= hold->key == key && hold->shown != hold->authored;
    }
    return differs;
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

// Puts the subtree's authored values in its components, or takes them out again, and marks
// nothing. In between, the subtree may only be read.
static void swap_authored(const TnNode *node, bool shows_authored) {
    const TnMotion *motion = tn_motion(node);
    for (TnHold *hold = motion ? motion->holds : NULL; hold; hold = hold->next) {
        swap_hold(hold, shows_authored);
    }
    TN_FOR_CHILDREN (child, node) {
        swap_authored(child, shows_authored);
    }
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
        tn_use_module(animation->controls, TN_MODULE_CLIPS);
        animation->controls->scene->swap_authored = swap_authored;
        tn_hold_refresh(hold);
    }
    return hold;
}

void tn_hold_show(TnHold *hold, double value) {
    tn_hold_refresh(hold);
    if (value == hold->shown) {
        return;
    }
    const TnAnimation *animation = tn_motion(hold->node)->animation;
    if (animation->is_catching_up &&
        (hold->played_frame == animation->frame || tn_is_animated(hold->node, hold->key, false))) {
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

void tn_free_holds(TnMotion *motion) {
    for (TnHold *hold = motion->holds, *next; hold; hold = next) {
        next = hold->next;
        if (tn_is_sprite_key(hold->key)) {
            tn_asset_release(sprite_from(hold->authored));
        }
        free(hold);
    }
}
