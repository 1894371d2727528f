// The UI that web/emscripten is attached to. That code reaches it through src/bridge, which serves
// one UI, so there is one attachment.
#pragma once

#include "api/calls.h"
#include "bridge/instance.h"
#include "tenter_browser.h"

typedef struct TnBrowser {
    TnBrowserDesc desc;
    // The program's. The UI's own callback is the one that runs JavaScript's listeners first.
    TnEventCallback *on_event;
    void *event_user;
    TnError frame_error;
    TnString path;
    char *text; // the latest that JavaScript has handed over for the program to read
} TnBrowser;

extern TnBrowser tn_browser;

// Gives false, with the error recorded, unless the browser is attached to this UI.
bool tn_is_attached(TnUI *ui, const char *subject);
