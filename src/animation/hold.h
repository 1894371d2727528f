#pragma once

#include "animation/motion.h"

// One channel of a property that a clip or flipbook writes. The component has the animated value,
// so that no later stage need know, and the authored one waits here. A sprite counts as a number.
struct TnHold {
    struct TnHold *next;
    TnNode *node;
    TnPropertyKey key;
    uint32_t channel;
    double authored;
    double shown;              // any other value in the component has been assigned since
    double rest;               // what a state that keeps values starts from; NaN for `authored`
    const void *resting_layer; // that left it so
    bool is_assigned;          // the component's value is the user's, even if it equals `shown`
    uint32_t played_frame;     // in which a timeline last wrote it
    // Scratch, for an animator's blend.
    double value, below, goal;
    uint32_t serial;
};

// NULL when memory runs out.
TnHold *tn_hold(TnAnimation *animation, TnNode *node, TnPropertyKey key, uint32_t channel);

// Takes any value that has been assigned as the authored one.
void tn_hold_refresh(TnHold *hold);
// Says whether the property's present value is the user's, or the clip's.
void tn_mark_holds(const TnNode *node, TnPropertyKey key, bool is_assigned);
// Whether the property has some other value than its authored one.
bool tn_shows_clip(const TnNode *node, TnPropertyKey key);
void tn_hold_show(TnHold *hold, double value);
// Shows the authored value again.
void tn_hold_release(TnHold *hold);
void tn_release_holds(TnMotion *motion);
void tn_free_holds(TnMotion *motion);

static inline bool tn_is_sprite_key(TnPropertyKey key) {
    return tn_key_info(key)->storage == TN_STORAGE_SPRITE;
}

static inline double tn_sprite_number(const TnSprite *sprite) {
    return (double)(uintptr_t)sprite;
}
