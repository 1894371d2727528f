// The search spreads through the hierarchy from the source, both ways, since what is near in the
// tree is mostly near on the display. It passes over each chunk that cannot beat the best so far.
// Layout's bounds would not serve for that: they leave out what is masked or draws nothing.
#include "navigation/nearest.h"

#include "controls/selectable.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/selectable_walk.h"
#include "scene/dirty.h"

typedef struct Search {
    TnSelectableWalk walk;
    double start[2], direction[2]; // on the display
    bool looks_behind;
    TnNode *best;
    double score;
    double end[2]; // the centre of uGUI's choice
    TnBox reach;   // from the start to there; a control that is in the way overlaps it
} Search;

// `side` is a unit vector in the node's space, or zeros for the centre.
static void point_on(const TnNode *node, const TnAffine *map, const double side[2],
                     double point[2]) {
    for (int axis = 0; axis < 2; axis++) {
        point[axis] = node->size[axis] * (0.5 + side[axis] / 2 - node->authored.pivot[axis]);
    }
    tn_affine_apply(map, point, point);
}

// What is boundless stays so at any scale.
static TnBox map_loosely(const TnAffine *map, TnBox box) {
    if (!tn_box_contains((TnBox){-1e17F, -1e17F, 1e17F, 1e17F}, box)) {
        return TN_BOUNDLESS;
    }
    return tn_box_allow_for_rounding(tn_box_grow(tn_affine_box(map, box), 0.001F, 0.001F));
}

static TnBox loose_rect(const TnNode *node) {
    TnBox rect = tn_node_rect(node); // its size may be negative
    return tn_box_allow_for_rounding(
        tn_box_union(rect, (TnBox){rect[TN_RIGHT], rect[TN_TOP], rect[TN_LEFT], rect[TN_BOTTOM]}));
}

static TnBox controls_in_chunk(TnChunk *chunk);

// In the parent's space.
static TnBox controls_in_subtree(const TnNode *node) {
    TnBox bounds = tn_selectable_of(node) ? loose_rect(node) : TN_EMPTY_BOX;
    TN_FOR_CHUNKS(chunk, node) {
        bounds = tn_box_union(bounds, controls_in_chunk(chunk));
    }
    TnAffine own = tn_node_affine(node);
    return tn_is_tilted(node) ? TN_BOUNDLESS : map_loosely(&own, bounds);
}

static TnBox controls_in_chunk(TnChunk *chunk) {
    if (!chunk->has_control_bounds) {
        chunk->has_control_bounds = true;
        chunk->control_bounds = TN_EMPTY_BOX;
        TN_FOR_CHUNK(child, chunk) {
            if (tn_shows_controls(child)) {
                chunk->control_bounds =
                    tn_box_union(chunk->control_bounds, controls_in_subtree(child));
            }
        }
    }
    return chunk->control_bounds;
}

// A point does as well as the best where along - score * squared is not negative. That is a sum
// over the axes, so each can be taken at its peak.
static bool may_hold_better(const Search *search, TnBox box) {
    const float edges[2][2] = {{box[TN_LEFT], box[TN_RIGHT]}, {box[TN_BOTTOM], box[TN_TOP]}};
    double lead = 0;
    for (int axis = 0; axis < 2; axis++) {
        double start = search->start[axis], direction = search->direction[axis];
        double at = tn_clamp(direction / (2 * search->score), edges[axis][0] - start,
                             edges[axis][1] - start);
        lead += at * (direction - search->score * at);
    }
    return !(lead < 0);
}

static double along(const Search *search, const double point[2]) {
    return (point[TN_X] - search->start[TN_X]) * search->direction[TN_X] +
           (point[TN_Y] - search->start[TN_Y]) * search->direction[TN_Y];
}

