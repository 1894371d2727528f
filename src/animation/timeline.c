#include "animation/timeline.h"

#include "animation/animator.h"
#include "animation/cues.h"
#include "animation/easing.h"
#include "scene/dirty.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Of timelines that calls and cues start within one frame, which might otherwise never end.
    MOST_FOLLOWERS = 100000,
    LONGEST_CHAIN = 1000, // of those, each started by the one before
};

static void destroy(TnAsset *asset) {
    TnTimeline *timeline = (TnTimeline *)asset;
    for (TnTween *tween = timeline->first, *next; tween; tween = next) {
        next = tween->next;
        if (tween->node) {
            tn_tween_unlink(tween);
        }
        tn_asset_release(tween->clips);
        free(tween);
    }
    free(timeline->index.items);
    free(timeline);
}

static double lag_of(const TnTimeline *timeline) {
    const TnAnimation *animation = timeline->animation;
    return timeline->frame == animation->frame ? timeline->lag : animation->dt;
}

double tn_timeline_time_at(const TnTimeline *timeline, double lateness) {
    return timeline->time + (lag_of(timeline) - lateness) * timeline->speed;
}

bool tn_is_to_come(const TnTimeline *timeline, double time) {
    const double lag = timeline->animation->lag;
    return lag > 0 && tn_timeline_time_at(timeline, lag) < time - TN_INSTANT;
}

bool tn_is_under_way(const TnTimeline *timeline) {
    return !timeline->has_ended || (timeline->is_listed && !timeline->was_cancelled &&
                                    tn_is_to_come(timeline, timeline->duration));
}

static bool append(TnTimelines *list, TnTimeline *timeline) {
    const bool has_room = TN_RESERVE(*list, list->count + 1);
    if (has_room) {
        list->items[list->count++].timeline = timeline;
    }
    return has_room;
}

static void forget_skips(TnTimeline *timeline) {
    for (TnTween *tween = timeline->first; tween; tween = tween->next) {
        tween->last_passed = NULL;
    }
}

// It may have had its turn in this frame. The calls that it made then are not made again.
static void move_to_present(TnTimeline *timeline) {
    const double before = timeline->time;
    timeline->time = tn_timeline_time_at(timeline, timeline->animation->lag);
    for (TnTween *tween = timeline->first; timeline->time < before && tween; tween = tween->next) {
        tween->is_passed &= tween->kind == TN_TWEEN_CALL || tween->end <= timeline->time;
        tween->last_passed = NULL;
    }
}

// Puts it at the present moment, which may be in mid-frame, to go on from there.
static bool wake(TnTimeline *timeline) {
    TnAnimation *animation = timeline->animation;
    if (tn_is_under_way(timeline)) {
        move_to_present(timeline);
    }
    if (!timeline->is_listed) {
        if (!append(&animation->timelines, timeline)) {
            return false;
        }
        timeline->is_listed = true;
        tn_asset_retain(timeline);
    }
    if (animation->lag > 0 && !timeline->is_late) {
        timeline->is_late = append(&animation->late, timeline);
    }
    animation->running = animation->running == timeline ? NULL : animation->running;
    timeline->time = tn_playhead(timeline);
    timeline->frame = animation->frame;
    timeline->lag = animation->lag;
    timeline->has_ended = timeline->was_cancelled = false;
    timeline->revision++;
    animation->is_moving = animation->has_new_timelines = true;
    return true;
}

TnTimeline *tn_timeline_create(TnAnimation *animation, bool is_single, TnEndCallback *on_end,
                               void *user) {
    TnTimeline *timeline = malloc(sizeof(TnTimeline));
    if (!timeline) {
        return NULL;
    }
    *timeline = (TnTimeline){.asset = {0, destroy},
                             .animation = animation,
                             .speed = 1,
                             .is_single = is_single,
                             .on_end = on_end,
                             .user = user};
    if (!wake(timeline)) {
        free(timeline);
        return NULL;
    }
    return timeline;
}

static void measure(TnTween *tween) {
    TnTweenDesc *desc = &tween->desc;
    if (desc->spring.stiffness > 0 && !desc->ease_function) {
        desc->duration = tn_spring_duration(&desc->spring);
    }
    double period = desc->duration + desc->repeat_delay;
    desc->repeats = period > 0 || isfinite(desc->repeats) ? floor(desc->repeats) : 0;
    tween->start = desc->delay;
    tween->length = desc->duration + period * desc->repeats;
    tween->end = tween->start + tween->length;
    for (int index = 0; index < 4; index++) {
        tween->has_bezier |= desc->bezier[index] != 0;
    }
}

