// A program's own graphics, effects and layout groups.
#include "api/calls.h"

#include <string.h>

static TnError define(TnUI *ui, const char *name, TnDefinition definition) {
    if (!tn_is_given(ui, name, "the name") ||
        !tn_holds(ui, definition.mesh || definition.layout, name, "needs a function")) {
        return TN_ERROR_WRONG_TYPE;
    }
    definition.name = (TnString){(char *)name, (uint32_t)strlen(name), 0};
    TnError error = tn_guard(ui, name);
    return error ? error : tn_report(ui, tn_customs_define(&ui->scene, definition), NULL, name);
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

TN_BIND(markCustom)
TnError tn_set_dirty(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (error) {
        return error;
    }
    if (tn_is_in_custom(ui)) {
        error = tn_defer(&ui->deferred, TN_EDIT_DIRTY, node, 0, NULL, 0);
    } else {
        tn_customs_mark(node);
    }
    return tn_report(ui, error, node, __func__);
}
