// Leads events, hits and raycast filters to JavaScript.
#include "bridge/bridge.h"

TN_SHARE(TnPointerInput);
TN_SHARE(TnEvent);

TN_IMPORT(deliver)
void host_deliver(const TnEvent *event, TnNode *node, TnNode *hit, TnNode *subject);
TN_IMPORT(noteHit) void host_note_hit(TnNode *node);
TN_IMPORT(passesFilter) bool host_passes_filter(const TnNode *node, double x, double y);

void tn_bridge_deliver(TnUI *ui, const TnEvent *event, void *user) {
    (void)ui, (void)user;
    host_deliver(event, tn_bridge_node(event->node), tn_bridge_node(event->hit),
                 tn_bridge_node(event->subject));
}

static bool passes_filter(TnNodeId node, double x, double y, void *user) {
    (void)user;
    return host_passes_filter(tn_bridge_node(node), x, y);
}

void tn_bridge_connect_input(TnUI *ui) {
    tn_set_event_callback(ui, tn_bridge_deliver, NULL);
    tn_set_raycast_filter(ui, TN_HAS_CUSTOMS ? passes_filter : NULL, NULL);
}

static void note_hit(TnUI *ui, TnNodeId node, void *user) {
    (void)user;
    host_note_hit(tn_resolve(ui, node, __func__));
}

TN_EXPORT(raycastAll) TnError tn_bridge_raycast_all(double x, double y) {
    return tn_raycast_all(tn_bridge.ui, x, y, note_hit, NULL);
}

// Whether the canvas should be a stop for the page's Tab key.
TN_EXPORT(hasControls) bool tn_bridge_has_controls(void) {
    return tn_bridge.ui->scene.stage.contains & TN_CONTAINS_CONTROL;
}
