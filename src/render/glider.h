// A scrolling list or a sliding panel need not be placed again in every frame. One such subtree at
// a time is placed once, with a margin, and then moved by a uniform until it leaves that margin.
//
// Every translation is a multiple of 1/256 pixel, and floats add those exactly. So the pixels never
// depend on which subtree glides, or on how far it has gone.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

static TN_INLINE TnPair tn_nearest_subpixel(TnPair pixels) {
    return tn_pair_floor(pixels * 256 + 0.5) / 256;
}

static TN_INLINE void tn_round_to_subpixels(TnAffine *world) {
    TnPair origin = tn_nearest_subpixel((TnPair){world->tx, world->ty});
    world->tx = origin[TN_X];
    world->ty = origin[TN_Y];
}

// Frees the uniform if its holder has stopped and another subtree has asked for it.
void tn_glider_begin_frame(TnRender *render);

// For the glider, or a node that has only moved. If the node glides, this turns `world` and
// `inherited` into those that it was placed with. Gives whether it must be placed again.
bool tn_glide(TnRender *render, TnNode *node, TnAffine *world, TnInherited *inherited,
              bool repaints);