// Enters a step that starts before the last one in the index, and sets its `previous`. False when
// memory runs out.
static bool enter_in_index(TnTimeline *timeline, TnTween *tween) {
    uint32_t count = timeline->index.count;
    for (TnTween *step = count ? timeline->index.items[count - 1].step->next : timeline->first;;
         step = step->next) {
        if (!TN_RESERVE(timeline->index, count + 1)) {
            return false;
        }
        if (!step) {
            break;
        }
        timeline->index.items[count++].step = step;
    }
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (timeline->index.items[middle].step->start > tween->start) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    tween->previous = timeline->index.items[low].step->previous;
    memmove(timeline->index.items + low + 1, timeline->index.items + low,
            (count - low) * sizeof *timeline->index.items);
    timeline->index.items[low].step = tween;
    timeline->index.count = count + 1;
    return true;
}

// The first step from this one on that the playhead has not passed. It remembers the way, so that a
// long step does not have all that came after it gone through again for each call.
static TnTween *skip_passed(TnTween *from) {
    TnTween *tween = from;
    while (tween && tween->is_passed) {
        from->last_passed = tween->last_passed ? tween->last_passed : tween;
        tween = from->last_passed->next;
    }
    return tween;
}

TnTween *tn_timeline_insert(TnTimeline *timeline, TnNode *node, TnTweenKind kind,
                            const TnTweenDesc *desc) {
    bool has_room = (!node || tn_motion_of(timeline->animation, node)) && wake(timeline);
    TnTween *tween = has_room ? malloc(sizeof(TnTween)) : NULL;
    if (!tween) {
        return NULL;
    }
    *tween = (TnTween){.timeline = timeline, .node = node, .kind = kind, .desc = *desc};
    measure(tween);
    tween->previous = timeline->last;
    if (timeline->last && timeline->last->start > tween->start &&
        !enter_in_index(timeline, tween)) {
        free(tween);
        return NULL;
    }
    tween->next = tween->previous ? tween->previous->next : timeline->first;
    *(tween->previous ? &tween->previous->next : &timeline->first) = tween;
    *(tween->next ? &tween->next->previous : &timeline->last) = tween;
    if (tween->next && tween->next->is_passed) {
        forget_skips(timeline);
    }
    timeline->duration = tn_max(timeline->duration, tween->end);
    timeline->writers += kind == TN_TWEEN_PROPERTY || kind == TN_TWEEN_CLIP;
    if (node) {
        tn_tween_link(tween);
    }
    if (kind == TN_TWEEN_PROPERTY && desc->has_from) {
        tn_tween_show_start(tween);
    }
    return tween;
}

void tn_timeline_end(TnTimeline *timeline, bool is_complete) {
    TnAnimation *animation = timeline->animation;
    if (tn_is_under_way(timeline)) {
        timeline->was_cancelled |= !is_complete;
    }
    timeline->has_ended = true;
    timeline->revision++;
    animation->is_moving |= timeline->is_listed;
    animation->has_ended_timelines = true;
}

static bool is_due(const TnTween *tween, double time) {
    return tween && tween->start <= time + TN_INSTANT;
}

double tn_timeline_lateness(const TnTimeline *timeline, double time) {
    const TnAnimation *animation = timeline->animation;
    return timeline == animation->running
               ? tn_clamp((animation->goal - time) / timeline->speed, 0, animation->dt)
               : animation->lag;
}

static void send_cues(TnAnimation *animation) {
    if (TN_HAS_CLIPS) {
        tn_send_cues(animation);
    }
}

// An animator at rest has to write again whatever the step has written over.
static void wake_animators(const TnTween *tween) {
    const bool is_held =
        tween->node && (tween->kind == TN_TWEEN_CLIP || tn_motion(tween->node)->holds);
    for (TnNode *node = tween->node; is_held && node; node = tn_parent_of(node)) {
        if (tn_has(node, TN_COMPONENT_ANIMATOR)) {
            tn_mark(node, TN_DIRTY_CONTROL);
        }
    }
}

// Renders the steps before `stop` at `time`. False if the user's code has redirected the timeline.
static bool render(TnTimeline *timeline, double time, const TnTween *stop, bool sends_events) {
    uint32_t revision = timeline->revision;
    timeline->time = time;
    for (TnTween *tween = skip_passed(timeline->first); tween != stop && is_due(tween, time);
         tween = skip_passed(tween->next)) {
        if (!tween->is_reached) {
            tn_tween_reach(tween, tn_timeline_lateness(timeline, tween->start));
        }
        tween->is_passed = time >= tween->end - TN_INSTANT;
        if (TN_HAS_ANIMATOR && tween->is_passed) {
            wake_animators(tween);
        }
        tn_tween_render(tween, time, sends_events);
        if (timeline->revision != revision) {
            return false;
        }
    }
    return true;
}

