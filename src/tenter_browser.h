// Scene files, the browser's text and the page's input, for a program built with Emscripten. Link
// the CMake target tenter_browser. docs/c.md explains it.
//
// This is the JavaScript package's own code, working on the program's UI. What it refuses is
// TN_ERROR_WRONG_TYPE, and tn_error_message then has the words that JavaScript would have thrown.
#pragma once

#include "tenter.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef void TnErrorCallback(TnUI *ui, const char *message, void *user);

typedef struct TnBrowserDesc {
    // The UI follows the size of the current GL context's canvas, takes pointers, keys, gamepads
    // and text entry from it, and is shown to screen readers. The program passes it no input.
    bool handles_input;
    // For what fails outside any call, such as a saved call or an image's src. Without it, that
    // goes to the console.
    TnErrorCallback *on_error;
    void *user;
} TnBrowserDesc;

// From now on the UI's text has bidi, grapheme clusters, the browser's glyphs and CSS colours, and
// the calls below work. It lasts until tn_destroy, and one UI can have it at a time. `desc` may be
// NULL.
TnError tn_attach_browser(TnUI *ui, const TnBrowserDesc *desc);

// `node` is the scene's root, or the node that was given the assets. If the load has failed, it is
// TN_NO_NODE, `error` is not NULL, and the UI is as it was.
typedef void TnLoadCallback(TnUI *ui, TnNodeId node, const char *error, void *user);
// `progress` goes from 0 to 1.
typedef void TnProgressCallback(TnUI *ui, double progress, void *user);

// Strings are copied. No callback runs before the call has returned, or after tn_destroy.
typedef struct TnLoadDesc {
    const char *url;        // of a scene file, relative to the page
    const char *json;       // in place of `url`: the text itself
    const char *base_url;   // what each src is relative to; by default the file, or the page
    TnLoadCallback *on_end; // without it, a failure goes to `on_error`
    TnProgressCallback *on_progress;
    void *user;
} TnLoadDesc;

// Starts to fetch a scene and its sprites and fonts. It is added once they have all arrived.
TnError tn_load_scene(TnUI *ui, const TnLoadDesc *desc);
// The same for `json` that holds only sprites, spriteSheets, fonts and templates. The node declares
// them until it is destroyed.
TnError tn_load_assets(TnUI *ui, TnNodeId node, const TnLoadDesc *desc);
// `json` has lists of names, such as {"sprites": ["coin"]}. NULL unloads all that the node
// declares.
TnError tn_unload_assets(TnUI *ui, TnNodeId node, const char *json);

// Adds a child that is written as a node of a scene file, so it may be a template's copy or a
// widget. TN_NO_NODE on failure.
TnNodeId tn_add_json(TnUI *ui, TnNodeId parent, const char *json);
// Changes the properties that `json` names: all of them, or none.
TnError tn_set_json(TnUI *ui, TnNodeId node, const char *json);
// Makes the node and its descendants match `json`, or changes nothing. Children are matched by key.
TnError tn_update_json(TnUI *ui, TnNodeId node, const char *json);

// What a name means at the node, or NULL. The scene holds the reference, so do not release it.
TnSprite *tn_find_sprite(TnUI *ui, TnNodeId node, const char *name);
TnFont *tn_find_font(TnUI *ui, TnNodeId node, const char *name);

// For tn_animator_set and tn_animator_play, on a controller from a scene file. On failure they give
// UINT32_MAX, which those calls refuse.
uint32_t tn_find_parameter(TnUI *ui, TnNodeId node, const char *name);
uint32_t tn_find_state(TnUI *ui, TnNodeId node, const char *name);

// A saved call of one of the program's functions. Its strings last until the function returns.
typedef struct TnMethodCall {
    const char *name; // as it was bound
    TnNodeId node;    // that has the eventTrigger
    TnNodeId target;  // that the call names, or TN_NO_NODE
    // The call's argument, or else the event's value, in each form that it has.
    struct {
        double number;      // also a boolean; otherwise 0
        const char *string; // or NULL
        TnNodeId node;      // or TN_NO_NODE
        const char *json;   // anything but a node; otherwise "null"
    } argument;
} TnMethodCall;

// It may change or destroy anything, the UI included.
typedef void TnMethod(TnUI *ui, const TnMethodCall *call, void *user);

// Supplies the function that saved calls name, for the node and all that is or comes below it.
TnError tn_bind_method(TnUI *ui, TnNodeId node, const char *name, TnMethod *method, void *user);

// Each of these three gives NULL on failure, or text that is valid until one is called again.
// The names that saved calls in the subtree use and that have no function, with ", " between them.
const char *tn_unbound_methods(TnUI *ui, TnNodeId node);
// The name of a TN_EVENT_ANIMATION_EVENT from a scene file's clip.
const char *tn_animation_event_name(TnUI *ui, const TnEvent *event);
// A whole scene for a root, and a description for any other node.
const char *tn_to_json(TnUI *ui, TnNodeId node);

#ifdef __cplusplus
}
#endif
