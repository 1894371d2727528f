#include "animation/tween.h"

#include "animation/clip_player.h"
#include "animation/cues.h"
#include "animation/easing.h"
#include "animation/timeline.h"
#include "controls/recycler.h"
#include "scene/dirty.h"

#include <string.h>

#define FOR_TWEENS(each, motion)                                                                   \
    for (int list = 0; (motion) && list < 2; list++)                                               \
        for (TnTween *each = (motion)->tweens[list]; each; each = each->older)

static bool is_time(double seconds) {
    return seconds >= 0 && seconds <= 1e12;
}

bool tn_has_valid_timing(const TnTweenDesc *desc) {
    return is_time(desc->duration) && is_time(desc->delay) && is_time(desc->repeat_delay) &&
           desc->repeats >= 0 &&
           (desc->spring.stiffness == 0 || is_time(tn_spring_duration(&desc->spring)));
}

TnError tn_tween_check(const TnNode *node, const TnTweenDesc *desc) {
    bool is_valid = tn_has_valid_timing(desc);
    if (desc->property == TN_PLAIN_VALUES) {
        return is_valid ? TN_OK : TN_ERROR_OUT_OF_RANGE;
    }
    const TnPropertyInfo *info = tn_key_info(desc->property);
    const TnBounds *bounds = &tn_property_bounds[info->bounds];
    if (info->storage != TN_STORAGE_NUMBER && info->storage != TN_STORAGE_INTEGER) {
        return TN_ERROR_WRONG_TYPE;
    }
    double present[4] = {0};
    uint32_t axes = 0;
    tn_property_get_numbers(node, desc->property, present);
    for (int index = 0; index < info->count; index++) {
        double to = desc->to[index], from = desc->has_from ? desc->from[index] : to;
        is_valid = is_valid && to >= bounds->min && to <= bounds->max && from >= bounds->min &&
                   from <= bounds->max;
        axes |= (uint32_t)(to != (desc->has_from ? from : present[index])) << index;
    }
    return is_valid ? tn_check_animated(node, desc->property, axes)
                    : tn_range_error(desc->property);
}

void tn_tween_link(TnTween *tween) {
    TnMotion *motion = tn_motion(tween->node);
    tween->newer = NULL;
    tween->older = motion->tweens[tween->has_begun];
    if (tween->older) {
        tween->older->newer = tween;
    }
    motion->tweens[tween->has_begun] = tween;
}

void tn_tween_unlink(TnTween *tween) {
    *(tween->newer ? &tween->newer->older : &tn_motion(tween->node)->tweens[tween->has_begun]) =
        tween->older;
    if (tween->older) {
        tween->older->newer = tween->newer;
    }
}

void tn_tween_lose(TnTween *tween) {
    TnTimeline *timeline = tween->timeline;
    // Until the frame's values are all written, one that has passed may yet turn out replaced.
    const bool is_complete = tween->is_passed && !tn_is_to_come(timeline, tween->end);
    if (!tween->is_lost && timeline->is_single && !is_complete) {
        timeline->was_interrupted = true;
        // Plain values beside properties only report their progress.
        timeline->writers -= tween->kind != TN_TWEEN_VALUES;
        if (!timeline->writers) {
            tn_timeline_end(timeline, false);
        }
    }
    tween->is_lost = true;
}

void tn_stop_tweens(TnMotion *motion) {
    FOR_TWEENS(tween, motion) {
        tn_tween_lose(tween);
        tween->node = NULL;
        tween->is_orphan = true;
    }
    motion->tweens[0] = motion->tweens[1] = NULL;
}

static void recall_events(const TnTween *tween, double lag) {
    if (TN_HAS_CLIPS && tween->kind == TN_TWEEN_CLIP && lag > 0) {
        tn_recall_events(tween->timeline->animation, tween, lag);
    }
}

void tn_cancel_property(const TnNode *node, TnPropertyKey key) {
    FOR_TWEENS(tween, tn_motion(node)) {
        if (tween->desc.property == key) {
            recall_events(tween, tween->timeline->animation->lag);
            tn_tween_lose(tween);
        }
    }
}

void tn_cancel_tag(const TnNode *node, uint32_t tag) {
    FOR_TWEENS(tween, tn_motion(node)) {
        if (tween->desc.tag == tag) {
            tn_tween_lose(tween);
        }
    }
}

bool tn_is_animated(const TnNode *node, TnPropertyKey key, bool counts_dormant) {
    FOR_TWEENS(tween, tn_motion(node)) {
        if (tween->desc.property == key && tween->kind == TN_TWEEN_PROPERTY && !tween->is_lost &&
            !tween->is_passed && !tween->timeline->has_ended &&
            (counts_dormant || tween->is_reached || tween->desc.has_from ||
             tween->timeline->speed != 0)) {
            return true;
        }
    }
    return false;
}

