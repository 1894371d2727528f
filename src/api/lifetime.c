// The C interface: a UI and its frames.
#include "api/errors.h"

TnUI *tn_create(const TnDesc *desc) {
    return tn_ui_create(desc, &(TnHost){0});
}

TnError tn_resize(TnUI *ui, const TnDisplay *display) {
    return tn_report(ui, tn_ui_resize(ui, display), NULL, "a value of the display");
}

TnError tn_frame(TnUI *ui, double dt) {
    TnError error = tn_ui_frame(ui, dt);
    if (error == TN_ERROR_NESTED_FRAME) {
        return tn_report(ui, error, NULL, "tn_frame");
    }
    tn_report(ui, error, ui->render.failed_node, "the graphic");
    if (ui->is_doomed) {
        tn_destroy(ui);
    }
    return error;
}
