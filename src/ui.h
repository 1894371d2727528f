// A UI is one state for each stage. The stages know only those before them; this joins them.
#pragma once

#include "layout/layout.h"
#include "render/render.h"
#include "tenter.h"

struct TnUI {
    TnHost host;
    TnAssets assets;
    TnScene scene;
    TnGraphicContext graphics;
    TnLayout layout;
    TnRender render;

    struct {
        TnHookCallback *callback;
        void *user;
    } hooks[TN_HOOK_COUNT];
    bool is_in_frame;
    bool is_doomed; // destroyed from inside a hook

    TnStats work;       // since the latest frame ended
    TnStats frame_work; // of the latest frame
    TnString message;
};

// NULL when memory runs out.
TnUI *tn_ui_create(const TnDesc *desc, const TnHost *host);

// tn_frame and tn_resize, without the wording of their errors.
TnError tn_ui_frame(TnUI *ui, double dt);
TnError tn_ui_resize(TnUI *ui, const TnDisplay *display);

// The edits that concern more than the scene.
TnError tn_ui_move(TnUI *ui, TnNode *node, TnNode *parent, uint32_t index);
void tn_ui_destroy_node(TnUI *ui, TnNode *node);
TnError tn_ui_set_native_size(TnUI *ui, TnNode *node);

// Call before reading what layout has decided for the node.
void tn_ui_settle_for(TnUI *ui, TnNode *node);
