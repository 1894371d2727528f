// What tweens.c shares with the calls that play clips.
#pragma once

#include "animation/timeline.h"
#include "api/calls.h"

// Checks a timeline, and a time or speed for it.
static TN_INLINE TnError tn_open_timeline(TnUI *ui, const TnTimeline *timeline, double time) {
    if (!tn_is_given(ui, timeline, "the timeline") ||
        !tn_is_own(ui, timeline->animation == tn_animation_of(&ui->controls), "the timeline")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = tn_check_range(ui, time >= 0 && time <= 1e12, NULL, "the time or speed");
    return error ? error : tn_guard(ui, "the timeline");
}

// Closes a call that made a timeline which the caller does not get. One that could not start ends
// unheard.
TnError tn_finish_start(TnUI *ui, TnTimeline *timeline, TnError error, const TnNode *node);
