// Joins JavaScript to a program's UI, and to the three calls in which it must have a part.
//
// The linker's --wrap sends those calls here, so a program that does not link this library, and the
// npm module, carry no trace of it.
#include "browser/attachment.h"

#include "scene/path.h"

#include <stdlib.h>

#define TN_WRAPPER(name) __asm__("__wrap_" #name)
#define TN_WRAPPED(name) __asm__("__real_" #name)

TnError tn_attached_frame(TnUI *ui, double dt) TN_WRAPPER(tn_frame);
TnError tn_plain_frame(TnUI *ui, double dt) TN_WRAPPED(tn_frame);
void tn_attached_destroy(TnUI *ui) TN_WRAPPER(tn_destroy);
void tn_plain_destroy(TnUI *ui) TN_WRAPPED(tn_destroy);
void tn_attached_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user)
    TN_WRAPPER(tn_set_event_callback);
void tn_plain_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user)
    TN_WRAPPED(tn_set_event_callback);

// If it gives false, it has recorded the error.
TN_IMPORT(attach) bool host_attach(double *scratch, bool handles_input);
// Gives false while JavaScript is on the stack. It then calls `finishDestroying` when it has left.
TN_IMPORT(detach) bool host_detach(void);
TN_IMPORT(frameAround) void host_frame_around(double dt);

TnBrowser tn_browser;

static bool is_attached(const TnUI *ui) {
    return ui && ui == tn_bridge.ui;
}

bool tn_is_attached(TnUI *ui, const char *subject) {
    return tn_holds(ui, is_attached(ui), subject,
                    "needs the browser; call tn_attach_browser first");
}

TN_EXPORT(refuse) void tn_browser_refuse(const char *message) {
    tn_bridge.ui->error = TN_ERROR_WRONG_TYPE;
    tn_bridge.ui->message.length = 0;
    tn_say(tn_bridge.ui, message);
}

// In place of the bridge's, which knows nothing of an edit that the program has open.
TN_EXPORT(reconcileUnlessEditing) void tn_browser_reconcile(void) {
    tn_begin_edit(tn_bridge.ui);
    tn_end_edit(tn_bridge.ui);
}

// In place of the bridge's, which writes over the message that the program may have yet to read.
TN_EXPORT(pathAside) const TnString *tn_browser_path_aside(const TnNode *node, bool numbered) {
    tn_browser.path.length = 0;
    tn_path_append(&tn_browser.path, node, numbered);
    return &tn_browser.path;
}

// Gives false if the program has no callback for it.
TN_EXPORT(reportError) bool tn_browser_report_error(const char *message) {
    const TnBrowserDesc *desc = &tn_browser.desc;
    if (!desc->on_error || tn_bridge.ui->is_doomed) {
        return false;
    }
    desc->on_error(tn_bridge.ui, message, desc->user);
    return true;
}

// Saved calls and widgets come before the program's callback, as they do before a listener.
static void deliver(TnUI *ui, const TnEvent *event, void *user) {
    tn_bridge_deliver(ui, event, user);
    if (tn_browser.on_event && !ui->is_doomed && tn_is_alive(ui, event->node)) {
        tn_browser.on_event(ui, event, tn_browser.event_user);
    }
}

void tn_attached_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user) {
    if (is_attached(ui)) {
        tn_browser.on_event = callback;
        tn_browser.event_user = user;
    } else {
        tn_plain_set_event_callback(ui, callback, user);
    }
}

TnError tn_attach_browser(TnUI *ui, const TnBrowserDesc *desc) {
    if (!tn_holds(ui, !is_attached(ui), __func__, "has already been called for this UI") ||
        !tn_holds(ui, !tn_bridge.ui, __func__,
                  "serves one UI at a time; destroy the other first")) {
        return TN_ERROR_WRONG_TYPE;
    }
    if (tn_guard(ui, __func__)) {
        return TN_ERROR_IN_CUSTOM;
    }
    tn_bridge.ui = ui;
    if (!host_attach(tn_bridge.scratch, desc && desc->handles_input)) {
        tn_bridge.ui = NULL;
        return TN_ERROR_WRONG_TYPE;
    }
    tn_browser = (TnBrowser){
        .desc = desc ? *desc : (TnBrowserDesc){0},
        .on_event = ui->input.callback,
        .event_user = ui->input.user,
    };
    ui->input.callback = deliver;
    ui->host.forget = tn_bridge_host.forget;
    ui->host.upload_texture = tn_bridge_host.upload_texture;
    ui->host.read_alpha = tn_bridge_host.read_alpha;
    ui->host.copy_listeners = tn_bridge_host.copy_listeners;
    return TN_OK;
}

// JavaScript's frame calls this in place of the bridge's, and the program gets the error.
TN_EXPORT(frameWithin) void tn_browser_frame_within(double dt) {
    tn_browser.frame_error = tn_plain_frame(tn_bridge.ui, dt);
}

TnError tn_attached_frame(TnUI *ui, double dt) {
    if (!is_attached(ui) || ui->controls.is_in_frame || tn_is_in_custom(ui)) {
        return tn_plain_frame(ui, dt);
    }
    tn_browser.frame_error = TN_OK;
    tn_open_call(ui);
    host_frame_around(dt >= 0 && isfinite(dt) ? dt : 0);
    TnError error = tn_browser.frame_error;
    tn_leave_call(ui);
    return error;
}

void tn_attached_destroy(TnUI *ui) {
    if (!is_attached(ui) || ui->open_calls) {
        tn_plain_destroy(ui);
        return;
    }
    // Inside an open call, destroying only marks the UI, and ends the program's callbacks.
    tn_open_call(ui);
    tn_plain_destroy(ui);
    if (host_detach()) {
        free(tn_browser.text);
        free(tn_browser.path.bytes);
        tn_browser = (TnBrowser){0};
        tn_bridge.ui = NULL;
        tn_leave_call(ui);
    }
}

TN_EXPORT(finishDestroying) void tn_browser_finish_destroying(void) {
    tn_leave_call(tn_bridge.ui);
}