static bool is_stilled(const TnTween *tween) {
    return !tween->desc.is_essential &&
           tn_is_stilled(tween->timeline->animation, tween->desc.property);
}

bool tn_tween_rests(const TnTween *tween) {
    if (tween->is_lost || !tween->is_reached || tween->desc.on_update || !tween->node) {
        return tween->is_lost;
    }
    if (TN_HAS_CLIPS && tween->kind == TN_TWEEN_CLIP) {
        return tn_loop_rests(tween->node, tween->clips, &tween->clips->clips.items[tween->clip]);
    }
    return is_stilled(tween) || !tn_is_active_in_hierarchy(tween->node);
}

// How far along the way from `from` to `to` it is, before easing.
static double progress_at(const TnTween *tween, double time) {
    const TnTweenDesc *desc = &tween->desc;
    double elapsed = time - tween->start, play = desc->repeats, progress = 1;
    if (elapsed < -TN_INSTANT) {
        return 0;
    }
    if (is_stilled(tween)) {
        if (!isfinite(tween->length)) {
            return desc->is_return;
        }
        elapsed = tween->length;
    }
    if (elapsed < tween->length - TN_INSTANT) {
        double period = desc->duration + desc->repeat_delay;
        play = play > 0 ? floor((elapsed + TN_INSTANT) / period) : 0;
        elapsed -= play * period;
        progress = elapsed < desc->duration - TN_INSTANT ? tn_max(elapsed / desc->duration, 0) : 1;
    }
    return desc->yoyo && floor(play / 2) * 2 != play ? 1 - progress : progress;
}

static void sample(TnTween *tween, double time, double values[4]) {
    const TnTweenDesc *desc = &tween->desc;
    const TnAnimation *animation = tween->timeline->animation;
    double t = progress_at(tween, time), drift = 0;
    if (desc->ease_function) {
        t = animation->controls->is_closing
                ? t
                : desc->ease_function(animation->controls->input->ui, t, desc->user);
        if (!isfinite(t)) {
            tween->is_passed = false;
            tn_tween_lose(tween);
        }
    } else if (desc->spring.stiffness > 0 && t < 1) {
        tn_spring_at(&desc->spring, t * desc->duration, &t, &drift);
        t = 1 - t;
        drift = desc->has_from ? 0 : drift;
    } else {
        t = tween->has_bezier ? tn_bezier(desc->bezier, 1, t) : tn_ease(desc->ease, t);
    }
    for (int index = 0; index < 4; index++) {
        values[index] =
            (t == 1 ? desc->to[index] : tn_lerp(desc->from[index], desc->to[index], t)) +
            drift * tween->velocity[index];
    }
}

static TnError show(TnTween *tween, double values[4]) {
    const TnError error = tn_write_animated(tween->node, tween->desc.property, values);
    if (TN_HAS_CLIPS && tween->returns_to_clip) {
        tn_mark_holds(tween->node, tween->desc.property, false);
    }
    if (tween->desc.is_return && tween->desc.has_from) {
        tween->has_shown = true;
        memcpy(tween->shown, values, sizeof tween->shown);
    }
    return error;
}

void tn_tween_render(TnTween *tween, double time, bool sends_events) {
    const TnAnimation *animation = tween->timeline->animation;
    if (tween->is_lost || tween->kind == TN_TWEEN_CALL) {
        return;
    }
    time = tn_min(time, tween->end);
    if (TN_HAS_CLIPS && tween->kind == TN_TWEEN_CLIP) {
        tn_clip_render(tween, time - tween->start, sends_events);
        return;
    }
    double values[4];
    sample(tween, time, values);
    if (!tween->is_lost && tween->kind == TN_TWEEN_PROPERTY && show(tween, values)) {
        tn_tween_lose(tween);
    }
    if (tween->desc.on_update && !tween->is_lost && !animation->controls->is_closing) {
        tween->desc.on_update(animation->controls->input->ui, values, tween->desc.user);
    }
}

static bool is_rival(const TnTween *tween, const TnTween *other) {
    return other != tween && other->desc.property == tween->desc.property && !other->is_lost;
}

static bool follows_own_step(const TnTween *tween) {
    FOR_TWEENS(other, tn_motion(tween->node)) {
        if (is_rival(tween, other) && other->timeline == tween->timeline &&
            other->start <= tween->start) {
            return true;
        }
    }
    return false;
}

