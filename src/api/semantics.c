// What assistive technology does to a scene.
#include "accessibility/semantics.h"

#include "api/calls.h"

TN_BIND(activate)
TnError tn_click(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_begin_query(ui, id, TN_COMPONENT_NODE, ui, __func__, &node);
    if (!error) {
        tn_activate(&ui->controls, node);
        tn_close_call(ui);
    }
    return error;
}
