// How a call of the public interface begins and ends.
//
// This folder is compiled twice. C programs get it as it reads. JavaScript gets a copy under other
// symbol names, with TN_FOR_JAVASCRIPT set and with an export for each function marked TN_BIND; see
// tools/generate/binding. That copy differs in three ways, all decided in this file:
//
// - JavaScript checks its arguments and words its errors itself, so neither is compiled in.
// - It is told when a node that it holds is freed, so an id that it passes is the node's address.
//   That is why an id only ever goes in by tn_resolve and out by tn_expose.
// - It is always inside an edit, which it ends by calling `reconcile`.
#pragma once

#include "assets/font.h"
#include "assets/sprite.h"
#include "ui.h"

#ifndef TN_FOR_JAVASCRIPT
#define TN_FOR_JAVASCRIPT 0
#endif

// JavaScript calls the function that follows by this name.
#define TN_BIND(name)
// The same for one that makes something. JavaScript gets its address, or minus tn_last_error.
#define TN_BIND_MAKER(name)

// Records the error as "path: subject complaint". `node` may be NULL.
void tn_word_error(TnUI *ui, TnError error, const TnNode *node, const char *subject,
                   const char *complaint);

// Adds to the message.
void tn_say(TnUI *ui, const char *text);

// Gives the error back. TN_OK records nothing.
static TN_INLINE TnError tn_report(TnUI *ui, TnError error, const TnNode *node,
                                   const char *subject) {
    if (!TN_FOR_JAVASCRIPT && error) {
        tn_word_error(ui, error, node, subject, tn_error_messages[error]);
    }
    return error;
}

// The same in a call that gives no code, where JavaScript too needs tn_last_error.
static TN_INLINE TnError tn_report_kept(TnUI *ui, TnError error, const TnNode *node,
                                        const char *subject) {
    if (error) {
        ui->error = error;
    }
    return tn_report(ui, error, node, subject);
}

// Checks of arguments. Each records why it fails.
static TN_INLINE TnError tn_check_range(TnUI *ui, bool is_valid, const TnNode *node,
                                        const char *subject) {
    return TN_FOR_JAVASCRIPT || is_valid ? TN_OK
                                         : tn_report(ui, TN_ERROR_OUT_OF_RANGE, node, subject);
}

static TN_INLINE bool tn_is_below(TnUI *ui, uint32_t value, uint32_t count, const char *subject) {
    return !tn_check_range(ui, value < count, NULL, subject);
}

static TN_INLINE bool tn_holds(TnUI *ui, bool condition, const char *subject,
                               const char *complaint) {
    if (!TN_FOR_JAVASCRIPT && !condition) {
        tn_word_error(ui, TN_ERROR_WRONG_TYPE, NULL, subject, complaint);
        return false;
    }
    return true;
}

// After these, the call gives TN_ERROR_WRONG_TYPE. A NULL sprite or font is any UI's own.
static TN_INLINE bool tn_is_given(TnUI *ui, const void *pointer, const char *subject) {
    return tn_holds(ui, pointer != NULL, subject, "is NULL");
}

static TN_INLINE bool tn_is_own(TnUI *ui, bool is_own, const char *subject) {
    return tn_holds(ui, is_own, subject, "belongs to another UI");
}

static TN_INLINE bool tn_is_own_sprite(TnUI *ui, const TnSprite *sprite) {
    return tn_is_own(ui, !sprite || sprite->desc.texture->assets == &ui->assets, "the sprite");
}

static TN_INLINE bool tn_is_own_font(TnUI *ui, const TnFont *font) {
    return tn_is_own(ui, !font || font->assets == &ui->assets, "the font");
}

// Whether a custom function is running. The tree is then being walked, and must stay as it is.
static TN_INLINE bool tn_is_in_custom(const TnUI *ui) {
    return TN_HAS_CUSTOMS && ui->scene.customs.is_running;
}

TnError tn_refuse_in_custom(TnUI *ui);

// Begins every call that changes the scene or settles layout, unless it can be deferred.
static TN_INLINE TnError tn_guard(TnUI *ui, const char *subject) {
    return TN_HAS_CUSTOMS ? tn_report(ui, tn_refuse_in_custom(ui), NULL, subject) : TN_OK;
}

