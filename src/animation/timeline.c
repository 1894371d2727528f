#include "animation/timeline.h"

#include "animation/cues.h"

#include <stdlib.h>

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
    return !timeline->has_ended ||
           (timeline->is_listed && timeline->animation->lag > timeline->end_lag + TN_SAME_MOMENT);
}

// An update's callback counts as the end of the frame, while a timeline may still wait at a call.
static bool waits_behind(const TnTimeline *timeline) {
    const TnAnimation *animation = timeline->animation;
    return animation->dt > 0 && animation->lag == 0 && timeline->frame == animation->frame &&
           timeline->lag > TN_SAME_MOMENT && !timeline->has_ended && timeline->speed > 0;
}

static bool append(TnTimelines *list, TnTimeline *timeline) {
    const bool has_room = TN_RESERVE(*list, list->count + 1);
    if (has_room) {
        list->items[list->count++].timeline = timeline;
    }
    return has_room;
}

void tn_timeline_forget_skips(TnTimeline *timeline) {
    for (TnTween *tween = timeline->first; tween; tween = tween->next) {
        tween->last_passed = NULL;
    }
}

bool tn_timeline_wake(TnTimeline *timeline) {
    TnAnimation *animation = timeline->animation;
    const double lag = waits_behind(timeline) ? timeline->lag : animation->lag;
    if (tn_is_under_way(timeline)) {
        timeline->time = tn_timeline_time_at(timeline, lag);
    }
    if (!timeline->is_listed) {
        if (!append(&animation->timelines, timeline)) {
            return false;
        }
        timeline->is_listed = true;
        tn_asset_retain(timeline);
    }
    if (lag > 0 && !timeline->is_late) {
        timeline->is_late = append(&animation->late, timeline);
    }
    animation->running = animation->running == timeline ? NULL : animation->running;
    timeline->time = tn_playhead(timeline);
    timeline->frame = animation->frame;
    timeline->lag = lag;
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
                             .serial = ++animation->serial,
                             .is_single = is_single,
                             .on_end = on_end,
                             .user = user};
    if (!tn_timeline_wake(timeline)) {
        free(timeline);
        return NULL;
    }
    return timeline;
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

void tn_timeline_end(TnTimeline *timeline, bool is_complete) {
    TnAnimation *animation = timeline->animation;
    if (tn_is_under_way(timeline)) {
        timeline->was_cancelled |= !is_complete;
    }
    timeline->has_ended = true;
    timeline->end_lag = INFINITY;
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
            tn_wake_animators(tween);
        }
        tn_tween_render(tween, time, sends_events);
        if (timeline->revision != revision) {
            return false;
        }
    }
    return true;
}

bool tn_timeline_make_call(TnTween *call) {
    TnTimeline *timeline = call->timeline;
    const TnControls *controls = timeline->animation->controls;
    const uint32_t revision = timeline->revision;
    call->is_passed = true;
    if (!controls->is_closing) {
        call->desc.on_update(controls->input->ui, call->desc.to, call->desc.user);
    }
    // One that restarts without getting anywhere waits for the next frame.
    if (!call->is_passed && is_due(call, timeline->time)) {
        timeline->lag = 0;
    }
    return timeline->revision == revision;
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
        const uint32_t revision = timeline->revision;
        if (timeline == animation->running) {
            // With no room, the call is still due in the next frame.
            tn_agenda_add(&animation->agenda, &(TnCue){timeline->lag, call, timeline->serial,
                                                       animation->depth, .revision = revision});
            return false;
        }
        tn_send_events(animation);
        if (timeline->revision != revision || !tn_timeline_make_call(call)) {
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
    tn_timeline_forget_skips(timeline);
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

// It makes no calls, and sends no events.
static void go_to(TnTimeline *timeline, double from, double time) {
    if (time < from || time <= TN_INSTANT) {
        run_backwards(timeline, time);
    } else {
        render(timeline, time, NULL, false);
    }
}

// It has run on, to its next call or to the end of the frame.
void tn_timeline_show_present(TnTimeline *timeline) {
    const double from = timeline->time;
    if (waits_behind(timeline) && timeline != timeline->animation->running && !timeline->is_late) {
        timeline->revision++; // its cue on the agenda is void
        run_forwards(timeline, tn_timeline_time_at(timeline, 0));
    } else if (lag_of(timeline) < timeline->animation->lag - TN_SAME_MOMENT &&
               timeline->speed != 0 && tn_is_under_way(timeline) && tn_timeline_wake(timeline)) {
        // Going back to 0 would have the calls there made again.
        go_to(timeline, from, tn_max(timeline->time, 2 * TN_INSTANT));
    }
}

void tn_timeline_pace(TnTimeline *timeline, double speed) {
    if (speed == timeline->speed && !timeline->has_ended) {
        return;
    }
    tn_timeline_show_present(timeline);
    // One that has ended earlier in this frame stays so, unless it now has a way to go.
    const bool has_way = speed != 0 && !timeline->is_single &&
                         (timeline->was_cancelled || speed * timeline->speed <= 0);
    if (timeline->animation->dt > 0 && timeline->is_listed && !tn_is_under_way(timeline) &&
        !has_way) {
        timeline->speed = speed;
        return;
    }
    if (speed < 0 && timeline->speed >= 0) {
        revive_steps(timeline);
    }
    tn_timeline_wake(timeline);
    timeline->speed = speed;
}

void tn_timeline_jump(TnTimeline *timeline, double time) {
    tn_timeline_show_present(timeline);
    if (!(timeline->is_skipping && time <= timeline->time) && tn_timeline_wake(timeline)) {
        revive_steps(timeline);
        go_to(timeline, timeline->time, tn_min(time, timeline->duration));
    }
}

void tn_timeline_skip(TnTimeline *timeline) {
    tn_timeline_show_present(timeline);
    if (timeline->speed < 0) {
        if (tn_timeline_wake(timeline) && run_backwards(timeline, 0)) {
            tn_timeline_end(timeline, true);
        }
        return;
    }
    // A call may pause it, add to it or try to wind it back, which must not stop the skip.
    timeline->is_skipping = true;
    for (int attempt = 0; attempt < TN_LONGEST_CHAIN && tn_timeline_wake(timeline); attempt++) {
        tn_timeline_play_once(timeline);
        if (run_forwards(timeline, timeline->duration) || timeline->has_ended) {
            tn_send_events(timeline->animation);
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

void tn_timeline_reach_first_steps(TnTimeline *timeline) {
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

void tn_timeline_advance(TnTimeline *timeline) {
    TnAnimation *animation = timeline->animation;
    if (timeline->has_ended || timeline->speed == 0) {
        return;
    }
    const double goal = animation->goal = tn_timeline_time_at(timeline, 0);
    animation->running = timeline;
    timeline->frame = animation->frame;
    timeline->lag = 0;
    if (timeline->speed > 0
            ? run_forwards(timeline, goal) && goal >= timeline->duration - TN_INSTANT
            : run_backwards(timeline, goal) && goal <= TN_INSTANT) {
        tn_timeline_end(timeline, true);
        timeline->end_lag = tn_timeline_lateness(timeline, tn_playhead(timeline));
    }
    animation->running = NULL;
}