// It stops at each call on the way, which so sees the values of its own moment.
static bool run_forwards(TnTimeline *timeline, double goal) {
    TnAnimation *animation = timeline->animation;
    for (TnTween *call = skip_passed(timeline->first); !timeline->is_single && is_due(call, goal);
         call = skip_passed(call->next)) {
        if (call->kind != TN_TWEEN_CALL) {
            continue;
        }
        const double time = tn_max(call->start, timeline->time);
        timeline->lag = tn_timeline_lateness(timeline, time);
        if (!render(timeline, time, call, true)) {
            return false;
        }
        uint32_t revision = timeline->revision;
        double outer_lag = animation->lag;
        animation->lag = timeline->lag;
        send_cues(animation);
        if (timeline->revision == revision && !animation->controls->is_closing) {
            call->is_passed = true;
            call->desc.on_update(animation->controls->input->ui, call->desc.to, call->desc.user);
        }
        animation->lag = outer_lag;
        if (timeline->revision != revision) {
            return false;
        }
    }
    timeline->lag = tn_timeline_lateness(timeline, goal);
    return render(timeline, goal, NULL, true);
}

static bool run_backwards(TnTimeline *timeline, double goal) {
    uint32_t revision = timeline->revision;
    bool has_undone = false; // then an earlier step of the same property must show again
    timeline->time = goal;
    forget_skips(timeline);
    for (TnTween *tween = timeline->last; tween; tween = tween->previous) {
        bool is_ahead = !is_due(tween, goal) || goal <= TN_INSTANT;
        if (is_ahead ||
            (tween->kind != TN_TWEEN_CALL && (has_undone || tween->end > goal + TN_INSTANT))) {
            tween->is_passed = false;
        }
        if (is_ahead && tween->is_reached) {
            tween->is_reached = false;
            has_undone = true;
            tn_tween_render(tween, -1, false);
        }
        if (timeline->revision != revision) {
            return false;
        }
    }
    return goal <= TN_INSTANT || render(timeline, goal, NULL, false);
}

static void revive_steps(TnTimeline *timeline) {
    for (TnTween *tween = timeline->first; tween && !timeline->is_single; tween = tween->next) {
        tween->is_lost = tween->is_orphan;
    }
}

static void run_to(TnTimeline *timeline, double goal) {
    if (timeline->speed > 0
            ? run_forwards(timeline, goal) && goal >= timeline->duration - TN_INSTANT
            : run_backwards(timeline, goal) && goal <= TN_INSTANT) {
        tn_timeline_end(timeline, true);
    }
}

void tn_timeline_show_present(TnTimeline *timeline) {
    const double lag = timeline->animation->lag;
    if (lag > 0 && lag_of(timeline) != lag && timeline->speed != 0 && tn_is_under_way(timeline)) {
        // It stops short of any calls of this very moment.
        const double goal =
            tn_timeline_time_at(timeline, lag) - copysign(2 * TN_INSTANT, timeline->speed);
        if (wake(timeline)) {
            run_to(timeline, goal);
        }
    }
}

void tn_timeline_pace(TnTimeline *timeline, double speed) {
    if (speed == 0 && tn_is_under_way(timeline)) {
        tn_timeline_show_present(timeline);
        if (timeline->has_ended) {
            return;
        }
    }
    if (speed < 0 && timeline->speed >= 0) {
        revive_steps(timeline);
    }
    wake(timeline);
    timeline->speed = speed;
}

void tn_timeline_jump(TnTimeline *timeline, double time) {
    if (!(timeline->is_skipping && time <= timeline->time) && wake(timeline)) {
        revive_steps(timeline);
        time = tn_min(time, timeline->duration);
        if (time < timeline->time || time <= TN_INSTANT) {
            run_backwards(timeline, time);
        } else {
            render(timeline, time, NULL, false);
        }
    }
}

void tn_timeline_play_once(TnTimeline *timeline) {
    for (TnTween *tween = timeline->first; tween && !isfinite(timeline->duration);
         tween = tween->next) {
        tween->desc.repeats = 0;
        measure(tween);
        timeline->duration = tween->next ? INFINITY : tween->end;
    }
}

void tn_timeline_skip(TnTimeline *timeline) {
    tn_timeline_play_once(timeline);
    if (timeline->speed < 0) {
        if (wake(timeline) && run_backwards(timeline, 0)) {
            tn_timeline_end(timeline, true);
        }
        return;
    }
    // A call may pause it, add to it or try to wind it back, which must not stop the skip.
    timeline->is_skipping = true;
    for (int attempt = 0; attempt < LONGEST_CHAIN && wake(timeline); attempt++) {
        if (run_forwards(timeline, timeline->duration) || timeline->has_ended) {
            send_cues(timeline->animation);
            tn_timeline_end(timeline, true);
            break;
        }
    }
    timeline->is_skipping = false;
}

