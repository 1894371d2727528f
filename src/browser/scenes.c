// The calls of tenter_browser.h that web/emscripten/scenes.ts carries out, and its calls back.
// An import that fails gives 0, and has recorded its error.
#include "browser/attachment.h"

#include <stdlib.h>

// `node` is NULL for a scene.
TN_IMPORT(load)
bool host_load(TnNode *node, const char *url, const char *json, const char *base_url,
               TnLoadCallback *on_end, TnProgressCallback *on_progress, void *user);
TN_IMPORT(addJson) TnNode *host_add_json(TnNode *parent, const char *json);
TN_IMPORT(setJson) bool host_set_json(TnNode *node, const char *json);
TN_IMPORT(updateJson) bool host_update_json(TnNode *node, const char *json);
TN_IMPORT(unloadAssets) bool host_unload_assets(TnNode *node, const char *json);
TN_IMPORT(findNamed) void *host_find_named(TnNode *node, const char *name, bool is_font);
// One more than the index.
TN_IMPORT(findInController)
uint32_t host_find_in_controller(TnNode *node, const char *name, bool is_state);
TN_IMPORT(bindMethod)
bool host_bind_method(TnNode *node, const char *name, TnMethod *method, void *user);
// The caller frees these three.
TN_IMPORT(unboundMethods) char *host_unbound_methods(TnNode *node);
TN_IMPORT(animationEventName) char *host_animation_event_name(TnNode *node, int32_t id);
TN_IMPORT(toJson) char *host_to_json(TnNode *node);

// Checks what every call on a node has to have. `given` is an argument that must not be NULL.
static TnError resolve(TnUI *ui, TnNodeId id, const void *given, const char *subject,
                       TnNode **node) {
    *node = NULL;
    if (!tn_is_attached(ui, subject) || !tn_is_given(ui, given, "an argument")) {
        return TN_ERROR_WRONG_TYPE;
    }
    return tn_open_node(ui, id, TN_COMPONENT_NODE, subject, node);
}

static TnError status_of(bool has_succeeded) {
    return has_succeeded ? TN_OK : TN_ERROR_WRONG_TYPE;
}

static TnError load(TnNode *node, const TnLoadDesc *desc) {
    return status_of(host_load(node, desc->url, desc->json, desc->base_url, desc->on_end,
                               desc->on_progress, desc->user));
}

TnError tn_load_scene(TnUI *ui, const TnLoadDesc *desc) {
    return tn_is_attached(ui, __func__) && tn_is_given(ui, desc, "the load") ? load(NULL, desc)
                                                                             : TN_ERROR_WRONG_TYPE;
}

TnError tn_load_assets(TnUI *ui, TnNodeId id, const TnLoadDesc *desc) {
    TnNode *node;
    TnError error = resolve(ui, id, desc, __func__, &node);
    return error ? error : load(node, desc);
}

TN_EXPORT(endLoad)
void tn_browser_end_load(TnLoadCallback *on_end, TnNode *node, const char *error, void *user) {
    if (!tn_bridge.ui->is_doomed) {
        on_end(tn_bridge.ui, tn_id_of(node), error, user);
    }
}

TN_EXPORT(advanceLoad)
void tn_browser_advance_load(TnProgressCallback *on_progress, double progress, void *user) {
    if (!tn_bridge.ui->is_doomed) {
        on_progress(tn_bridge.ui, progress, user);
    }
}

TnNodeId tn_add_json(TnUI *ui, TnNodeId parent, const char *json) {
    TnNode *node;
    if (resolve(ui, parent, json, __func__, &node)) {
        return TN_NO_NODE;
    }
    tn_open_call(ui);
    TnNodeId child = tn_id_of(host_add_json(node, json));
    tn_leave_call(ui);
    return child;
}

typedef bool Edit(TnNode *node, const char *json);

static TnError run_edit(TnUI *ui, Edit *edit, TnNode *node, const char *json) {
    tn_open_call(ui);
    TnError error = status_of(edit(node, json));
    tn_leave_call(ui);
    return error;
}

TnError tn_set_json(TnUI *ui, TnNodeId id, const char *json) {
    TnNode *node;
    TnError error = resolve(ui, id, json, __func__, &node);
    return error ? error : run_edit(ui, host_set_json, node, json);
}

TnError tn_update_json(TnUI *ui, TnNodeId id, const char *json) {
    TnNode *node;
    TnError error = resolve(ui, id, json, __func__, &node);
    return error ? error : run_edit(ui, host_update_json, node, json);
}

TnError tn_unload_assets(TnUI *ui, TnNodeId id, const char *json) {
    TnNode *node;
    TnError error = resolve(ui, id, ui, __func__, &node);
    return error ? error : run_edit(ui, host_unload_assets, node, json);
}

TnSprite *tn_find_sprite(TnUI *ui, TnNodeId id, const char *name) {
    TnNode *node;
    return resolve(ui, id, name, __func__, &node) ? NULL : host_find_named(node, name, false);
}

TnFont *tn_find_font(TnUI *ui, TnNodeId id, const char *name) {
    TnNode *node;
    return resolve(ui, id, name, __func__, &node) ? NULL : host_find_named(node, name, true);
}

uint32_t tn_find_parameter(TnUI *ui, TnNodeId id, const char *name) {
    TnNode *node;
    return resolve(ui, id, name, __func__, &node) ? UINT32_MAX
                                                  : host_find_in_controller(node, name, false) - 1;
}

uint32_t tn_find_state(TnUI *ui, TnNodeId id, const char *name) {
    TnNode *node;
    return resolve(ui, id, name, __func__, &node) ? UINT32_MAX
                                                  : host_find_in_controller(node, name, true) - 1;
}

TnError tn_bind_method(TnUI *ui, TnNodeId id, const char *name, TnMethod *method, void *user) {
    TnNode *node;
    TnError error = resolve(ui, id, method ? name : NULL, __func__, &node);
    return error ? error : status_of(host_bind_method(node, name, method, user));
}

TN_EXPORT(callMethod)
void tn_browser_call_method(TnMethod *method, const char *name, TnNode *node, TnNode *target,
                            double number, const char *string, TnNode *argument, const char *json,
                            void *user) {
    TnMethodCall call = {
        .name = name,
        .node = tn_id_of(node),
        .target = tn_id_of(target),
        .argument = {number, string, tn_id_of(argument), json},
    };
    if (!tn_bridge.ui->is_doomed) {
        method(tn_bridge.ui, &call, user);
    }
}

static const char *keep(char *text) {
    free(tn_browser.text);
    return tn_browser.text = text;
}

const char *tn_unbound_methods(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return resolve(ui, id, ui, __func__, &node) ? NULL : keep(host_unbound_methods(node));
}

const char *tn_animation_event_name(TnUI *ui, const TnEvent *event) {
    TnNode *node;
    return resolve(ui, event ? event->node : TN_NO_NODE, event, __func__, &node)
               ? NULL
               : keep(host_animation_event_name(
                     node, event->type == TN_EVENT_ANIMATION_EVENT ? event->index : -1));
}

const char *tn_to_json(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return resolve(ui, id, ui, __func__, &node) ? NULL : keep(host_to_json(node));
}
