// What animation keeps for one node, and how it writes the node's properties.
#pragma once

#include "animation/animation.h"
#include "base/asset.h"

typedef struct TnHold TnHold;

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
    uint32_t glide_group;  // the serial of the layout transition that has seen the node
    uint32_t switch_round; // in which a clip last threw a switch of the node
    double switch_lag;
} TnMotion;

static inline TnMotion *tn_motion(const TnNode *node) {
    return tn_attachment(node, TN_ATTACHMENT_TWEENS);
}

// Makes it on demand. NULL when memory runs out.
TnMotion *tn_motion_of(TnAnimation *animation, TnNode *node);

// Rounds and clamps `values` to what the property allows, since an ease may overshoot.
TnError tn_write_animated(TnNode *node, TnPropertyKey key, double values[4]);

// Refuses a property that the node lacks, or one that layout decides. `axes` has a bit for each
// channel that is to change.
TnError tn_check_animated(const TnNode *node, TnPropertyKey key, uint32_t axes);
