// Buttons, sliders, scroll views and the like. Each type is a TnControlClass in a file of its own.
//
// A setter only stores a control's property and queues its node. Once the whole edit is done, the
// control is reconciled: it limits the value, drives its parts and tells its listeners.
#pragma once

#include "input/input.h"
#include "render/render.h"
#include "scene/component.h"
#include "scene/property.h"

// The nodes that a frame has to look at.
typedef enum TnUpdateList {
    TN_ANIMATING,
    TN_ANIMATORS,
    TN_FLIPBOOKS,
    TN_EMITTERS,
    TN_TRANSITION_GROUPS,
    TN_GLIDERS,
    TN_SCROLL_RECTS,
    TN_LISTS,
    TN_SCOPES,
    TN_UPDATE_LIST_COUNT
} TnUpdateList;

typedef struct TnControls {
    TnScene *scene;
    TnLayout *layout;
    TnRender *render;
    TnInput *input;
    uint32_t reconciled; // how much of the scene's queue has been taken
    TN_ARRAY(TnNodeId) update_lists[TN_UPDATE_LIST_COUNT];
    uint32_t scroll_revision; // of layout, when the scroll views last looked at it
    uint32_t list_revision;   // the same for the recycled lists
    bool lists_are_stale, updates_lists;
    TnNodeId binding_list;   // whose row is being bound
    bool is_scrolling;       // some view needs another frame
    uint32_t scope_openings; // numbers each, so that the latest is known
    TnNodeId focus_ring;

    TnNodeId edited;              // the inputField that takes what is typed
    bool editor_is_stale;         // which that is, or its text or selection, has changed
    bool has_news;                // some control has been reconciled since the host last asked
    void (*refresh_editor)(void); // tells the host's own editor, if it has one

    // Ends the animations of a recycled row's subtree. It must not run the user's code.
    void (*stop_animations)(void *animations, TnNode *row);
    void *animations;

    // The latest failure, which the next frame reports.
    TnError error;
    TnNodeId failed_node;
} TnControls;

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
    bool (*takes_move)(TnControls *controls, TnNode *node, TnDirection direction);
    // For a selectable: whether it uses up a submit or cancel, which is then no event.
    bool (*takes_key)(TnControls *controls, TnNode *node, TnEventType type);
} TnControlClass;

extern const TnControlClass *const tn_control_classes[TN_COMPONENT_COUNT];

void tn_controls_init(TnControls *controls, TnInput *input, TnRender *render);
void tn_controls_free(TnControls *controls);

// Call after every edit that is complete. It may run the user's code.
void tn_controls_reconcile(TnControls *controls);

// Like tn_property_get_numbers, and works requests out too.
TnError tn_controls_read(TnControls *controls, TnNode *node, TnPropertyKey key, double *values);

// These let controls tidy up first.
void tn_controls_destroy_node(TnControls *controls, TnNode *node);
TnError tn_controls_remove_component(TnControls *controls, TnNode *node, TnComponentType type);

static inline TnNode *tn_part(const TnControls *controls, TnNodeId id) {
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

void tn_notify_value(TnControls *controls, TnNode *node, double value);

// Drives the node, or nothing for NULL, and lets go of whichever other node `*driven` was.
void tn_drive_part(TnControls *controls, TnNodeId *driven, TnNode *node, const TnAnchoring *drive);

// Does nothing for a node that is on the update list already.
void tn_add_to_update_list(TnControls *controls, TnUpdateList list, TnNode *node);

// Gives whether the node stays on the update list.
typedef bool TnUpdateFunction(TnControls *controls, TnNode *node, double dt);

void tn_update_each(TnControls *controls, TnUpdateList list, TnUpdateFunction *call, double dt);

// Takes the value of a request, and gives whether there was one.
static inline bool tn_take_request(double *request, double *value) {
    bool is_asked = !isnan(*request);
    *value = is_asked ? *request : *value;
    *request = NAN;
    return is_asked;
}