// NULL, with the error recorded, if the node has been destroyed.
static TN_INLINE TnNode *tn_resolve(TnUI *ui, TnNodeId id, const char *subject) {
    if (TN_FOR_JAVASCRIPT) {
        return (TnNode *)(uintptr_t)id.index; // NOLINT(performance-no-int-to-ptr)
    }
    TnNode *node = tn_scene_node(&ui->scene, id);
    if (!node) {
        tn_word_error(ui, TN_ERROR_DESTROYED, NULL, subject,
                      id.generation ? tn_error_messages[TN_ERROR_DESTROYED]
                                    : "was given TN_NO_NODE, as from a tn_find that found nothing");
    }
    return node;
}

// NULL gives TN_NO_NODE.
static TN_INLINE TnNodeId tn_expose(const TnNode *node) {
    uint32_t address = (uint32_t)(uintptr_t)node;
    return TN_FOR_JAVASCRIPT ? (TnNodeId){address, address} : tn_id_of(node);
}

// Finds a node that must have a component. Every node has TN_COMPONENT_NODE.
static TN_INLINE TnError tn_read_node(TnUI *ui, TnNodeId id, TnComponentType type,
                                      const char *subject, TnNode **node) {
    *node = tn_resolve(ui, id, subject);
    if (TN_FOR_JAVASCRIPT || (*node && tn_component(*node, type))) {
        return TN_OK;
    }
    if (!*node) {
        return TN_ERROR_DESTROYED;
    }
    tn_word_error(ui, TN_ERROR_NO_COMPONENT, *node, subject, "needs the component ");
    tn_say(ui, tn_component_names[type]);
    return TN_ERROR_NO_COMPONENT;
}

// The same where TN_NO_NODE is allowed, and gives NULL.
static TN_INLINE TnError tn_read_optional(TnUI *ui, TnNodeId id, const char *subject,
                                          TnNode **node) {
    *node = NULL;
    return TN_FOR_JAVASCRIPT || id.generation
               ? tn_read_node(ui, id, TN_COMPONENT_NODE, subject, node)
               : TN_OK;
}

// tn_read_node, behind the guard.
static TN_INLINE TnError tn_open_node(TnUI *ui, TnNodeId id, TnComponentType type,
                                      const char *subject, TnNode **node) {
    TnError error = tn_read_node(ui, id, type, subject, node);
    return error ? error : tn_guard(ui, subject);
}

// These go round whatever may run the user's code. The second destroys the UI if that code asked
// it to.
static TN_INLINE void tn_open_call(TnUI *ui) {
    ui->open_calls += !TN_FOR_JAVASCRIPT;
}

static TN_INLINE void tn_leave_call(TnUI *ui) {
    if (!TN_FOR_JAVASCRIPT && --ui->open_calls == 0 && ui->is_doomed) {
        tn_destroy(ui);
    }
}

// Leaves the call once the controls have reacted to it, unless it is part of a longer edit.
static TN_INLINE void tn_close_call(TnUI *ui) {
    if (!TN_FOR_JAVASCRIPT && !ui->open_edits && !tn_is_in_custom(ui)) {
        tn_controls_reconcile(&ui->controls);
    }
    tn_leave_call(ui);
}

// Reports a failed edit, or closes one that succeeded.
static TN_INLINE TnError tn_finish_edit(TnUI *ui, TnError error, const TnNode *node,
                                        const char *subject) {
    tn_report(ui, error, node, subject);
    tn_open_call(ui);
    tn_close_call(ui);
    return error;
}

// Begins a call that reads layout's results into `result`, and settles them. Custom groups run
// meanwhile, so after TN_OK it must end with tn_end_query.
static TN_INLINE TnError tn_begin_query(TnUI *ui, TnNodeId id, TnComponentType type,
                                        const void *result, const char *subject, TnNode **node) {
    if (!tn_is_given(ui, result, "the place for the result")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_open_node(ui, id, type, subject, node);
    if (!error) {
        tn_open_call(ui);
        tn_ui_settle_for(ui, *node);
    }
    return error;
}

static TN_INLINE TnError tn_end_query(TnUI *ui) {
    tn_leave_call(ui);
    return TN_OK;
}

// Sets any property that holds a counted object, which is taken to be of the right type.
TnError tn_put_asset(TnUI *ui, TnNode *node, TnPropertyKey key, void *asset);
