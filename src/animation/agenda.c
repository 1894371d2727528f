#include "animation/agenda.h"

#include <math.h>

static bool precedes(const TnCue *one, const TnCue *other) {
    if (fabs(one->lag - other->lag) > TN_SAME_MOMENT) {
        return one->lag > other->lag;
    }
    return !one->call != !other->call ? !one->call : (int32_t)(one->order - other->order) < 0;
}

// Puts the cue in the gap, or as far above it as it belongs.
static void lift(TnAgenda *agenda, uint32_t gap, const TnCue *cue) {
    for (; gap && precedes(cue, &agenda->items[(gap - 1) / 2]); gap = (gap - 1) / 2) {
        agenda->items[gap] = agenda->items[(gap - 1) / 2];
    }
    agenda->items[gap] = *cue;
}

void tn_agenda_add(TnAgenda *agenda, const TnCue *cue) {
    if (TN_PUSH(*agenda)) {
        lift(agenda, agenda->count - 1, cue);
    }
}

TnCue tn_agenda_take(TnAgenda *agenda) {
    TnCue *items = agenda->items;
    const TnCue first = items[0], last = items[--agenda->count];
    uint32_t gap = 0;
    for (uint32_t child = 1; child < agenda->count; child = 2 * gap + 1) {
        child += child + 1 < agenda->count && precedes(&items[child + 1], &items[child]);
        items[gap] = items[child];
        gap = child;
    }
    lift(agenda, gap, &last);
    return first;
}
