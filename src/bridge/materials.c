#include "bridge/bridge.h"

// A material that has newly failed to compile, or NULL. The address of its log goes in the scratch.
TN_EXPORT(takeFailedMaterial) const TnMaterial *tn_bridge_take_failed_material(void) {
    const TnMaterial *material = tn_material_take_failure(&tn_bridge.ui->render.list);
    tn_bridge.scratch[0] = material ? (double)(uintptr_t)material->log : 0;
    return material;
}
