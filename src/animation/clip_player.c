#include "animation/clip_player.h"

#include "animation/cues.h"
#include "animation/timeline.h"
#include "scene/path.h"

#include <stdlib.h>

TnClips *tn_clips_of(const TnNode *node) {
    const TnAnimations *animations = tn_enabled(node, TN_COMPONENT_ANIMATIONS);
    return animations ? animations->clips : NULL;
}

TnHold *tn_curve_hold(const TnMotion *motion, uint32_t curve) {
    const TnCurveTarget *target = &motion->targets[curve];
    return tn_part(motion->animation->controls, target->node) ? target->hold : NULL;
}

void tn_clips_release(const TnNode *node) {
    const TnMotion *motion = tn_motion(node);
    for (uint32_t curve = 0; motion && motion->clips && curve < motion->clips->curves.count;
         curve++) {
        TnHold *hold = tn_curve_hold(motion, curve);
        if (hold) {
            tn_hold_release(hold);
        }
    }
}

void tn_clips_stop(TnNode *node) {
    tn_cancel_property(node, TN_ANIMATIONS_CLIPS);
    tn_clips_release(node);
}

static bool adopt_clips(TnMotion *motion, TnNode *node) {
    TnClips *clips = tn_clips_of(node);
    if (motion->clips == clips) {
        return true;
    }
    TnCurveTarget *targets = calloc(clips ? clips->curves.count + 1 : 1, sizeof(TnCurveTarget));
    if (targets) {
        tn_clips_stop(node);
        tn_asset_retain(clips);
        tn_asset_release(motion->clips);
        free(motion->targets);
        motion->clips = clips;
        motion->targets = targets;
    }
    return targets;
}

static TnError bind_curve(TnNode *node, const TnAnimationClip *clip, uint32_t index) {
    const TnMotion *motion = tn_motion(node);
    const TnCurve *curve = &motion->clips->curves.items[index];
    TnNode *target = tn_path_find(node, curve->path.bytes, curve->path.length);
    // A track of both sides of a size has an effect, so long as one of them is free.
    bool has_twin = curve->property == TN_NODE_SIZE_DELTA &&
                    (curve->channel ? index > clip->first_curve : index + 1 < clip->end_curve) &&
                    curve[curve->channel ? -1 : 1].property == TN_NODE_SIZE_DELTA;
    TnError error =
        target ? tn_check_animated(target, curve->property, has_twin ? 3 : 1U << curve->channel)
               : TN_ERROR_NO_TARGET;
    TnHold *hold =
        error ? NULL : tn_hold(motion->animation, target, curve->property, curve->channel);
    motion->targets[index] = (TnCurveTarget){tn_id_of(hold ? target : NULL), hold};
    return error || hold ? error : TN_ERROR_OUT_OF_MEMORY;
}

