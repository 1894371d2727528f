#include "scene/customs.h"

#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/scene.h"

#include <stdlib.h>

static TnDefinition *definition_of(const TnCustoms *customs, TnComponentType type,
                                   const TnString *name) {
    for (uint32_t index = 0; index < customs->definitions.count; index++) {
        TnDefinition *definition = &customs->definitions.items[index];
        if (definition->type == type &&
            tn_string_equals(&definition->name, name->bytes, name->length)) {
            return definition;
        }
    }
    return NULL;
}

void tn_customs_mark(TnNode *node) {
    if (tn_has(node, TN_COMPONENT_CUSTOM_GRAPHIC) || tn_has(node, TN_COMPONENT_CUSTOM_EFFECT)) {
        tn_mark(node, TN_DIRTY_MESH);
    }
    if (tn_has(node, TN_COMPONENT_CUSTOM_LAYOUT_GROUP)) {
        tn_mark(node, TN_DIRTY_MEASURE | TN_DIRTY_ARRANGE);
    }
}

TnError tn_customs_define(TnScene *scene, TnDefinition definition) {
    TnCustoms *customs = &scene->customs;
    TnDefinition *place = definition_of(customs, definition.type, &definition.name);
    TnString name = place ? place->name : (TnString){0};
    if (!place && !(TN_RESERVE(customs->definitions, customs->definitions.count + 1) &&
                    tn_string_assign(&name, definition.name.bytes, definition.name.length))) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    definition.name = name;
    *(place ? place : &customs->definitions.items[customs->definitions.count++]) = definition;
    tn_visit_descendants(&scene->stage, tn_customs_mark);
    return TN_OK;
}

void tn_customs_free(TnCustoms *customs) {
    for (uint32_t index = 0; index < customs->definitions.count; index++) {
        free(customs->definitions.items[index].name.bytes);
    }
    free(customs->definitions.items);
    free(customs->members.items);
}

const TnDefinition *tn_customs_find(const TnNode *node, TnComponentType type, const TnString *name,
                                    const double *parameters, const TnString *data,
                                    TnCustom *custom) {
    TnCustoms *customs = &tn_scene_of(node)->customs;
    const TnDefinition *definition = definition_of(customs, type, name);
    if (definition) {
        *custom = (TnCustom){tn_id_of(node), parameters, data->length ? data->bytes : "",
                             definition->user};
    } else if (name->length) {
        customs->undefined = tn_id_of(node);
    }
    return definition;
}
