// The C interface: a program's own graphics, effects, layout groups and raycast filters.
#include "api/calls.h"

#include <string.h>

static TnError define(TnUI *ui, const char *name, TnDefinition definition) {
    if (!tn_is_given(ui, name, "the name")) {
        return TN_ERROR_WRONG_TYPE;
    }
    definition.name = (TnString){(char *)name, (uint32_t)strlen(name), 0};
    bool is_whole = definition.mesh || definition.layout;
    return tn_report(ui, is_whole ? tn_customs_define(&ui->scene, definition) : TN_ERROR_WRONG_TYPE,
                     NULL, name);
}

TnError tn_define_graphic(TnUI *ui, const char *name, TnMeshCallback *callback, void *user) {
    return define(
        ui, name,
        (TnDefinition){.type = TN_COMPONENT_CUSTOM_GRAPHIC, .mesh = callback, .user = user});
}

TnError tn_define_effect(TnUI *ui, const char *name, TnMeshCallback *callback, void *user) {
    return define(
        ui, name,
        (TnDefinition){.type = TN_COMPONENT_CUSTOM_EFFECT, .mesh = callback, .user = user});
}

TnError tn_define_layout_group(TnUI *ui, const char *name, TnLayoutCallback *callback, void *user) {
    return define(
        ui, name,
        (TnDefinition){.type = TN_COMPONENT_CUSTOM_LAYOUT_GROUP, .layout = callback, .user = user});
}

TnError tn_set_dirty(TnUI *ui, TnNodeId id) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (node) {
        tn_customs_mark(node);
    }
    return node ? TN_OK : TN_ERROR_DESTROYED;
}

static bool passes_filter(const void *node, double x, double y) {
    const TnCustoms *customs = &tn_scene_of(node)->customs;
    return !customs->filter || customs->filter(tn_id_of(node), x, y, customs->filter_user);
}

void tn_set_raycast_filter(TnUI *ui, TnRaycastFilter *filter, void *user) {
    ui->scene.customs.filter = filter;
    ui->scene.customs.filter_user = user;
}

TnError tn_filter_raycasts(TnUI *ui, TnNodeId id, bool is_filtered) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (node) {
        ui->host.passes_filter = passes_filter;
        tn_set_trait(&node->traits, TN_FILTERED, is_filtered);
    }
    return node ? TN_OK : TN_ERROR_DESTROYED;
}