// What the property shows now may be only the start of an earlier return, or a point on its way.
static void join_return(TnTween *tween) {
    FOR_TWEENS(other, tn_motion(tween->node)) {
        if (is_rival(tween, other) && other->has_shown &&
            !memcmp(other->shown, tween->desc.to,
                    tn_key_info(tween->desc.property)->count * sizeof(double))) {
            memcpy(tween->desc.to, other->desc.to, sizeof tween->desc.to);
            return;
        }
    }
}

void tn_tween_show_start(TnTween *tween) {
    if (tween->desc.is_return) {
        join_return(tween);
        tween->returns_to_clip = TN_HAS_CLIPS && tn_shows_clip(tween->node, tween->desc.property);
    }
    double values[4];
    memcpy(values, tween->desc.from, sizeof values);
    if (!is_stilled(tween) && (tween->timeline->is_single || !follows_own_step(tween))) {
        tn_note_change(tween->timeline->animation->controls, tween->node, tween->desc.property);
        show(tween, values);
    }
}

// One that was added later may wait its turn.
static void replace_waiting(const TnTween *tween) {
    for (TnTween *other = tween->older; other; other = other->older) {
        if (is_rival(tween, other) && other->timeline->is_single) {
            tn_tween_lose(other);
        }
    }
}

static void inherit_velocity(TnTween *tween, TnTween *other, double time) {
    const double step = 1e-6;
    double before[4], after[4];
    sample(other, time, before);
    sample(other, time + step, after);
    double pace = other->timeline == tween->timeline ? 1 : other->timeline->speed;
    // A loop may be about to start again, or the end may be near, and a jump is no velocity.
    bool jumps = time + step >= other->end ||
                 fabs(progress_at(other, time + step) - progress_at(other, time)) > 0.5;
    for (int index = 0; index < 4 && !jumps && !other->is_lost; index++) {
        tween->velocity[index] = (after[index] - before[index]) / step * pace;
    }
}

static void take_over(TnTween *tween, TnTween *other, double lateness, bool is_first) {
    bool is_own = other->timeline == tween->timeline;
    double time = is_own ? tween->start : tn_timeline_time_at(other->timeline, lateness);
    if (time >= other->end - TN_INSTANT || (!is_own && !other->timeline->is_listed)) {
        return;
    }
    // What was assigned between two frames stands, as the new start value.
    if (is_own || lateness < tween->timeline->animation->dt) {
        tn_tween_render(other, time, other->timeline->speed > 0);
    }
    if (tween->desc.spring.stiffness > 0 && is_first && !tween->desc.has_from) {
        inherit_velocity(tween, other, time);
    }
    if (is_own) {
        other->end = time;
    } else {
        recall_events(other, lateness);
        other->is_passed = false; // though it may have run on to its end in this frame
        tn_tween_lose(other);
    }
}

void tn_tween_reach(TnTween *tween, double lateness) {
    tween->is_reached = true;
    tween->clip_time = -1;
    if (!tween->node || tween->is_lost || tween->kind == TN_TWEEN_VALUES) {
        return;
    }
    bool is_first = !tween->has_begun;
    if (tween->timeline->is_single && is_first) {
        replace_waiting(tween);
    }
    tn_tween_unlink(tween);
    tween->has_begun = true;
    tn_tween_link(tween);
    TnTween *other = tween->older;
    while (other &&
           !(is_rival(tween, other) && other->is_reached && !other->timeline->was_cancelled)) {
        other = other->older;
    }
    if (other) {
        TnTimeline *rival = other->timeline;
        tn_asset_retain(rival); // its callbacks may release it, and run a frame
        take_over(tween, other, lateness, is_first);
        tn_asset_release(rival);
    }
    TnControls *controls = tween->timeline->animation->controls;
    if (tween->kind == TN_TWEEN_PROPERTY && tween->node && is_first) {
        tn_note_change(controls, tween->node, tween->desc.property);
        // Its node may have joined a layout group since it was added.
        const TnError error = tn_check_animated(tween->node, tween->desc.property, 0);
        if (error && error != TN_ERROR_NO_COMPONENT) {
            tn_controls_fail(controls, tween->node, error);
        }
        if (error ||
            (!tween->desc.has_from &&
             tn_controls_read(controls, tween->node, tween->desc.property, tween->desc.from))) {
            tn_tween_lose(tween);
        }
    }
}

void tn_wake_animators(const TnTween *tween) {
    const bool is_held =
        tween->node && (tween->kind == TN_TWEEN_CLIP || tn_motion(tween->node)->holds);
    for (TnNode *node = tween->node; is_held && node; node = tn_parent_of(node)) {
        if (tn_has(node, TN_COMPONENT_ANIMATOR)) {
            tn_mark(node, TN_DIRTY_CONTROL);
        }
    }
}
