// What animation keeps for one node, and how it writes the node's properties.
#pragma once

#include "animation/animation.h"
#include "base/asset.h"

// One channel of a property that a clip or flipbook writes. The component has the animated value,
// so that no later stage need know, and the authored one waits here. A sprite counts as a number.
typedef struct TnHold {
    struct TnHold *next;
    TnNode *node;
    TnPropertyKey key;
    uint32_t channel;
    double authored;
    double shown;              // any other value in the component has been assigned since
    double rest;               // what a state that keeps values starts from; NaN for `authored`
    const void *resting_layer; // that left it so
    // Scratch, for an animator's blend.
    double value, below, goal;
    uint32_t serial;
} TnHold;

// A hold lives as long as its node.
typedef struct TnCurveTarget {
    TnNodeId node;
    TnHold *hold;
} TnCurveTarget;

typedef struct TnMotion {
    TnAsset asset;
    TnAnimation *animation;
    // Those that have yet to begin, the latest added first; then the rest, the latest reached
    // first.
    struct TnTween *tweens[2];
    TnHold *holds;
    struct TnClips *clips;  // that `targets` is for
    TnCurveTarget *targets; // one for each curve
    double glide_from[2], glide_time;
    uint32_t glide_group; // the serial of the layout transition that has seen the node
} TnMotion;

static inline TnMotion *tn_motion(const TnNode *node) {
    return node->extras ? node->extras->motion : NULL;
}

// Makes it on demand. NULL when memory runs out.
TnMotion *tn_motion_of(TnAnimation *animation, TnNode *node);

// Rounds and clamps `values` to what the property allows, since an ease may overshoot.
TnError tn_write_animated(TnNode *node, TnPropertyKey key, double values[4]);

// Refuses a property that the node lacks, or one that layout decides. `axes` has a bit for each
// channel that is to change.
TnError tn_check_animated(const TnNode *node, TnPropertyKey key, uint32_t axes);

// NULL when memory runs out.
TnHold *tn_hold(TnAnimation *animation, TnNode *node, TnPropertyKey key, uint32_t channel);

// Takes any value that has been assigned as the authored one.
void tn_hold_refresh(TnHold *hold);
void tn_hold_show(TnHold *hold, double value);
// Shows the authored value again.
void tn_hold_release(TnHold *hold);
void tn_release_holds(TnMotion *motion);

// Puts the subtree's authored values in its components, or takes them out again, and marks
// nothing. In between, the subtree may only be read.
void tn_swap_authored(const TnNode *node, bool shows_authored);

static inline bool tn_is_sprite_key(TnPropertyKey key) {
    return tn_key_info(key)->storage == TN_STORAGE_SPRITE;
}

static inline double tn_sprite_number(const TnSprite *sprite) {
    return (double)(uintptr_t)sprite;
}
