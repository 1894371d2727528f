#include "animation/cues.h"

#include "animation/clip_player.h"

enum {
    MOST_LOOPS = 64, // whose events one frame sends
    BISECTIONS = 40
};

static double lateness_of(const TnStretch *stretch, double time) {
    return stretch->lag + tn_max((stretch->to - time) / stretch->pace, 0);
}

void tn_queue_events(const TnNode *node, const TnAnimationClip *clip, const TnStretch *stretch) {
    const TnMotion *motion = tn_motion(node);
    TnAnimation *animation = motion->animation;
    const double from = stretch->from, to = stretch->to;
    // Those of a skip go out before it makes its calls, even while earlier cues are waiting.
    const bool is_urgent = isinf(stretch->pace) && animation->lag == 0;
    uint32_t count = clip->end_event - clip->first_event;
    bool repeats = count && tn_clip_repeats(clip);
    double last = repeats ? floor((to + TN_INSTANT) / clip->duration) : 0;
    double first = repeats ? tn_max(floor(from / clip->duration), 0) : 0;
    for (int ago = (int)tn_min(last - first, MOST_LOOPS); ago >= 0; ago--) {
        double play = last - ago;
        bool bounces = clip->wrap == TN_WRAP_PING_PONG && play > 0;
        bool is_backwards = stretch->is_reversed != (bounces && floor(play / 2) * 2 != play);
        for (uint32_t index = 0; index < count; index++) {
            TnClipEvent event =
                motion->clips->events
                    .items[is_backwards ? clip->end_event - 1 - index : clip->first_event + index];
            double time = is_backwards ? clip->duration - event.time : event.time;
            double moment = play * clip->duration + time;
            // One at a turning point was sent as the play before ended.
            bool is_due =
                moment - TN_INSTANT > from && moment - TN_INSTANT <= to && !(bounces && time == 0);
            if (is_due) {
                tn_agenda_add(&animation->agenda,
                              &(TnCue){is_urgent ? animation->dt : lateness_of(stretch, moment),
                                       .player = stretch->player, .order = ++animation->serial,
                                       .depth = animation->depth, .node = tn_id_of(node),
                                       .id = event.id, .is_at_start = moment == 0});
            }
        }
    }
}

void tn_recall_events(TnAnimation *animation, const void *player, double lag) {
    for (uint32_t index = 0; index < animation->agenda.count; index++) {
        TnCue *due = &animation->agenda.items[index];
        if (due->player == player && due->lag < lag - TN_SAME_MOMENT) {
            due->node = TN_NO_NODE;
        }
    }
}

// NaN before the clip began.
static double value_at(const TnMotion *motion, const TnAnimationClip *clip, uint32_t curve,
                       const TnStretch *stretch, double time) {
    return time < 0 ? NAN
                    : tn_curve_sample(motion, clip, curve, tn_clip_time(clip, time),
                                      stretch->is_reversed);
}

// When the curve took the value that it ends the stretch with; NaN if it began with that too.
// Bisection serves loops and both directions alike.
static double moment_of_change(const TnMotion *motion, const TnAnimationClip *clip, uint32_t curve,
                               const TnStretch *stretch) {
    double before = stretch->from, after = stretch->to;
    const double value = value_at(motion, clip, curve, stretch, after);
    if (value == value_at(motion, clip, curve, stretch, before)) {
        return NAN;
    }
    for (int step = 0; step < BISECTIONS; step++) {
        const double middle = (before + after) / 2;
        *(value == value_at(motion, clip, curve, stretch, middle) ? &after : &before) = middle;
    }
    return after;
}

void tn_note_switches(const TnNode *node, const TnAnimationClip *clip, const TnStretch *stretch) {
    const TnMotion *motion = tn_motion(node);
    TnAnimation *animation = motion->animation;
    for (uint32_t curve = clip->first_curve;
         clip->has_switches && animation->dt > 0 && curve < clip->end_curve; curve++) {
        const TnHold *hold = tn_curve_hold(motion, curve);
        if (!hold || !tn_is_switch(hold->key)) {
            continue;
        }
        const double moment = moment_of_change(motion, clip, curve, stretch);
        if (!isnan(moment)) {
            TnMotion *target = tn_motion(hold->node);
            target->switch_lag = lateness_of(stretch, moment);
            target->switch_round = animation->switch_round + 1;
            animation->has_switches = true;
        }
    }
}

void tn_follow_switches(TnAnimation *animation) {
    if (TN_HAS_CLIPS && animation->has_switches) {
        animation->has_switches = false;
        tn_controls_reconcile(animation->controls);
        animation->switch_round++;
    }
}

void tn_send_event(const TnAnimation *animation, const TnCue *cue) {
    if (TN_HAS_CLIPS) {
        tn_send(animation->controls->input, cue->node, TN_EVENT_ANIMATION_EVENT,
                &(TnEvent){.index = cue->id});
    }
}

void tn_send_events(TnAnimation *animation) {
    TnAgenda *agenda = &animation->agenda;
    while (TN_HAS_CLIPS && agenda->count && !agenda->items[0].call &&
           agenda->items[0].lag >= animation->lag - TN_SAME_MOMENT) {
        const TnCue cue = tn_agenda_take(agenda);
        tn_send_event(animation, &cue);
    }
}

// The last of the switches above the node is the one that lets it play.
double tn_lag_at(const TnAnimation *animation, const TnNode *node) {
    double lag = INFINITY;
    for (; node && animation->dt > 0; node = tn_parent_of(node)) {
        const TnMotion *motion = tn_motion(node);
        if (motion && motion->switch_round > animation->switch_round) {
            lag = tn_min(lag, motion->switch_lag);
        }
    }
    return isinf(lag) ? animation->lag : tn_min(lag, animation->dt);
}
