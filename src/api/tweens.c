// Tweens and timelines.
#include "animation/layout_transition.h"
#include "api/timelines.h"

static TN_INLINE TnError open_tween(TnUI *ui, TnNodeId id, const TnTweenDesc *desc, TnNode **node) {
    if (!tn_is_given(ui, desc, "the tween")) {
        return TN_ERROR_WRONG_TYPE;
    }
    bool is_plain = desc->property == TN_PLAIN_VALUES;
    if (!tn_is_below(ui, desc->ease, TN_EASE_IN_OUT_BOUNCE + 1, "the ease") ||
        (!is_plain &&
         !tn_is_below(ui, tn_key_property(desc->property), TN_PROPERTY_COUNT, "the property id"))) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    const char *name = is_plain ? "the tween" : tn_property_names[tn_key_property(desc->property)];
    TnError error = is_plain ? tn_read_optional(ui, id, name, node)
                             : tn_read_node(ui, id, TN_COMPONENT_NODE, name, node);
    error = error ? error : tn_guard(ui, "a tween");
    if (!TN_FOR_JAVASCRIPT && !error) {
        error = tn_check_range(ui, tn_has_valid_timing(desc), *node,
                               "the tween's duration, delay, repeats or spring");
    }
    return error ? error : tn_report(ui, tn_tween_check(*node, desc), *node, name);
}

TnError tn_check_tween(TnUI *ui, TnNodeId id, const TnTweenDesc *desc) {
    TnNode *node;
    return open_tween(ui, id, desc, &node);
}

static TnError insert(TnTimeline *timeline, TnNode *node, const TnTweenDesc *desc) {
    TnTweenKind kind = desc->property == TN_PLAIN_VALUES ? TN_TWEEN_VALUES : TN_TWEEN_PROPERTY;
    return timeline && tn_timeline_insert(timeline, node, kind, desc) ? TN_OK
                                                                      : TN_ERROR_OUT_OF_MEMORY;
}

TnError tn_finish_start(TnUI *ui, TnTimeline *timeline, TnError error, const TnNode *node) {
    if (error && timeline) {
        timeline->on_end = NULL;
        tn_timeline_end(timeline, false);
    }
    tn_report(ui, error, node, "the animation");
    tn_close_call(ui);
    return error;
}

static TnError start(TnUI *ui, TnNodeId id, const TnTweenDesc *desc, bool exits) {
    TnNode *node;
    TnError error = open_tween(ui, id, desc, &node);
    if (error) {
        return error;
    }
    tn_open_call(ui);
    TnTimeline *timeline =
        tn_timeline_create(tn_animation_of(&ui->controls), true, desc->on_end, desc->user);
    error = insert(timeline, node, desc);
    error = error || !exits ? error : tn_begin_exit(timeline, node);
    return tn_finish_start(ui, timeline, error, node);
}

TnError tn_tween(TnUI *ui, TnNodeId id, const TnTweenDesc *desc) {
    return start(ui, id, desc, false);
}

TnError tn_exit_node(TnUI *ui, TnNodeId id, const TnTweenDesc *desc) {
    return tn_resolve(ui, id, __func__) ? start(ui, id, desc, true) : TN_ERROR_DESTROYED;
}

TnError tn_cancel_tweens(TnUI *ui, TnNodeId id, uint32_t tag) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (!error) {
        tn_cancel_tag(node, tag);
    }
    return error;
}

bool tn_is_tweening(TnUI *ui, TnNodeId id, uint32_t property) {
    TnNode *node;
    return !tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node) &&
           tn_is_animated(node, property, true);
}

TN_BIND(reduceMotion)
void tn_set_reduced_motion(TnUI *ui, bool is_reduced) {
    if (!tn_guard(ui, __func__)) {
        tn_animation_reduce(tn_animation_of(&ui->controls), is_reduced);
    }
}

bool tn_is_motion_reduced(const TnUI *ui) {
    return ui->scene.reduces_motion;
}

TN_BIND(holdAnimations)
void tn_hold_animations(TnUI *ui, bool holds) {
    ui->scene.holds_animations = holds;
}

static TnTimeline *create(TnUI *ui, bool is_single, TnEndCallback *on_end, void *user) {
    if (tn_guard(ui, "the timeline")) {
        return NULL;
    }
    TnTimeline *timeline =
        tn_timeline_create(tn_animation_of(&ui->controls), is_single, on_end, user);
    tn_report(ui, timeline ? TN_OK : TN_ERROR_OUT_OF_MEMORY, NULL, "the timeline");
    tn_asset_retain(timeline);
    return timeline;
}

