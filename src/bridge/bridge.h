// JavaScript edits a scene through src/api, by exports that tools/generate/binding writes. This
// folder has the rest: the functions that C imports, the callbacks that lead to them, and what only
// a browser's adapter needs. Their TypeScript types are generated from the declarations here.
//
// A WebAssembly instance holds one UI. Nodes cross as pointers.
#pragma once

#include "binding/names.h"

#include "api/calls.h"
#include "bridge/instance.h"

// Gives web/generated/structs.ts a reader and the offsets of a struct, and checks them.
#define TN_SHARE(Struct)                                                                           \
    _Static_assert(sizeof(void *) != 4 ||                                                          \
                       (TN_LAYOUT_OF_##Struct && sizeof(Struct) <= sizeof tn_bridge.scratch),      \
                   "tools/generate/binding/structs.ts has misjudged " #Struct)

// The same for a word of bit fields, which gets the shift and the mask of each.
#define TN_SHARE_BITS(Struct) _Static_assert(sizeof(Struct) == 4, #Struct " is not one word")

// Gives the UI the callbacks that lead to JavaScript's listeners and raycast filters.
void tn_bridge_connect_input(TnUI *ui);

// For an id that the core gives a callback. NULL if the node has been destroyed.
static inline TnNode *tn_bridge_node(TnNodeId id) {
    return tn_scene_node(&tn_bridge.ui->scene, id);
}

// The address of what was made, or minus an error. Memory stops short of 2 GB.
typedef intptr_t TnMade;

static inline TnMade tn_bridge_result(TnError error, const void *made) {
    return error ? -(TnMade)error : (TnMade)made;
}
