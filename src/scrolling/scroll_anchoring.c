#include "scrolling/scroll_anchoring.h"

#include "scene/component.h"
#include "scene/position.h"
#include "scene/siblings.h"

#include <string.h>

enum {
    PER_GROUP = 3 // anchors
};

// The top-left, in the content's space. Scale, rotation and offset are no part of layout, and are
// left out.
static double corner_of(const TnNode *node, const TnNode *content, int axis) {
    double corner = node->size[axis] * ((axis == TN_Y) - node->authored.pivot[axis]);
    for (; node != content; node = node->parent) {
        corner += tn_placed_position(node)[axis];
    }
    return corner;
}

static bool is_placed(const TnNode *node) {
    return (node->traits & TN_MEMBER) && (node->traits & TN_ACTIVE);
}

typedef enum Side {
    BEFORE,
    ACROSS,
    WITHIN,
    AFTER
} Side;

static Side side_of(const TnScroll *scroll, const TnNode *node, int axis) {
    const TnNode *content = scroll->content;
    double zoom = content->authored.local_scale[axis];
    double lead = corner_of(content, content, axis) - corner_of(node, content, axis);
    double start = tn_onwards(axis) * lead * zoom - tn_scroll_offset(scroll, axis);
    double end = start + node->size[axis] * zoom, length = tn_view_size(scroll, axis);
    if (end <= 1e-3 || start >= length) {
        return start >= length ? AFTER : BEFORE;
    }
    return start < -1e-3 || end > length ? ACROSS : WITHIN;
}

// A group places its members in order, so a chunk that starts and ends on one side lies there.
static bool is_out_of_view(const TnScroll *scroll, const TnChunk *chunk, int axis) {
    const TnNode *next = chunk->next ? tn_chunk_first(chunk->next) : NULL;
    if (!next || !is_placed(tn_chunk_first(chunk)) || !is_placed(next)) {
        return false;
    }
    Side side = side_of(scroll, next, axis);
    return (side == BEFORE || side == AFTER) &&
           side == side_of(scroll, tn_chunk_first(chunk), axis);
}

// Takes the first members in view. Of one that is partly in view, its own members come first.
static void collect(TnScroll *scroll, const TnChunk *chunk, int axis, int *count, int room) {
    int taken = 0;
    for (; chunk; chunk = chunk->next) {
        if (is_out_of_view(scroll, chunk, axis)) {
            continue;
        }
        TN_FOR_CHUNK(child, chunk) {
            Side side = is_placed(child) ? side_of(scroll, child, axis) : BEFORE;
            if (side == ACROSS && child->group && !taken && room > PER_GROUP) {
                collect(scroll, child->chunks, axis, count, room - PER_GROUP);
            }
            if (side == ACROSS || side == WITHIN) {
                scroll->state->anchors[(*count)++] =
                    (TnScrollAnchor){tn_id_of(child),
                                     tn_id_of(child->previous),
                                     tn_id_of(child->next),
                                     {corner_of(child, scroll->content, TN_X),
                                      corner_of(child, scroll->content, TN_Y)}};
                if (++taken == PER_GROUP) {
                    return;
                }
            }
        }
    }
}

// A view seldom moves far, so the search begins near the old anchor.
static const TnChunk *first_chunk(const TnScroll *scroll, TnNodeId old, int axis) {
    const TnNode *node = tn_scene_node(tn_scene_of(scroll->content), old);
    while (node && node->parent != scroll->content) {
        node = node->parent;
    }
    const TnChunk *chunk = node ? node->chunk : scroll->content->chunks;
    while (chunk && chunk != scroll->content->chunks &&
           !(is_placed(tn_chunk_first(chunk)) &&
             side_of(scroll, tn_chunk_first(chunk), axis) == BEFORE)) {
        chunk = chunk->previous;
    }
    return chunk;
}

// A view that rests at the end from which its content grows stays at that end.
static bool is_anchored(const TnScroll *scroll, int axis) {
    double offset = tn_scroll_offset(scroll, axis);
    bool grows_from_end = scroll->content->authored.pivot[axis] == (axis == TN_X);
    return tn_scrolls_along(scroll->rect, axis) &&
           (grows_from_end ? tn_scroll_travel(scroll, axis) - offset : offset) > 0.5;
}

