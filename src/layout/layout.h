// Gives every node its size, position and bounds. The result depends on the scene alone, never on
// the order of past edits.
#pragma once

#include "graphics/graphic.h"
#include "layout/view.h"

typedef struct TnLayout {
    TnGraphicContext *graphics;
    TnDisplay display;
    TnView view;
    double scale_factor; // of the root being worked on
    bool is_in_world;    // that root
    uint32_t revision;   // goes up whenever anything may have moved
    TnStats *work;
} TnLayout;

// Runs the scaler, then follows the dirty path of changes from the stage down.
void tn_layout_settle(TnLayout *layout, TnScene *scene);

// Makes the node's canvas the one whose scale applies.
void tn_layout_enter_root(TnLayout *layout, const TnNode *node);

// An inactive subtree is passed over. This lays it out as far as the node, so that it can be asked
// for its size. The rest of the scene must be settled.
void tn_layout_settle_inactive(TnLayout *layout, TnNode *node);
