// The C interface: a UI and its frames.
#include "api/calls.h"

TnUI *tn_create(const TnDesc *desc) {
    return desc ? tn_ui_create(desc, &(TnHost){0}) : NULL;
}

TnError tn_resize(TnUI *ui, const TnDisplay *display) {
    if (!tn_is_given(ui, display, "the display")) {
        return TN_ERROR_WRONG_TYPE;
    }
    return tn_report(ui, tn_ui_resize(ui, display), NULL, "a value of the display");
}

TnError tn_frame(TnUI *ui, double dt) {
    tn_open_call(ui);
    TnError error = tn_ui_frame(ui, dt >= 0 && isfinite(dt) ? dt : 0);
    bool is_nested = error == TN_ERROR_NESTED_FRAME;
    tn_report(ui, error, is_nested ? NULL : ui->render.failed_node,
              is_nested ? "tn_frame" : "the node");
    // What a listener changed now would not be in the draw list, so the queue waits.
    tn_leave_call(ui);
    return error;
}
