#include "input/hit_filters.h"

#include "layout/transform.h"

#include <stdlib.h>

// The nearest node, from this one up to the top of its canvas, that has a filter.
static TN_INLINE const TnNode *next_filtered(const TnNode *node) {
    while (node && !(node->traits & TN_FILTERED)) {
        node = tn_sorts_alone(node) ? NULL : tn_parent_of(node);
    }
    return node;
}

TnNodeId tn_refusing_filter(const TnScene *scene, TnNodeId hit, const double point[2]) {
    const TnCustoms *customs = &scene->customs;
    for (const TnNode *node = next_filtered(tn_scene_node(scene, hit));
         TN_HAS_CUSTOMS && node && customs->filter;) {
        TnNodeId above = tn_sorts_alone(node) ? TN_NO_NODE : tn_id_of(tn_parent_of(node));
        TnNodeId id = tn_id_of(node);
        double local[2];
        if (!tn_to_local(node, point, local) ||
            !customs->filter(id, local[TN_X], local[TN_Y], customs->filter_user)) {
            return id;
        }
        node = next_filtered(tn_scene_node(scene, above));
    }
    return tn_scene_node(scene, hit) ? TN_NO_NODE : hit;
}

static bool may_be_blocked(const TnView *view, const TnNode *node) {
    return TN_HAS_SPACES && node && view->blocker &&
           tn_render_mode(view, tn_root_of(node)) != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY;
}

bool tn_is_ray_blocked(const TnScene *scene, TnNodeId hit, const double point[2]) {
    const TnView *view = scene->view;
    const TnNode *node = tn_scene_node(scene, hit);
    double local[2];
    if (!may_be_blocked(view, node) || !tn_to_local(node, point, local)) {
        return false;
    }
    TnRay ray = tn_ray_to(view, node, local);
    return view->blocker(view->ui, &ray, hit, view->user) || !tn_scene_node(scene, hit);
}

// The topmost comes first.
static int compare_hits(const void *one, const void *other) {
    const TnHit *a = one, *b = other;
    if (a->order != b->order) {
        return a->order > b->order ? -1 : 1;
    }
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return (a->position > b->position) - (a->position < b->position);
}

bool tn_may_be_filtered(const TnView *view, const TnNode *node) {
    return next_filtered(node) || may_be_blocked(view, node);
}

TN_NOINLINE void tn_filter_hits(const TnScene *scene, const double point[2], uint32_t most,
                                TnHits *hits) {
    if (hits->count) {
        qsort(hits->items, hits->count, sizeof(TnHit), compare_hits);
    }
    uint32_t kept = 0;
    for (uint32_t index = 0; index < hits->count && kept < most; index++) {
        TnNodeId hit = hits->items[index].node;
        if (!tn_refusing_filter(scene, hit, point).generation &&
            !tn_is_ray_blocked(scene, hit, point)) {
            hits->items[kept++] = hits->items[index];
        }
    }
    hits->count = kept;
}