void tn_scroll_choose_anchors(TnScroll *scroll) {
    TnScrollState *state = scroll->state;
    const TnNode *content = scroll->content;
    TnNodeId old = state->anchors[0].node;
    memset(state->anchors, 0, sizeof state->anchors);
    if (!content->group || !scroll->rect->anchoring || content->authored.rotation != 0) {
        return;
    }
    int main_axis = -1, count = 0;
    for (int axis = 0; axis < 2; axis++) {
        state->anchored_at[axis] = is_anchored(scroll, axis) ? scroll->position[axis] : NAN;
        main_axis = isnan(state->anchored_at[axis]) ? main_axis : axis;
    }
    if (main_axis >= 0) {
        state->anchored_at[!main_axis] = NAN;
        collect(scroll, first_chunk(scroll, old, main_axis), main_axis, &count, TN_SCROLL_ANCHORS);
        if (!count) { // the group runs backwards
            collect(scroll, content->chunks, main_axis, &count, TN_SCROLL_ANCHORS);
        }
    }
}

// NULL if it has gone.
static const TnNode *node_of(const TnScene *scene, const TnScrollAnchor *anchor,
                             const TnNode *content) {
    const TnNode *node = tn_scene_node(scene, anchor->node), *above = node;
    while (above && above != content && is_placed(above)) {
        above = above->parent;
    }
    return node && above == content ? node : NULL;
}

typedef enum Fate {
    BESIDE,
    GONE,
    PARTED,
    CROSSED
} Fate;

// What has become of the sibling that was once just before the node, or just after it.
static Fate fate_of(const TnScene *scene, TnNodeId id, const TnNode *node, bool was_before) {
    const TnNode *other = tn_scene_node(scene, id);
    if (!other || other->parent != node->parent) {
        return GONE;
    }
    if (other == (was_before ? node->previous : node->next)) {
        return BESIDE;
    }
    return was_before == (tn_sibling_index(other) < tn_sibling_index(node)) ? PARTED : CROSSED;
}

// How far layout has moved the first anchor that is left. A node that was sorted away by itself
// does not count. A sort that tears them apart in two places leaves no place to keep.
static double anchor_move(const TnScene *scene, const TnScroll *scroll, int axis) {
    const TnNode *content = scroll->content, *chosen = NULL;
    TnNodeId skipped = TN_NO_NODE;
    double move = 0;
    int tears = 0;
    bool is_sorted = false;
    for (int index = 0; index < TN_SCROLL_ANCHORS; index++) {
        const TnScrollAnchor *anchor = &scroll->state->anchors[index];
        const TnNode *node = node_of(scene, anchor, content);
        if (!node) {
            continue;
        }
        const Fate before = tn_same_node(anchor->previous, skipped)
                                ? PARTED
                                : fate_of(scene, anchor->previous, node, true);
        const Fate after = fate_of(scene, anchor->next, node, false);
        const bool has_crossed = before == CROSSED || after == CROSSED;
        if (has_crossed && before != BESIDE && after != BESIDE) {
            skipped = anchor->node;
            chosen = chosen && tn_is_inside(chosen, node) ? NULL : chosen;
            continue;
        }
        is_sorted |= has_crossed;
        tears += has_crossed || after == PARTED;
        move = chosen ? move : corner_of(node, content, axis) - anchor->corner[axis];
        chosen = chosen ? chosen : node;
    }
    return chosen && !(is_sorted && tears > 1) ? move * content->authored.local_scale[axis] : 0;
}

// Members that glide take the view to the content's new end. With a spring too, they would wobble.
static void follow_end(TnScroll *scroll) {
    const TnLayoutTransition *transition =
        tn_enabled(scroll->content, TN_COMPONENT_LAYOUT_TRANSITION);
    for (int axis = 0; transition && transition->serial && axis < 2; axis++) {
        if (!scroll->state->is_dragging &&
            scroll->content->size[axis] < transition->last_size[axis]) {
            tn_scroll_shift(scroll, axis,
                            tn_scroll_correction(scroll, axis, scroll->position[axis]));
        }
    }
}

bool tn_scroll_follow_anchor(const TnScene *scene, TnScroll *scroll) {
    int axis = isnan(scroll->state->anchored_at[TN_Y]) ? TN_X : TN_Y;
    double shift = 0, position = scroll->position[axis];
    // Code that has placed the content itself has the last word.
    if (scroll->rect->anchoring && scroll->state->anchored_at[axis] == position) {
        shift = -anchor_move(scene, scroll, axis);
    }
    if (fabs(shift) > 1e-3) {
        shift +=
            scroll->state->is_dragging ? 0 : tn_scroll_correction(scroll, axis, position + shift);
        tn_scroll_shift(scroll, axis, shift);
    }
    const bool has_moved = scroll->position[axis] != position;
    if (TN_HAS_LAYOUT_TRANSITIONS) {
        follow_end(scroll);
    }
    tn_scroll_choose_anchors(scroll);
    return has_moved;
}
