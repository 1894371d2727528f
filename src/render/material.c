#include "render/material.h"

#include "render/draw_list.h"

#include <stdlib.h>
#include <string.h>

static bool assign(TnString *string, const char *text) {
    return tn_string_assign(string, text, (uint32_t)strlen(text));
}

static void drop_uniforms(TnMaterial *material) {
    for (uint32_t index = 0; index < material->uniforms.count; index++) {
        free(material->uniforms.items[index].name.bytes);
        tn_asset_release(material->uniforms.items[index].texture);
    }
    material->uniforms.count = material->texture_count = 0;
}

static void free_material(TnMaterial *material) {
    drop_uniforms(material);
    free(material->uniforms.items);
    free(material->name.bytes);
    free(material->fragment.bytes);
    free(material);
}

void tn_materials_free(TnDrawList *list) {
    for (uint32_t index = 0; index < list->materials.count; index++) {
        free_material(list->materials.items[index].material);
    }
    free(list->materials.items);
}

uint32_t tn_material_find(const TnDrawList *list, const char *name, uint32_t length) {
    uint32_t number = list->materials.count;
    while (number && !tn_string_equals(&tn_material_at(list, number)->name, name, length)) {
        number--;
    }
    return number;
}

static TnMaterial *add_material(TnDrawList *list, const char *name) {
    TnMaterial *material = calloc(1, sizeof(TnMaterial));
    if (material && !(assign(&material->name, name) &&
                      TN_RESERVE(list->materials, list->materials.count + 1))) {
        free_material(material);
        return NULL;
    }
    if (material) {
        material->list = list;
        list->materials.items[list->materials.count++].material = material;
    }
    return material;
}

TnError tn_material_define(TnDrawList *list, const char *name, const char *fragment,
                           TnMaterial **defined) {
    uint32_t number = tn_material_find(list, name, (uint32_t)strlen(name));
    if (!*name || !*fragment || (!number && list->materials.count == TN_MAX_MATERIALS)) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    TnMaterial *material = number ? tn_material_at(list, number) : add_material(list, name);
    if (!material || !assign(&material->fragment, fragment)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    drop_uniforms(material);
    material->is_stale = material->has_changed = list->has_changed_materials = true;
    *defined = material;
    return TN_OK;
}

static TnError find_uniform(TnMaterial *material, const char *name, uint32_t size,
                            TnUniform **found) {
    for (uint32_t index = 0; index < material->uniforms.count; index++) {
        *found = &material->uniforms.items[index];
        if (strcmp((*found)->name.bytes, name) == 0) {
            return (*found)->size == size ? TN_OK : TN_ERROR_BAD_UNIFORM;
        }
    }
    if (!*name || material->uniforms.count == TN_MAX_UNIFORMS ||
        (!size && material->texture_count == TN_MAX_MATERIAL_TEXTURES)) {
        return TN_ERROR_BAD_UNIFORM;
    }
    TnUniform uniform = {.size = size};
    if (!TN_RESERVE(material->uniforms, material->uniforms.count + 1) ||
        !assign(&uniform.name, name)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *found = &material->uniforms.items[material->uniforms.count++];
    **found = uniform;
    material->texture_count += !size;
    material->is_stale = material->has_changed = material->list->has_changed_materials = true;
    return TN_OK;
}

TnError tn_material_set(TnMaterial *material, const char *name, const float *values,
                        uint32_t size) {
    if (!size || (size > 4 && size != 16)) {
        return TN_ERROR_BAD_UNIFORM;
    }
    for (uint32_t index = 0; index < size; index++) {
        if (!isfinite(values[index])) {
            return TN_ERROR_OUT_OF_RANGE;
        }
    }
    TnUniform *uniform;
    TnError error = find_uniform(material, name, size, &uniform);
    if (!error && memcmp(uniform->values, values, size * sizeof(float)) != 0) {
        memcpy(uniform->values, values, size * sizeof(float));
        uniform->is_sent = false;
        material->has_changed = material->list->has_changed_materials = true;
    }
    return error;
}

// The user's code may read all of it, and past its edges, so it cannot lie in the atlas.
static TnError take_apart(TnSprite *sprite, TnSprite **apart) {
    if (!sprite || sprite->stays_apart) {
        tn_asset_retain(*apart = sprite);
        return TN_OK;
    }
    TnError error = tn_sprite_create(&sprite->desc, apart);
    if (!error) {
        (*apart)->stays_apart = true;
    }
    return error;
}

TnError tn_material_set_texture(TnMaterial *material, const char *name, TnSprite *sprite) {
    TnSprite *apart = NULL;
    TnUniform *uniform;
    TnError error = take_apart(sprite, &apart);
    error = error ? error : find_uniform(material, name, 0, &uniform);
    if (error) {
        tn_asset_release(apart);
        return error;
    }
    tn_asset_release(uniform->texture);
    uniform->texture = apart;
    material->has_changed = material->list->has_changed_materials = true;
    return TN_OK;
}

TnMaterial *tn_material_take_failure(const TnDrawList *list) {
    for (uint32_t number = 1; number <= list->materials.count; number++) {
        TnMaterial *material = tn_material_at(list, number);
        if (material->has_failed && !material->is_reported) {
            material->is_reported = true;
            return material;
        }
    }
    return NULL;
}
