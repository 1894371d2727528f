// What tenter/materials calls. Strings end in a zero.
#include "bridge/bridge.h"

#include <string.h>

// The fragment follows the name.
TN_EXPORT(defineMaterial) intptr_t tn_bridge_define_material(const char *name) {
    TnMaterial *material = NULL;
    TnError error = tn_ui_define_material(tn_bridge.ui, name, name + strlen(name) + 1, &material);
    return tn_bridge_result(error, material);
}

// From `numbers`.
TN_EXPORT(setUniform)
TnError tn_bridge_set_uniform(TnMaterial *material, const char *name, uint32_t size) {
    float values[16];
    for (int index = 0; index < 16; index++) {
        values[index] = (float)tn_bridge.numbers[index];
    }
    return tn_material_set(material, name, values, size);
}

TN_EXPORT(setMaterialTexture)
TnError tn_bridge_set_material_texture(TnMaterial *material, const char *name, TnSprite *sprite) {
    return tn_material_set_texture(material, name, sprite);
}

// A material that has newly failed to compile, or NULL. The address of its log goes in `numbers`.
TN_EXPORT(takeFailedMaterial) const TnMaterial *tn_bridge_take_failed_material(void) {
    const TnMaterial *material = tn_material_take_failure(&tn_bridge.ui->render.list);
    tn_bridge.numbers[0] = material ? (double)(uintptr_t)material->log : 0;
    return material;
}
