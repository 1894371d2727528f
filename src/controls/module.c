#include "controls/module.h"

#include <stdlib.h>

_Static_assert(TN_MODULE_COUNT <= 32, "TnControls.modules_in_use has a bit for each module");

bool tn_modules_init(TnControls *controls) {
    for (int id = 0; id < TN_MODULE_COUNT; id++) {
        const TnModule *module = tn_module_at(id);
        if (module && module->state_size) {
            controls->module_states[id] = calloc(1, module->state_size);
            if (!controls->module_states[id]) {
                return false;
            }
        }
        if (module && module->init) {
            module->init(controls);
        }
    }
    return true;
}

void tn_modules_free(TnControls *controls) {
    for (int id = 0; id < TN_MODULE_COUNT; id++) {
        if (controls->module_states[id] && tn_module_at(id)->free) {
            tn_module_at(id)->free(controls);
        }
        free(controls->module_states[id]);
    }
}

void tn_close_popups(TnControls *controls) {
    TN_FOR_MODULES (module, controls, close_popups) {
        module->close_popups(controls);
    }
}