bool tn_timeline_rests(const TnTimeline *timeline) {
    bool rests = !timeline->has_ended && (timeline->speed == 0 || !isfinite(timeline->duration));
    for (const TnTween *tween = timeline->first; rests && timeline->speed != 0 && tween;
         tween = tween->next) {
        rests = tn_tween_rests(tween);
    }
    return rests;
}

// Before any tween moves, so that one that is replaced takes no last step.
static void reach_first_steps(TnTimeline *timeline) {
    for (TnTween *tween = skip_passed(timeline->first);
         timeline->speed > 0 && is_due(tween, timeline->time) && tween->kind != TN_TWEEN_CALL;
         tween = tween->next) {
        if (!tween->is_reached && !timeline->has_ended) {
            tn_tween_reach(tween, timeline->animation->dt);
        }
        if (tween->length == 0 && !timeline->is_single) {
            return; // the next step may start from its value
        }
    }
}

// A call that redirects it, as one that restarts it does, makes it late for the rest of the frame.
static void advance(TnTimeline *timeline) {
    TnAnimation *animation = timeline->animation;
    if (timeline->has_ended || timeline->speed == 0) {
        return;
    }
    const double left = lag_of(timeline);
    animation->goal = timeline->time + left * timeline->speed;
    animation->running = timeline;
    timeline->frame = animation->frame;
    timeline->lag = 0;
    run_to(timeline, animation->goal);
    animation->running = NULL;
    // One that restarts without getting anywhere waits for the next frame.
    if (timeline->lag >= left && !timeline->has_ended) {
        timeline->lag = 0;
    }
}

static void retire(TnAnimation *animation, TnTimeline *timeline) {
    TnControls *controls = animation->controls;
    bool is_complete = tn_ends_complete(timeline);
    timeline->is_listed = false;
    // One that was cancelled or ran backwards has steps that never passed.
    for (const TnTween *step = timeline->first; TN_HAS_ANIMATOR && step; step = step->next) {
        wake_animators(step);
    }
    tn_controls_destroy_node(controls, tn_part(controls, timeline->exiting));
    if (timeline->on_end && !animation->controls->is_closing) {
        timeline->on_end(controls->input->ui, is_complete, timeline->user);
    }
    tn_asset_release(timeline);
}

// Runs what has begun in mid-frame for the rest of the frame, and then what that has begun.
static void catch_up(TnAnimation *animation) {
    uint32_t done = 0;
    for (int link = 0; link < LONGEST_CHAIN; link++) {
        send_cues(animation);
        const uint32_t end =
            animation->late.count < MOST_FOLLOWERS ? animation->late.count : MOST_FOLLOWERS;
        if (!(TN_HAS_ANIMATOR && tn_animators_catch_up(animation->controls)) && done == end) {
            break;
        }
        while (done < end) {
            TnTimeline *timeline = animation->late.items[done++].timeline;
            timeline->is_late = false;
            if (timeline->lag > 0) {
                advance(timeline);
            }
        }
    }
    while (done < animation->late.count) {
        animation->late.items[done++].timeline->is_late = false;
    }
    animation->late.count = 0;
}

// The list may grow, and move, under each of these loops.
void tn_timelines_advance(TnAnimation *animation, double dt) {
    animation->frame++;
    animation->dt = dt;
    uint32_t count = animation->is_moving ? animation->timelines.count : 0;
    const bool has_new = animation->has_new_timelines;
    animation->has_new_timelines = animation->is_moving = false;
    for (uint32_t index = 0; has_new && index < count; index++) {
        reach_first_steps(animation->timelines.items[index].timeline);
    }
    for (uint32_t index = 0; index < count; index++) {
        TnTimeline *timeline = animation->timelines.items[index].timeline;
        advance(timeline);
        animation->is_moving |= timeline->speed != 0;
    }
    catch_up(animation); // before the end of an exit destroys a node that has events to send
    animation->dt = 0;
    if (!animation->has_ended_timelines) {
        return;
    }
    animation->has_ended_timelines = false;
    uint32_t kept = 0;
    animation->is_moving = false;
    count = animation->timelines.count;
    for (uint32_t index = 0; index < animation->timelines.count; index++) {
        TnTimeline *timeline = animation->timelines.items[index].timeline;
        if (timeline->has_ended && index < count) {
            retire(animation, timeline);
        } else {
            animation->timelines.items[kept++].timeline = timeline;
            animation->is_moving |= timeline->speed != 0 || timeline->has_ended;
        }
    }
    animation->timelines.count = kept;
}
