// Leads the callbacks of tweens and timelines to JavaScript.
#include "bridge/bridge.h"

TN_SHARE(TnSpring);
TN_SHARE(TnTweenDesc);

// `id` is the number by which JavaScript knows a timeline, or the functions of a step.
TN_IMPORT(runEase) double host_run_ease(void *id, double t);
TN_IMPORT(runUpdate) void host_run_update(void *id, const double values[4]);
TN_IMPORT(timelineEnded) void host_timeline_ended(void *id, bool is_complete);

static double run_ease(TnUI *ui, double t, void *id) {
    (void)ui;
    return host_run_ease(id, t);
}

static void run_update(TnUI *ui, const double values[4], void *id) {
    (void)ui;
    host_run_update(id, values);
}

static void run_end(TnUI *ui, bool is_complete, void *id) {
    (void)ui;
    host_timeline_ended(id, is_complete);
}

// JavaScript holds a reference to any but a single one, which it must forget at its end.
TN_EXPORT(createTimeline) TnTimeline *tn_bridge_create_timeline(bool is_single, void *id) {
    if (!is_single) {
        return tn_create_timeline(tn_bridge.ui, run_end, id);
    }
    TnTimeline *tween = tn_create_tween(tn_bridge.ui, run_end, id);
    tn_release(tween);
    return tween;
}

// With no timeline it only checks.
TN_EXPORT(addStep)
TnError tn_bridge_add_step(TnTimeline *timeline, TnNode *node, TnTweenDesc *desc, bool has_ease,
                           bool has_update, void *id) {
    desc->ease_function = has_ease ? run_ease : NULL;
    desc->on_update = has_update ? run_update : NULL;
    desc->user = id;
    return timeline ? tn_timeline_add(tn_bridge.ui, timeline, tn_expose(node), desc)
                    : tn_check_tween(tn_bridge.ui, tn_expose(node), desc);
}

TN_EXPORT(addCall) TnError tn_bridge_add_call(TnTimeline *timeline, double time, void *id) {
    return tn_timeline_add_call(tn_bridge.ui, timeline, time, run_update, id);
}
