// The calls and clip events of a frame, which are taken in the order of their moments.
#pragma once

#include "base/array.h"
#include "tenter.h"

// Sixty sixtieths must make a second.
#define TN_INSTANT 1e-9
// Moments that are this close are one.
#define TN_SAME_MOMENT (4 * TN_INSTANT)

typedef struct TnCue {
    double lag;           // how long before the end of the frame it is due
    struct TnTween *call; // NULL for an event
    uint32_t order;       // among those of one moment, after which events come before calls
    uint32_t depth;       // how many cues in a row have led to it
    uint32_t revision;    // of a call's timeline, which must not have been redirected since
    // For an event.
    const void *player; // the step or the animator that plays its clip
    TnNodeId node;
    int32_t id;
    bool is_at_start; // of its clip
} TnCue;

// A binary heap: the first item is the next that is due.
typedef TN_ARRAY(TnCue) TnAgenda;

// Does nothing when memory runs out.
void tn_agenda_add(TnAgenda *agenda, const TnCue *cue);

// It must not be empty.
TnCue tn_agenda_take(TnAgenda *agenda);
