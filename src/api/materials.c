// The C interface: materials.
#include "api/calls.h"

TnMaterial *tn_define_material(TnUI *ui, const char *name, const char *fragment) {
    TnMaterial *material = NULL;
    tn_report(ui, tn_ui_define_material(ui, name, fragment, &material), NULL, "the material");
    return material;
}

TnError tn_set_uniform(TnUI *ui, TnMaterial *material, const char *name, const float *values,
                       uint32_t count) {
    return tn_report(ui, tn_material_set(material, name, values, count), NULL, name);
}

TnError tn_set_material_texture(TnUI *ui, TnMaterial *material, const char *name,
                                TnSprite *sprite) {
    return tn_report(ui, tn_material_set_texture(material, name, sprite), NULL, name);
}
