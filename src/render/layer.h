// A subtree that is drawn as one picture. Its graphics are placed in the picture's own pixels, so
// moving, turning or fading it paints none of them again.
#pragma once

#include "render/offscreen.h"

typedef struct TnLayerScope {
    TnOffscreen *picture;
    TnAffine to_outside; // from the picture's pixels
    TnInherited outside;
} TnLayerScope;

// Keeps or releases the node's layer. With one, `world` and `inherited` become those inside it, and
// `scope` must outlast them. Gives how much has to be placed again.
TnRepaint tn_layer_enter(TnRender *render, TnNode *node, TnAffine *world, TnInherited *inherited,
                         TnLayerScope *scope, TnRepaint repaint);

// What is inside must be hidden first.
void tn_layer_release(TnRender *render, TnNode *node);

// For a canvas that sorts alone: it is drawn outside every layer above it.
void tn_layers_leave(TnAffine *world, TnInherited *inherited);

// All of the target or space that a node is drawn on.
TnBox tn_surface_of(const TnRender *render, const TnInherited *inherited);
