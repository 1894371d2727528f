#include "input/raycast.h"

#include "input/hit_grid.h"
#include "input/hit_rules.h"

#include <stdlib.h>

typedef struct Search {
    TnCast cast;
    TnHits *all;    // NULL when only the topmost is wanted
    float distance; // of the root being searched

    const TnNode *best;
    int64_t best_order;
    float best_distance;
} Search;

// The search runs against the hierarchy, so only a higher or nearer canvas can beat what it has
// found.
static bool is_beaten(const Search *search, const TnHitRay *ray) {
    return search->best &&
           (search->best_order > ray->order ||
            (search->best_order == ray->order && search->best_distance <= search->distance));
}

static void search_node(Search *search, const TnNode *node, TnHitRay ray);

// Whether only what escapes this canvas and its masks could still be the hit.
static bool is_closed(const Search *search, const TnHitRay *ray) {
    return is_beaten(search, ray) || ray->is_masked;
}

// False once none of the node's remaining children can be the hit.
static bool try_child(Search *search, const TnNode *node, const TnNode *child,
                      const TnHitRay *ray) {
    if ((child->traits & TN_ACTIVE) && ((child->traits & TN_ESCAPES) || !is_closed(search, ray))) {
        search_node(search, child, *ray);
    }
    return (node->traits & TN_HOLDS_ESCAPES) || !is_closed(search, ray);
}

// Gives how many chunks and children it looked at.
static uint32_t walk_children(Search *search, const TnNode *node, const TnHitRay *ray, TnBox spot) {
    uint32_t steps = 0;
    for (const TnChunk *chunk = node->last_child->chunk; chunk; chunk = chunk->previous, steps++) {
        if (!tn_box_overlaps(tn_chunk_bounds(chunk), spot)) {
            continue;
        }
        for (const TnSlot *slot = chunk->slots + chunk->count; slot-- > chunk->slots; steps++) {
            if (tn_box_overlaps(tn_slot_bounds(chunk, slot), spot) &&
                !try_child(search, node, slot->node, ray)) {
                return steps;
            }
        }
    }
    return steps;
}

static TN_NOINLINE void walk_obliquely(Search *search, const TnNode *node, const TnHitRay *ray) {
    for (const TnNode *child = node->last_child; child; child = child->previous) {
        if ((child->traits & TN_ESCAPES) ||
            tn_box_holds(tn_box_allow_for_rounding(tn_bounds_in_parent(child)), ray->point)) {
            try_child(search, node, child, ray);
        }
    }
}

static void search_children(Search *search, const TnNode *node, const TnHitRay *ray) {
    if (TN_HAS_SPACES && ray->is_oblique && (node->traits & TN_HOLDS_ESCAPES)) {
        walk_obliquely(search, node, ray);
        return;
    }
    float x = (float)ray->point[TN_X], y = (float)ray->point[TN_Y];
    TnBox spot = tn_box_allow_for_rounding(tn_box_grow((TnBox){x, y, x, y}, 0.01F, 0.01F));
    uint32_t count = 0;
    const TnGridEntry *entry = tn_hit_grid_find(node, ray->point, &count);
    if (!entry) {
        tn_hit_grid_note_walk((TnNode *)node, walk_children(search, node, ray, spot));
        return;
    }
    for (; count > 0; count--, entry++) {
        if (tn_box_overlaps(entry->bounds, spot) && !try_child(search, node, entry->node, ray)) {
            return;
        }
    }
}

static void search_node(Search *search, const TnNode *node, TnHitRay ray) {
    if (!tn_enter_node(&search->cast, node, &ray)) {
        return;
    }
    if (node->chunks) {
        search_children(search, node, &ray);
    }
    if (is_beaten(search, &ray) || tn_graphic_obstacle(&search->cast, node, &ray)) {
        return;
    }
    TnHit *hit = search->all ? TN_PUSH(*search->all) : NULL;
    if (hit) {
        *hit = (TnHit){tn_id_of(node), ray.order, search->distance, search->all->count};
    } else if (!search->all) {
        search->best = node;
        search->best_order = ray.order;
        search->best_distance = search->distance;
    }
}

static void enter_root(Search *search, const TnNode *root) {
    const TnView *view = &search->cast.layout->view;
    tn_layout_enter_root(search->cast.layout, root);
    search->cast.mode = tn_render_mode(view, root);
    search->distance = 0;
    if (search->cast.mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        TnMatrix to_eye = tn_root_to_eye(view, root);
        search->distance = tn_sorting_distance(view, &to_eye);
    }
}

static void search_scene(Search *search, const TnScene *scene, const double point[2]) {
    if (!tn_is_on_display(search->cast.layout, point)) {
        return;
    }
    search->cast.point = point;
    for (const TnNode *root = scene->stage.last_child; root; root = root->previous) {
        if ((root->traits & TN_ACTIVE) &&
            !(tn_is_world_root(root) && tn_misses_root(&search->cast.layout->view, root, point))) {
            enter_root(search, root);
            search_node(search, root, (TnHitRay){.point = {point[TN_X], point[TN_Y]}});
        }
    }
}

static TN_NOINLINE void find_filtered(TnLayout *layout, TnScene *scene, const double point[2],
                                      uint32_t most, TnHits *hits) {
    search_scene(&(Search){.cast.layout = layout, .all = hits}, scene, point);
    tn_filter_hits(scene, point, most, hits);
}

void tn_find_hits(TnLayout *layout, TnScene *scene, const double point[2], TnHits *hits) {
    find_filtered(layout, scene, point, UINT32_MAX, hits);
}

TnNodeId tn_find_hit(TnLayout *layout, TnScene *scene, const double point[2]) {
    Search search = {.cast.layout = layout};
    search_scene(&search, scene, point);
    if (!(TN_HAS_CUSTOMS || TN_HAS_SPACES) || !tn_may_be_filtered(&layout->view, search.best)) {
        return tn_id_of(search.best);
    }
    TnHits hits = {0};
    find_filtered(layout, scene, point, 1, &hits);
    TnNodeId hit = hits.count ? hits.items[0].node : TN_NO_NODE;
    free(hits.items);
    return hit;
}
