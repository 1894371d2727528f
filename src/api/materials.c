// Materials.
#include "api/calls.h"

TN_BIND_MAKER(defineMaterial)
TnMaterial *tn_define_material(TnUI *ui, const char *name, const char *fragment) {
    if (!tn_is_given(ui, name, "the material's name") ||
        !tn_is_given(ui, fragment, "the material's code") || tn_guard(ui, __func__)) {
        return NULL;
    }
    TnMaterial *material = NULL;
    tn_report_kept(ui, tn_ui_define_material(ui, name, fragment, &material), NULL, "the material");
    return material;
}

static TN_INLINE bool names_uniform(TnUI *ui, const TnMaterial *material, const char *name) {
    return tn_is_given(ui, material, "the material") &&
           tn_is_own(ui, material->list == &ui->render.list, "the material") &&
           tn_is_given(ui, name, "the uniform's name");
}

TN_BIND(setUniform)
TnError tn_set_uniform(TnUI *ui, TnMaterial *material, const char *name, const float *values,
                       uint32_t count) {
    if (!names_uniform(ui, material, name) || !tn_is_given(ui, values, "the uniform's value")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_guard(ui, name);
    return error ? error
                 : tn_report(ui, tn_material_set(material, name, values, count), NULL, name);
}

TN_BIND(setMaterialTexture)
TnError tn_set_material_texture(TnUI *ui, TnMaterial *material, const char *name,
                                TnSprite *sprite) {
    if (!names_uniform(ui, material, name) || !tn_is_own_sprite(ui, sprite)) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_guard(ui, name);
    return error ? error
                 : tn_report(ui, tn_material_set_texture(material, name, sprite), NULL, name);
}
