// A UI is one state for each stage. The stages know only those before them; this joins them.
#pragma once

#include "controls/deferred_edits.h"
#include "tenter.h"

// The parts of a frame, as a profiler sees them.
typedef enum TnStage {
    TN_STAGE_ANIMATION,
    TN_STAGE_HOOKS,
    TN_STAGE_LAYOUT,
    TN_STAGE_MESH,
    TN_STAGE_BATCH
} TnStage;

enum {
    // Scrollbars, recycled rows and listeners change the scene in answer to layout, which must then
    // run again. If they have not finished after this many rounds, they go on in the next frame.
    TN_MOST_LAYOUT_ROUNDS = 4
};

struct TnUI {
    TnHost host;
    TnAssets assets;
    TnScene scene;
    TnGraphicContext graphics;
    TnLayout layout;
    TnRender render;
    TnInput input;
    TnControls controls; // and through them, the modules

    struct {
        TnHookCallback *callback;
        void *user;
    } hooks[TN_HOOK_COUNT];
    void (*on_stage)(TnStage stage); // as each ends
    bool layout_is_unfinished;       // the latest frame ran out of rounds

    // What src/api keeps.
    uint32_t open_calls; // that may run the user's code
    bool is_doomed;      // destroyed from inside one
    uint32_t open_edits; // by tn_begin_edit
    TnEdits deferred;
    TnError error; // the latest
    TnImageLoader *image_loader;
    void *image_user;

    TnStats work;       // since the latest frame ended
    TnStats frame_work; // of the latest frame
    TnString message;
};

// For a UI that is all zeros. After a failure it can only be destroyed.
bool tn_ui_init(TnUI *ui, const TnDesc *desc, const TnHost *host);

// What src/api calls, once it has checked the arguments.
TnError tn_ui_set_camera(TnUI *ui, const TnCamera *camera);
TnError tn_ui_define_material(TnUI *ui, const char *name, const char *fragment,
                              TnMaterial **defined);
TnError tn_ui_frame(TnUI *ui, double dt);
void tn_ui_update(TnUI *ui);
TnError tn_ui_resize(TnUI *ui, const TnDisplay *display);

// Whether another frame would differ from the last, with no further edit or input.
bool tn_ui_is_animating(const TnUI *ui);

// The edits that concern more than the scene.
TnError tn_ui_move(TnUI *ui, TnNode *node, TnNode *parent, uint32_t index);
TnError tn_ui_set_native_size(TnUI *ui, TnNode *node);

// Call before reading what layout has decided for the node.
void tn_ui_settle_for(TnUI *ui, TnNode *node);
