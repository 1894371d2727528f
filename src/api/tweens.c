// The C interface: tweens and timelines.
#include "animation/clip_player.h"
#include "animation/layout_transition.h"
#include "animation/timeline.h"
#include "api/calls.h"

#include <string.h>

static bool is_time(double seconds) {
    return seconds >= 0 && seconds <= 1e12;
}

static TnError open_tween(TnUI *ui, TnNodeId id, const TnTweenDesc *desc, TnNode **node) {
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
    bool has_node = !is_plain || id.generation;
    *node = has_node ? tn_resolve(ui, id, name) : NULL;
    return has_node && !*node ? TN_ERROR_DESTROYED
                              : tn_report(ui, tn_tween_check(*node, desc), *node, name);
}

static TnError insert(TnTimeline *timeline, TnNode *node, const TnTweenDesc *desc) {
    TnTweenKind kind = desc->property == TN_PLAIN_VALUES ? TN_TWEEN_VALUES : TN_TWEEN_PROPERTY;
    return timeline && tn_timeline_insert(timeline, node, kind, desc) ? TN_OK
                                                                      : TN_ERROR_OUT_OF_MEMORY;
}

// One that could not start ends unheard.
static TnError finish_start(TnUI *ui, TnTimeline *timeline, TnError error, const TnNode *node) {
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
    return finish_start(ui, timeline, error, node);
}

TnError tn_tween(TnUI *ui, TnNodeId id, const TnTweenDesc *desc) {
    return start(ui, id, desc, false);
}

TnError tn_exit_node(TnUI *ui, TnNodeId id, const TnTweenDesc *desc) {
    return tn_resolve(ui, id, __func__) ? start(ui, id, desc, true) : TN_ERROR_DESTROYED;
}

TnError tn_cancel_tweens(TnUI *ui, TnNodeId id, uint32_t tag) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (node) {
        tn_cancel_tag(node, tag);
    }
    return node ? TN_OK : TN_ERROR_DESTROYED;
}

void tn_set_reduced_motion(TnUI *ui, bool is_reduced) {
    tn_animation_reduce(tn_animation_of(&ui->controls), is_reduced);
}

static TnError open_clip(TnUI *ui, TnNodeId id, const char *name, TnNode **node,
                         const TnAnimationClip **clip) {
    if (!tn_is_given(ui, name, "the clip's name")) {
        return TN_ERROR_WRONG_TYPE;
    }
    *node = tn_resolve(ui, id, name);
    if (!*node) {
        return TN_ERROR_DESTROYED;
    }
    *clip = tn_clip_named(tn_clips_of(*node), name, (uint32_t)strlen(name));
    if (!*clip) {
        tn_report(ui, TN_ERROR_NO_CLIP, *node, name);
        return TN_ERROR_NO_CLIP;
    }
    uint32_t failed;
    TnError error = tn_clip_bind(tn_animation_of(&ui->controls), *node, *clip, &failed);
    if (error && error != TN_ERROR_OUT_OF_MEMORY) {
        name =
            tn_property_names[tn_key_property(tn_clips_of(*node)->curves.items[failed].property)];
    }
    return tn_report(ui, error, *node, name);
}

TnError tn_play(TnUI *ui, TnNodeId id, const char *name, TnEndCallback *on_end, void *user) {
    TnNode *node;
    const TnAnimationClip *clip;
    TnError error = open_clip(ui, id, name, &node, &clip);
    if (error) {
        return error;
    }
    tn_open_call(ui);
    TnTimeline *timeline = tn_timeline_create(tn_animation_of(&ui->controls), true, on_end, user);
    error = timeline && tn_clip_insert(timeline, node, clip, 0) ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
    return finish_start(ui, timeline, error, node);
}

TnTimeline *tn_create_timeline(TnUI *ui, TnEndCallback *on_end, void *user) {
    TnTimeline *timeline = tn_timeline_create(tn_animation_of(&ui->controls), false, on_end, user);
    tn_report(ui, timeline ? TN_OK : TN_ERROR_OUT_OF_MEMORY, NULL, "the timeline");
    tn_asset_retain(timeline);
    return timeline;
}

static TnError open_timeline(TnUI *ui, const TnTimeline *timeline, double time) {
    if (!tn_is_given(ui, timeline, "the timeline") ||
        !tn_is_own(ui, timeline->animation == tn_animation_of(&ui->controls), "the timeline")) {
        return TN_ERROR_WRONG_TYPE;
    }
    return tn_report(ui, is_time(time) ? TN_OK : TN_ERROR_OUT_OF_RANGE, NULL, "the time or speed");
}

TnError tn_timeline_add(TnUI *ui, TnTimeline *timeline, TnNodeId id, const TnTweenDesc *desc) {
    TnNode *node;
    TnError error = open_timeline(ui, timeline, 0);
    error = error ? error : open_tween(ui, id, desc, &node);
    if (!error && !isfinite(desc->repeats)) {
        return tn_report(ui, TN_ERROR_OUT_OF_RANGE, node, "repeats, in a timeline,");
    }
    return error ? error : tn_end_edit(ui, insert(timeline, node, desc), node, "the tween");
}

TnError tn_timeline_add_call(TnUI *ui, TnTimeline *timeline, double time,
                             TnUpdateCallback *callback, void *user) {
    TnError error = open_timeline(ui, timeline, time);
    if (error || !tn_is_below(ui, !callback, 1, "the callback")) {
        return error ? error : TN_ERROR_OUT_OF_RANGE;
    }
    TnTweenDesc desc = {TN_PLAIN_VALUES, .delay = time, .on_update = callback, .user = user};
    bool is_added = tn_timeline_insert(timeline, NULL, TN_TWEEN_CALL, &desc);
    return tn_report(ui, is_added ? TN_OK : TN_ERROR_OUT_OF_MEMORY, NULL, "the call");
}

TnError tn_timeline_add_clip(TnUI *ui, TnTimeline *timeline, double time, TnNodeId id,
                             const char *name) {
    TnNode *node;
    const TnAnimationClip *clip;
    TnError error = open_timeline(ui, timeline, time);
    error = error ? error : open_clip(ui, id, name, &node, &clip);
    return error || tn_clip_insert(timeline, node, clip, time)
               ? error
               : tn_report(ui, TN_ERROR_OUT_OF_MEMORY, node, name);
}

TnError tn_timeline_set_speed(TnUI *ui, TnTimeline *timeline, double speed) {
    TnError error = open_timeline(ui, timeline, fabs(speed));
    if (!error) {
        tn_timeline_pace(timeline, speed);
    }
    return error;
}

TnError tn_timeline_seek(TnUI *ui, TnTimeline *timeline, double time) {
    TnError error = open_timeline(ui, timeline, time);
    if (!error) {
        tn_open_call(ui);
        tn_timeline_jump(timeline, time);
        tn_close_call(ui);
    }
    return error;
}

TnError tn_timeline_finish(TnUI *ui, TnTimeline *timeline) {
    TnError error = open_timeline(ui, timeline, 0);
    if (!error && !timeline->has_ended) {
        tn_open_call(ui);
        tn_timeline_skip(timeline);
        tn_close_call(ui);
    }
    return error;
}

TnError tn_timeline_cancel(TnUI *ui, TnTimeline *timeline) {
    TnError error = open_timeline(ui, timeline, 0);
    if (!error) {
        tn_timeline_end(timeline, false);
    }
    return error;
}
