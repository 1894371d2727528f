// How the core reaches its features without naming them. properties/modules.ts lists the modules,
// and says which are in each build.
#pragma once

#include "controls/controls.h"

// Every member is optional. Apart from `init` and `free`, none is called until the module is in
// use.
typedef struct TnModule {
    size_t state_size; // it starts as zeros
    void (*init)(TnControls *controls);
    void (*free)(TnControls *controls); // every node has been destroyed by then

    // The steps of a frame, in the order in which src/frame.c takes them.

    // Writes properties.
    void (*animate)(TnControls *controls, double dt);
    // Moves controls. Layout is settled.
    void (*advance)(TnControls *controls, double dt);
    // Adjusts nodes to the sizes that layout has found. Queries run this too, so it must not run
    // the user's code.
    void (*fit_layout)(TnControls *controls);
    // The same in frames alone, where it may. True asks for another round, as any edit does.
    bool (*follow_layout)(TnControls *controls);
    // Once layout is final. It may move nodes, but only in ways that no other module must follow.
    void (*after_layout)(TnControls *controls, double dt);
    bool (*needs_frame)(const TnControls *controls);

    // What happens to nodes.

    // The user has set a property of numbers or an asset, if only to the value that it had.
    void (*assigned)(TnNode *node, TnPropertyKey key);
    // Every queued control has been reconciled.
    void (*reconciled)(TnControls *controls);
    // The selected control has been sent a move.
    void (*move_selection)(TnControls *controls, TnNode *selected, TnDirection direction);
    // The selected control is being hidden or disabled.
    void (*lose_selection)(TnControls *controls, const TnNode *selected);
    // A subtree is about to be destroyed.
    void (*remove_subtree)(TnControls *controls, const TnNode *subtree);
    // The display has another size, or a dialog has opened elsewhere.
    void (*close_popups)(TnControls *controls);
    // The node is about to be reused for other content. This must not run the user's code.
    void (*restart)(TnControls *controls, TnNode *node);
} TnModule;

#define TN_DECLARE_MODULE(id, name) extern const TnModule name;
#define TN_LIST_MODULE(id, name) [id] = &(name),

TN_MODULES(TN_DECLARE_MODULE)

// NULL for one that this build lacks.
static TN_INLINE const TnModule *tn_module_at(int id) {
    static const TnModule *const modules[TN_MODULE_COUNT] = {TN_MODULES(TN_LIST_MODULE)};
    return modules[id];
}

// Goes through the modules that are in use and have the hook. The loop is unrolled, so the linker
// turns it into a test and a direct call for each module that has the hook.
// clang-format off
#define TN_FOR_MODULES(each, controls, hook)                                                       \
    _Pragma("GCC unroll 32") for (int module_id = 0; module_id < TN_MODULE_COUNT; module_id++)     \
        for (const TnModule *each = tn_module_at(module_id);                                       \
             each && each->hook && ((controls)->modules_in_use >> module_id & 1); each = NULL)
// clang-format on

static inline void *tn_module_state(const TnControls *controls, TnModuleId id) {
    return controls->module_states[id];
}

// Has the module's hooks called from now on, and gives its state.
static inline void *tn_use_module(TnControls *controls, TnModuleId id) {
    controls->modules_in_use |= 1U << id;
    return tn_module_state(controls, id);
}

// False when memory runs out. They must be freed even then.
bool tn_modules_init(TnControls *controls);
void tn_modules_free(TnControls *controls);

// Call after a setter of the user's has succeeded.
static TN_INLINE void tn_note_assignment(const TnControls *controls, TnNode *node,
                                         TnPropertyKey key) {
    TN_FOR_MODULES (module, controls, assigned) {
        module->assigned(node, key);
    }
}

void tn_close_popups(TnControls *controls);
