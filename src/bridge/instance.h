// The UI that JavaScript works on, and how functions cross. src/browser, which calls a C program's
// copy of src/api, includes this in place of bridge.h.
#pragma once

#include "ui.h"

// In a C program, the names must not clash with the program's own.
#ifndef TN_WASM_PREFIX
#define TN_WASM_PREFIX ""
#endif

#define TN_EXPORT(name) __attribute__((export_name(TN_WASM_PREFIX #name)))
#define TN_IMPORT(name) __attribute__((import_module("env"), import_name(TN_WASM_PREFIX #name)))

enum {
    TN_SCRATCH_DOUBLES = 40
};

typedef struct TnBridge {
    TnUI *ui;
    TnGl *gl;
    // Receives a result that is more than one number. JavaScript builds large arguments here too.
    double scratch[TN_SCRATCH_DOUBLES];
} TnBridge;

extern TnBridge tn_bridge;
extern const TnHost tn_bridge_host;

// Runs JavaScript's listeners.
TnEventCallback tn_bridge_deliver;
