#include "animation/scheduler.h"

#include "animation/animator.h"
#include "animation/cues.h"
#include "animation/timeline.h"

enum {
    // Of timelines that calls and cues start within one frame, which might otherwise never end.
    MOST_FOLLOWERS = 100000
};

static void retire(TnAnimation *animation, TnTimeline *timeline) {
    TnControls *controls = animation->controls;
    bool is_complete = tn_ends_complete(timeline);
    timeline->is_listed = false;
    // One that was cancelled or ran backwards has steps that never passed.
    for (const TnTween *step = timeline->first; TN_HAS_ANIMATOR && step; step = step->next) {
        tn_wake_animators(step);
    }
    tn_controls_destroy_node(controls, tn_part(controls, timeline->exiting));
    if (timeline->on_end && !animation->controls->is_closing) {
        timeline->on_end(controls->input->ui, is_complete, timeline->user);
    }
    tn_asset_release(timeline);
}

// Runs what has begun in mid-frame for the rest of the frame, and then what its switches begin.
static void catch_up(TnAnimation *animation, uint32_t *followers) {
    do {
        tn_follow_switches(animation);
        const bool may_run = animation->depth++ < TN_LONGEST_CHAIN && *followers < MOST_FOLLOWERS;
        if (TN_HAS_ANIMATOR) {
            *followers += tn_animators_catch_up(animation->controls, may_run);
        }
        for (uint32_t index = 0; index < animation->late.count; index++) {
            TnTimeline *timeline = animation->late.items[index].timeline;
            if (may_run && timeline->lag > 0 && ++*followers < MOST_FOLLOWERS) {
                tn_timeline_advance(timeline);
            }
            timeline->is_late = false;
        }
        animation->late.count = 0;
    } while (TN_HAS_CLIPS && animation->has_switches);
}

static void serve_next_cue(TnAnimation *animation) {
    const TnCue cue = tn_agenda_take(&animation->agenda);
    // Events that play one another's clips from the start get nowhere, and may branch.
    animation->depth = cue.depth + (cue.is_at_start ? TN_LONGEST_CHAIN / 4 : 0);
    animation->lag = tn_min(cue.lag, animation->dt);
    bool goes_on = false;
    if (cue.call) {
        goes_on = cue.call->timeline->revision == cue.revision && tn_timeline_make_call(cue.call);
    } else {
        tn_send_event(animation, &cue);
    }
    animation->lag = 0;
    if (goes_on) {
        tn_timeline_advance(cue.call->timeline);
    }
}

// Each timeline has run to the end of the frame, or to its first call.
static void serve_cues(TnAnimation *animation) {
    uint32_t followers = 0;
    for (catch_up(animation, &followers); animation->agenda.count;
         catch_up(animation, &followers)) {
        serve_next_cue(animation);
    }
    animation->depth = 0;
}

// The list may grow, and move, under each of these loops.
void tn_timelines_advance(TnAnimation *animation, double dt) {
    animation->frame++;
    animation->dt = dt;
    uint32_t count = animation->is_moving ? animation->timelines.count : 0;
    const bool has_new = animation->has_new_timelines;
    animation->has_new_timelines = animation->is_moving = false;
    for (uint32_t index = 0; has_new && index < count; index++) {
        tn_timeline_reach_first_steps(animation->timelines.items[index].timeline);
    }
    for (uint32_t index = 0; index < count; index++) {
        TnTimeline *timeline = animation->timelines.items[index].timeline;
        tn_timeline_advance(timeline);
        animation->is_moving |= timeline->speed != 0;
    }
    serve_cues(animation); // before the end of an exit destroys a node that has events to send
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
