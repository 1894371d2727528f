// Buttons, sliders, scroll views and the like. Each type is a TnControlClass in a file of its own.
//
// A setter only stores a control's property and queues its node. Once the whole edit is done, the
// control is reconciled: it limits the value, drives its parts and tells its listeners.
#pragma once

#include "controls/update_list.h"
#include "input/input.h"
#include "render/render.h"
#include "scene/component.h"
#include "scene/property.h"

typedef struct TnRecycler TnRecycler;

struct TnControls {
    TnScene *scene;
    TnLayout *layout;
    TnRender *render;
    TnInput *input;
    uint32_t modules_in_use; // a bit for each TnModuleId
    uint32_t reconciled;     // how much of the scene's queue has been taken
    bool has_changed;        // some control has been reconciled since the host last asked
    bool is_closing;         // the UI is to be destroyed, and must not call the user's code again
    bool is_in_frame;
    TnUpdateList animating; // selectables with a fade or an animation of their own
    void *module_states[TN_MODULE_COUNT];
    TnUpdateList *update_lists; // all that have been used
    const TnRecycler *recycler; // NULL until there is a list

    // The latest failure, which the next frame reports.
    TnError error;
    TnNodeId failed_node;
};

// Every member is optional, and is called only for an enabled component, but for `release`.
typedef struct TnControlClass {
    uint32_t events; // that it handles, besides those of every selectable
    uint32_t (*passing_events)(const TnNode *node); // that it handles at the moment
    void (*react)(TnControls *controls, TnNode *node, const TnEvent *event);
    void (*reconcile)(TnControls *controls, TnNode *node);
    // Undoes what it has done to other nodes, as it is disabled, removed or destroyed. It must
    // neither send an event nor destroy a node that is not its own child.
    void (*release)(TnControls *controls, TnNode *node);
    // Works out a property that is a request.
    void (*read)(TnControls *controls, TnNode *node, TnProperty property, double *values);
    // For a selectable: one frame of an animation of its own. True while there is more.
    bool (*animate)(TnControls *controls, TnNode *node, double dt);
    // For a selectable: whether it uses a move itself instead of passing the selection on.
    // `has_link` says that its navigation is not automatic, and leads to a control that way.
    bool (*takes_move)(TnControls *controls, TnNode *node, TnDirection direction, bool has_link);
    // For a selectable: whether it uses up a submit or cancel, which is then no event.
    bool (*takes_key)(TnControls *controls, TnNode *node, TnEventType type);
    // For a selectable with a popup: a part of that has chosen an option, or -1 for none.
    void (*choose)(TnControls *controls, TnNodeId id, int32_t option);
    // A bit for each of the numbers of a part's property that it writes.
    uint32_t (*controlled_channels)(const TnNode *node, const TnNode *part, TnPropertyKey key);
} TnControlClass;

enum {
    TN_ALL_CHANNELS = 15
};

extern const TnControlClass *const tn_control_classes[TN_COMPONENT_COUNT];

// False when memory runs out. They must be freed even then.
bool tn_controls_init(TnControls *controls, TnInput *input, TnRender *render);
void tn_controls_free(TnControls *controls);

// Call after every edit that is complete. It may run the user's code.
void tn_controls_reconcile(TnControls *controls);

// Like tn_property_get_numbers, and works requests out too.
TnError tn_controls_read(TnControls *controls, TnNode *node, TnPropertyKey key, double *values);

// These let controls tidy up first.
void tn_controls_destroy_node(TnControls *controls, TnNode *node);
TnError tn_controls_remove_component(TnControls *controls, TnNode *node, TnComponentType type);

static TN_INLINE TnNode *tn_part(const TnControls *controls, TnNodeId id) {
    return tn_scene_node(controls->scene, id);
}

// For a child that a control made. One that the user has moved elsewhere is left alone.
static inline void tn_destroy_part(TnControls *controls, const TnNode *owner, TnNodeId id) {
    TnNode *part = tn_part(controls, id);
    tn_controls_destroy_node(controls, part && part->parent == owner ? part : NULL);
}

// The enabled component of a node that may be gone, or NULL.
static inline void *tn_part_as(const TnControls *controls, TnNodeId id, TnComponentType type) {
    const TnNode *node = tn_part(controls, id);
    return node ? tn_enabled(node, type) : NULL;
}

static inline void tn_controls_fail(TnControls *controls, const TnNode *node, TnError error) {
    controls->error = error;
    controls->failed_node = tn_id_of(node);
}

// Sends valueChanged. `key` is the property that holds the control's value.
void tn_notify_value(TnControls *controls, TnNode *node, TnPropertyKey key, double value);

// For TnModule.restart: has the node's component, if it has one, begin again as if it were new.
void tn_restart_control(TnControls *controls, TnNode *node, TnComponentType type);

// Drives the node, or nothing for NULL, and lets go of whichever other node `*driven` was.
void tn_drive_part(TnControls *controls, TnNodeId *driven, TnNode *node, const TnAnchoring *drive,
                   const void *driver);

// Takes the value of a request, and gives whether there was one.
static inline bool tn_take_request(double *request, double *value) {
    bool is_asked = !isnan(*request);
    *value = is_asked ? *request : *value;
    *request = NAN;
    return is_asked;
}