// uGUI goes by centres alone, so it leaps over a wide control whose centre lies to one side. This
// takes the nearest that lies across the whole way there.
static bool take_if_in_the_way(void *context, TnNode *node) {
    Search *search = context;
    TnAffine world = tn_world_affine(node);
    if (TN_HAS_LARGE_SCENES &&
        !tn_box_overlaps(map_loosely(&world, loose_rect(node)), search->reach) &&
        tn_is_flat(node)) {
        return false;
    }
    TnRect rect = tn_node_screen_rect(node);
    int axis = fabs(search->direction[TN_Y]) > 0.5;
    const double low[2] = {rect.x, rect.y}, size[2] = {rect.width, rect.height};
    const double center[2] = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    double distance = along(search, center);
    bool is_ahead = distance - size[axis] / 2 > -0.01;
    bool spans_way = low[!axis] <= tn_min(search->start[!axis], search->end[!axis]) &&
                     low[!axis] + size[!axis] >= tn_max(search->start[!axis], search->end[!axis]);
    bool is_nearer =
        distance < search->score || (distance == search->score && search->walk.goes_back);
    if (is_ahead && spans_way && is_nearer &&
        distance + size[axis] / 2 < along(search, search->end)) {
        search->best = node;
        search->score = distance;
    }
    return false;
}

static bool skips(void *context, TnChunk *chunk) {
    const Search *search = context;
    const TnNode *parent = tn_chunk_first(chunk)->parent;
    if (!TN_HAS_LARGE_SCENES || search->looks_behind || !parent->parent || !tn_is_flat(parent)) {
        return false;
    }
    TnAffine world = tn_world_affine(parent);
    TnBox bounds = controls_in_chunk(chunk);
    if (tn_box_is_empty(bounds)) {
        return true;
    }
    bounds = map_loosely(&world, bounds);
    return search->walk.visit == take_if_in_the_way ? !tn_box_overlaps(bounds, search->reach)
                                                    : !may_hold_better(search, bounds);
}

// Of equals, the first in the hierarchy wins.
static bool rate(void *context, TnNode *node) {
    Search *search = context;
    TnAffine world = tn_world_affine(node);
    double center[2];
    point_on(node, &world, (double[2]){0}, center);
    double x = center[TN_X] - search->start[TN_X], y = center[TN_Y] - search->start[TN_Y];
    double ahead = along(search, center);
    double score = search->looks_behind ? -ahead * (x * x + y * y) : ahead / (x * x + y * y);
    if (score > search->score ||
        (score == search->score && search->best && search->walk.goes_back)) {
        search->best = node;
        search->score = score;
    }
    return false;
}

static void search_around(Search *search, const TnNode *scope, const TnNode *source) {
    for (int way = 0; way < 2; way++) {
        search->walk.goes_back = way;
        tn_walk_selectables(&search->walk, scope, source);
    }
}

static void search_between(Search *search, const TnNode *scope, const TnNode *source) {
    TnAffine world = tn_world_affine(search->best);
    point_on(search->best, &world, (double[2]){0}, search->end);
    TnPair low = {0}, high = {0};
    for (int axis = 0; axis < 2; axis++) {
        low[axis] = tn_min(search->start[axis], search->end[axis]) - 1;
        high[axis] = tn_max(search->start[axis], search->end[axis]) + 1;
    }
    search->reach = tn_box_between(low, high);
    search->score = INFINITY;
    search->walk.visit = take_if_in_the_way;
    search_around(search, scope, source);
}

TnNode *tn_nearest_selectable(const TnNode *scope, const TnNode *source, TnDirection direction,
                              bool wraps) {
    static const double angles[] = {180, 0, 90, 270};
    Search search = {.walk = {.visit = rate, .skips = skips, .context = &search}};
    TnAffine world = tn_world_affine(source);
    double side[2], angle = angles[direction];
    tn_direction(angle, side);
    point_on(source, &world, side, search.start);
    for (const TnNode *each = source; !tn_is_root(each); each = each->parent) {
        angle += tn_node_rotation(each);
    }
    tn_direction(angle, search.direction);
    search_around(&search, scope, source);
    bool is_square = fabs(search.direction[TN_X] * search.direction[TN_Y]) < 1e-6;
    if (search.best && is_square) {
        search_between(&search, scope, source);
    } else if (!search.best && wraps) {
        search.looks_behind = true;
        search_around(&search, scope, source);
    }
    return search.best;
}
