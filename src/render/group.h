// A subtree that moves, scales, turns or fades becomes a transform group. Its graphics and clips
// keep the pixels that they were placed with, and one row says how it has changed since.
//
// It is placed with a margin round what can be seen, and placed again when it leaves that margin or
// the sizes that its glyphs suit. So no float ever holds a long scroll offset.
#pragma once

#include "base/glide_state.h"
#include "render/inherited.h"
#include "render/render.h"

typedef struct TnGroup {
    TnNode *node;
    struct TnGroup *parent, *children, *previous, *next;
    uint32_t row; // in the clip table; the row after it is for what escapes the masks above
    struct TnOffscreen *layer; // in which it is painted

    // As it was placed.
    TnAffine base;
    TnBox view, open_view; // what its graphics were culled to, with the masks above and without
    uint32_t manner, space_row, first_shape;
    float least_scale, most_scale; // of `change`, that its meshes and pictures suit
    bool minds_opacity;            // something in it is drawn another way when it is opaque
    bool is_pinned;                // something in it does not follow the row
    uint32_t graphics;

    // As it is now.
    TnAffine change;
    float alpha;
    TnBox extent;
    uint32_t frames_carried; // by the group above, since it last changed by itself
    TnGlide motion;
} TnGroup;

// Makes, follows or dissolves the node's group. With one, `world` and `inherited` become those that
// it was placed with. Gives how much has to be placed again.
TnRepaint tn_group_enter(TnRender *render, TnNode *node, TnAffine *world, TnInherited *inherited,
                         TnRepaint repaint, bool appears);

void tn_group_release(TnRender *render, TnNode *node);

// From a map to the group's pixels, to one to those of its space or target. The group may be NULL.
static inline TnAffine tn_group_apply(const TnGroup *group, const TnAffine *world) {
    return TN_HAS_LARGE_SCENES && group ? tn_affine_multiply(&group->change, world) : *world;
}

static inline float tn_whole_alpha(const TnInherited *inherited) {
    return inherited->alpha *
           (inherited->group && !inherited->has_own_alpha ? inherited->group->alpha : 1);
}

// Something with this map suits the group only while it shrinks or grows within these factors.
void tn_group_limit_scale(TnGroup *group, const TnAffine *world, double least, double most);

// Leaves the group, for what is placed in pixels of its own.
void tn_group_leave(TnAffine *world, TnInherited *inherited);