TnTimeline *tn_create_timeline(TnUI *ui, TnEndCallback *on_end, void *user) {
    return create(ui, false, on_end, user);
}

TnTimeline *tn_create_tween(TnUI *ui, TnEndCallback *on_end, void *user) {
    return create(ui, true, on_end, user);
}

TnError tn_timeline_add(TnUI *ui, TnTimeline *timeline, TnNodeId id, const TnTweenDesc *desc) {
    TnError error = tn_open_timeline(ui, timeline, 0);
    // JavaScript checks every step before it adds any.
    error = error || TN_FOR_JAVASCRIPT ? error : tn_check_tween(ui, id, desc);
    TnNode *node = !error && id.generation ? tn_resolve(ui, id, __func__) : NULL;
    error = error ? error
                  : tn_check_range(ui, timeline->is_single || isfinite(desc->repeats), node,
                                   "repeats, in a timeline,");
    return error ? error : tn_finish_edit(ui, insert(timeline, node, desc), node, "the tween");
}

TnError tn_timeline_add_call(TnUI *ui, TnTimeline *timeline, double time,
                             TnUpdateCallback *callback, void *user) {
    TnError error = tn_open_timeline(ui, timeline, time);
    if (error || !tn_holds(ui, callback, "the callback", "is NULL") ||
        !tn_holds(ui, !timeline->is_single, "a call", "needs a timeline, not a tween")) {
        return error ? error : TN_ERROR_WRONG_TYPE;
    }
    TnTweenDesc desc = {TN_PLAIN_VALUES, .delay = time, .on_update = callback, .user = user};
    bool is_added = tn_timeline_insert(timeline, NULL, TN_TWEEN_CALL, &desc);
    return tn_report(ui, is_added ? TN_OK : TN_ERROR_OUT_OF_MEMORY, NULL, "the call");
}

TN_BIND(beginExit)
TnError tn_timeline_exit_node(TnUI *ui, TnTimeline *timeline, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_timeline(ui, timeline, 0);
    error = error ? error : tn_read_node(ui, id, TN_COMPONENT_NODE, __func__, &node);
    if (error || !tn_holds(ui, !timeline->has_ended && !timeline->exiting.generation,
                           "the timeline", "has ended, or has an exit already")) {
        return error ? error : TN_ERROR_WRONG_TYPE;
    }
    tn_open_call(ui);
    error = tn_report(ui, tn_begin_exit(timeline, node), node, "the exit");
    tn_close_call(ui);
    return error;
}

TN_BIND(paceTimeline)
TnError tn_timeline_set_speed(TnUI *ui, TnTimeline *timeline, double speed) {
    TnError error = tn_open_timeline(ui, timeline, fabs(speed));
    if (!error) {
        tn_timeline_pace(timeline, speed);
    }
    return error;
}

TN_BIND(seekTimeline)
TnError tn_timeline_seek(TnUI *ui, TnTimeline *timeline, double time) {
    TnError error = tn_open_timeline(ui, timeline, time);
    if (!error) {
        tn_open_call(ui);
        tn_asset_retain(timeline); // a callback may release it, and run a frame
        tn_timeline_jump(timeline, time);
        tn_asset_release(timeline);
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(finishTimeline)
TnError tn_timeline_finish(TnUI *ui, TnTimeline *timeline) {
    TnError error = tn_open_timeline(ui, timeline, 0);
    if (!error && tn_is_under_way(timeline)) {
        tn_open_call(ui);
        tn_asset_retain(timeline); // a callback may release it, and run a frame
        tn_timeline_skip(timeline);
        tn_asset_release(timeline);
        tn_close_call(ui);
    }
    return error;
}

TN_BIND(cancelTimeline)
TnError tn_timeline_cancel(TnUI *ui, TnTimeline *timeline) {
    TnError error = tn_open_timeline(ui, timeline, 0);
    if (!error) {
        tn_timeline_show_present(timeline);
        tn_timeline_end(timeline, false);
    }
    return error;
}

TN_BIND(timelineTime)
double tn_timeline_time(const TnTimeline *timeline) {
    return timeline ? tn_playhead(timeline) : 0;
}

TN_BIND(timelineDuration)
double tn_timeline_duration(const TnTimeline *timeline) {
    return timeline ? timeline->duration : 0;
}

TN_BIND(timelineState)
TnPlayState tn_timeline_state(const TnTimeline *timeline) {
    if (timeline && tn_is_under_way(timeline)) {
        return TN_PLAY_RUNNING;
    }
    return timeline && tn_ends_complete(timeline) ? TN_PLAY_COMPLETE : TN_PLAY_CANCELLED;
}
