// The functions that web/core/exports.ts calls. A WebAssembly instance holds one UI.
//
// They take nodes as pointers, not ids: the host is told when a node that it holds is freed. More
// than one result comes back in `numbers`, and an object that was made, or minus an error, as the
// return value.
#pragma once

#include "ui.h"

#define TN_EXPORT(name) __attribute__((export_name(#name)))
#define TN_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

enum {
    TN_BRIDGE_NUMBERS = 20
};

typedef struct TnBridge {
    TnUI *ui;
    TnGl *gl;
    double numbers[TN_BRIDGE_NUMBERS];
} TnBridge;

extern TnBridge tn_bridge;

TnEventCallback tn_bridge_deliver;

// Memory stops short of 2 GB, so an address is never negative.
static inline intptr_t tn_bridge_result(TnError error, const void *made) {
    return error ? -(intptr_t)error : (intptr_t)made;
}
