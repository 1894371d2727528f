// Adds steps to a timeline, in the order of their starts.
#include "animation/easing.h"
#include "animation/timeline.h"

#include <stdlib.h>
#include <string.h>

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

TnTween *tn_timeline_insert(TnTimeline *timeline, TnNode *node, TnTweenKind kind,
                            const TnTweenDesc *desc) {
    bool has_room =
        (!node || tn_motion_of(timeline->animation, node)) && tn_timeline_wake(timeline);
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
        tn_timeline_forget_skips(timeline);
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

void tn_timeline_play_once(TnTimeline *timeline) {
    for (TnTween *tween = timeline->first; tween && !isfinite(timeline->duration);
         tween = tween->next) {
        tween->desc.repeats = 0;
        measure(tween);
        timeline->duration = tween->next ? INFINITY : tween->end;
    }
}