TnError tn_clip_bind(TnAnimation *animation, TnNode *node, const TnAnimationClip *clip,
                     uint32_t *failed) {
    TnMotion *motion = tn_motion_of(animation, node);
    *failed = clip->first_curve;
    if (!motion || !adopt_clips(motion, node)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    TnError first_error = TN_OK;
    for (uint32_t index = clip->end_curve; index-- > clip->first_curve;) {
        const TnError error = bind_curve(node, clip, index);
        if (error) {
            first_error = error;
            *failed = index;
        }
    }
    return first_error;
}

TnHold *tn_curve_rebind(TnNode *node, const TnAnimationClip *clip, uint32_t curve) {
    return bind_curve(node, clip, curve) ? NULL : tn_motion(node)->targets[curve].hold;
}

// The authored value, as near as the curve's keys come to it. Its first might be unseen.
static double resting_value(const TnMotion *motion, uint32_t curve) {
    const TnCurve *it = &motion->clips->curves.items[curve];
    double low = INFINITY, high = -INFINITY;
    for (uint32_t key = it->first_key; key < it->first_key + it->key_count; key++) {
        low = tn_min(low, motion->clips->keys.items[key].value);
        high = tn_max(high, motion->clips->keys.items[key].value);
    }
    return tn_clamp(tn_curve_hold(motion, curve)->authored, low, high);
}

double tn_curve_sample(const TnMotion *motion, const TnAnimationClip *clip, uint32_t curve,
                       double time, bool is_reversed) {
    const TnCurve *it = &motion->clips->curves.items[curve];
    if (tn_is_stilled(motion->animation, it->property)) {
        if (tn_clip_repeats(clip)) {
            return resting_value(motion, curve);
        }
        time = time < 0 ? 0 : clip->duration;
    }
    time = tn_max(time, 0);
    return tn_curve_value(motion->clips, it, is_reversed ? clip->duration - time : time);
}

bool tn_loop_rests(const TnNode *node, const TnClips *clips, const TnAnimationClip *clip) {
    bool is_stilled = true, may_show = false;
    for (uint32_t curve = clip->first_curve; curve < clip->end_curve; curve++) {
        const TnCurve *it = &clips->curves.items[curve];
        is_stilled &= tn_is_stilled(tn_motion(node)->animation, it->property);
        may_show |= it->property == TN_NODE_ACTIVE || (it->path.length && *it->path.bytes == '.');
    }
    return clip->first_event == clip->end_event &&
           (is_stilled || (!may_show && !tn_is_active_in_hierarchy(node)));
}

static void show(const TnTween *tween, double time) {
    const TnMotion *motion = tn_motion(tween->node);
    const TnAnimationClip *clip = &tween->clips->clips.items[tween->clip];
    for (uint32_t curve = clip->first_curve; curve < clip->end_curve; curve++) {
        TnHold *hold = tn_curve_hold(motion, curve);
        hold = hold ? hold : tn_curve_rebind(tween->node, clip, curve);
        if (hold) {
            hold->played_frame = motion->animation->frame;
            tn_hold_show(hold, tn_curve_sample(motion, clip, curve, time, false));
        }
    }
}

TnTween *tn_clip_insert(TnTimeline *timeline, TnNode *node, const TnAnimationClip *clip,
                        double delay) {
    TnTweenDesc desc = {.property = TN_ANIMATIONS_CLIPS,
                        .duration = clip->duration,
                        .delay = delay,
                        .repeats = timeline->is_single && tn_clip_repeats(clip) ? INFINITY : 0};
    TnTween *tween = tn_timeline_insert(timeline, node, TN_TWEEN_CLIP, &desc);
    if (tween) {
        tween->clips = tn_motion(node)->clips;
        tween->clip = (uint32_t)(clip - tween->clips->clips.items);
        tn_asset_retain(tween->clips);
        // This frame may be drawn before the timeline first runs.
        if (timeline->animation->controls->is_in_frame && timeline->is_single && delay == 0) {
            tn_tween_reach(tween, timeline->lag);
            show(tween, 0);
        }
    }
    return tween;
}

void tn_clip_render(TnTween *tween, double elapsed, bool sends_events) {
    const TnMotion *motion = tn_motion(tween->node);
    if (motion->clips != tween->clips) {
        tn_tween_lose(tween);
        return;
    }
    const TnAnimationClip *clip = &tween->clips->clips.items[tween->clip];
    const bool is_ahead = elapsed < -TN_INSTANT; // of a timeline that has been wound back
    elapsed = tn_max(elapsed, 0);
    show(tween, is_ahead ? -1 : isfinite(tween->length) ? elapsed : tn_clip_time(clip, elapsed));
    const TnTimeline *timeline = tween->timeline;
    const TnStretch stretch = {
        tween->clip_time, elapsed, tn_timeline_lateness(timeline, tween->start + elapsed),
        .pace = timeline == timeline->animation->running ? timeline->speed : INFINITY,
        .player = tween};
    tn_note_switches(tween->node, clip, &stretch);
    if (sends_events) {
        tn_queue_events(tween->node, clip, &stretch);
    }
    // A listener that stops it takes the playhead back to its own event, behind any later ones.
    if (elapsed < tween->clip_time) {
        tn_recall_events(timeline->animation, tween, stretch.lag);
    }
    tween->clip_time = elapsed;
}

static void autoplay(TnAnimation *animation, TnNode *node, const TnString *name) {
    const TnAnimationClip *clip = tn_clip_named(tn_clips_of(node), name->bytes, name->length);
    uint32_t failed = UINT32_MAX;
    TnError error = clip ? tn_clip_bind(animation, node, clip, &failed) : TN_ERROR_NO_CLIP;
    if (clip && error != TN_ERROR_OUT_OF_MEMORY) {
        const double outer_lag = animation->lag;
        animation->lag = tn_lag_at(animation, node);
        TnTimeline *timeline = tn_timeline_create(animation, true, NULL, NULL);
        error =
            timeline && tn_clip_insert(timeline, node, clip, 0) ? error : TN_ERROR_OUT_OF_MEMORY;
        animation->lag = outer_lag;
    }
    if (error) {
        tn_animation_fail(animation, node, error, failed);
    }
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnAnimations *animations = tn_component(node, TN_COMPONENT_ANIMATIONS);
    TnMotion *motion = tn_motion(node);
    tn_use_module(controls, TN_MODULE_CLIPS);
    if (motion && motion->clips && motion->clips != animations->clips) {
        adopt_clips(motion, node);
        animations->autoplayed = 0;
    }
    const TnString *name = &animations->autoplay;
    uint32_t wanted =
        name->length && tn_may_animate(node) ? tn_hash_bytes(0, name->bytes, name->length) | 1 : 0;
    if (wanted == animations->autoplayed) {
        return;
    }
    if (animations->autoplayed) {
        tn_cancel_property(node, TN_ANIMATIONS_CLIPS);
    }
    animations->autoplayed = wanted;
    if (wanted) {
        autoplay(tn_animation_of(controls), node, name);
    }
}

static void release(TnControls *controls, TnNode *node) {
    (void)controls;
    ((TnAnimations *)tn_component(node, TN_COMPONENT_ANIMATIONS))->autoplayed = 0;
    tn_clips_stop(node);
}

const TnControlClass tn_animations_class = {.reconcile = reconcile, .release = release};

static void restart(TnControls *controls, TnNode *node) {
    if (tn_motion(node)) {
        tn_release_holds(tn_motion(node));
    }
    tn_restart_control(controls, node, TN_COMPONENT_ANIMATIONS);
}

static void assigned(TnNode *node, TnPropertyKey key) {
    tn_mark_holds(node, key, true);
}

const TnModule tn_clips_module = {.assigned = assigned, .restart = restart};
