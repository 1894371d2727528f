#include "input/raycast.h"

#include "input/hit_grid.h"
#include "layout/transform.h"
#include "scene/component.h"

#include <stdlib.h>

typedef struct Search {
    TnLayout *layout;
    TnHits *all;         // NULL when only the topmost is wanted
    const double *point; // on the display
    // Of the root being searched.
    TnRenderMode mode;
    float distance;
    bool ignores_reversed;

    const TnNode *best;
    int64_t best_order;
    float best_distance;
} Search;

// The point, and what the ancestors have to say about it.
typedef struct Ray {
    double point[2]; // NaN in a plane that the ray misses
    int64_t order;
    bool is_masked, is_blocked;
    bool is_oblique; // so a child that leaves the plane may be hit outside its bounds
} Ray;

static bool holds(TnBox box, const double point[2]) {
    return point[TN_X] >= box.x0 && point[TN_X] <= box.x1 && point[TN_Y] >= box.y0 &&
           point[TN_Y] <= box.y1;
}

static TN_APART bool passes_clip(const TnNode *node, const TnRectMask2D *clip,
                                 const double point[2]) {
    TnBox box = tn_box_inset(tn_node_rect(node), clip->padding);
    float radii[4];
    tn_fit_radii(clip->corner_radius, box.x1 - box.x0, box.y1 - box.y0, radii);
    double x = point[TN_X] - (box.x0 + box.x1) / 2, y = point[TN_Y] - (box.y0 + box.y1) / 2;
    double radius = radii[y > 0 ? x > 0 : 3 - (x > 0)];
    x = tn_max(fabs(x) - (box.x1 - box.x0) / 2 + radius, 0);
    y = tn_max(fabs(y) - (box.y1 - box.y0) / 2 + radius, 0);
    return holds(box, point) && (radius == 0 || x * x + y * y <= radius * radius);
}

static TN_INLINE bool masks(const TnNode *node, const double point[2]) {
    const TnRectMask2D *clip = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    return (clip && !passes_clip(node, clip, point)) ||
           (tn_has(node, TN_COMPONENT_MASK) && !holds(tn_node_rect(node), point));
}

// Masks clip along their own normals, as they do when drawn.
static bool is_masked_above(const TnNode *node, const double local[2]) {
    double point[4] = {local[TN_X], local[TN_Y], 0, 1};
    for (; !tn_is_root(node) && !tn_sorts_alone(node); node = node->parent) {
        TnMatrix own = tn_node_matrix(node);
        tn_matrix_apply(&own, point, point);
        if (masks(node->parent, point)) {
            return true;
        }
    }
    return false;
}

// A negative scale mirrors a graphic without turning its back.
static bool is_mirrored(const TnNode *node) {
    bool mirrors = false;
    for (; node && (!tn_is_root(node) || tn_is_world_root(node)); node = tn_parent_of(node)) {
        mirrors ^= node->authored.local_scale[TN_X] * node->authored.local_scale[TN_Y] < 0;
    }
    return mirrors;
}

static TN_APART void enter_plane(const Search *search, const TnNode *node, Ray *ray) {
    TnCrossing crossing = tn_cross_plane(&search->layout->view, node, search->point);
    bool is_hit = crossing.is_in_range &&
                  !(search->ignores_reversed && crossing.is_reversed != is_mirrored(node));
    for (int axis = 0; axis < 2; axis++) {
        ray->point[axis] = is_hit ? crossing.point[axis] : NAN;
    }
    ray->is_masked = is_hit && is_masked_above(node, ray->point);
    ray->is_oblique = true;
}

static bool to_own_space(const Search *search, const TnNode *node, Ray *ray) {
    if ((node->traits & TN_TRANSFORMED) &&
        (tn_is_root(node) ? search->mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
                          : tn_is_tilted(node))) {
        enter_plane(search, node, ray);
        return true;
    }
    double *point = ray->point;
    point[TN_X] -= node->position[TN_X];
    point[TN_Y] -= node->position[TN_Y];
    if (!(node->traits & TN_TRANSFORMED)) {
        return true;
    }
    TnAffine own = tn_node_affine(node), inverse;
    own.tx = own.ty = 0;
    bool has_area = tn_affine_invert(&own, &inverse);
    tn_affine_apply(&inverse, point, point);
    return has_area;
}

// Takes the ray from the parent's space into the node's. False if nothing there can be hit.
static bool enter(const Search *search, const TnNode *node, Ray *ray) {
    const TnCanvas *canvas =
        node->traits & TN_INFLUENCES ? tn_component(node, TN_COMPONENT_CANVAS) : NULL;
    if (!to_own_space(search, node, ray) || (canvas && !canvas->component.enabled)) {
        return false;
    }
    if (canvas && tn_sorts_alone(node)) {
        ray->order = tn_canvas_order(canvas) + tn_mode_order(search->mode);
        ray->is_masked = ray->is_blocked = false;
    }
    const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
    if (group) {
        ray->is_blocked =
            !group->blocks_raycasts || (ray->is_blocked && !group->ignore_parent_groups);
    }
    ray->is_masked |= masks(node, ray->point);
    return true;
}

static bool hits_graphic(const Search *search, const TnNode *node, const Ray *ray) {
    if (!node->graphic || !node->graphic->raycast_target || ray->is_blocked ||
        (ray->is_masked && node->graphic->maskable) || !holds(tn_hit_box(node), ray->point)) {
        return false;
    }
    const TnGraphicClass *graphic = tn_graphic_class(node);
    return !graphic->is_solid_at ||
           graphic->is_solid_at(search->layout->graphics, node, ray->point);
}

// The search runs against the hierarchy, so only a higher or nearer canvas can beat what it has
// found.
static bool is_beaten(const Search *search, const Ray *ray) {
    return search->best &&
           (search->best_order > ray->order ||
            (search->best_order == ray->order && search->best_distance <= search->distance));
}

static void search_node(Search *search, const TnNode *node, Ray ray);

// Whether only what escapes this canvas and its masks could still be the hit.
static bool is_closed(const Search *search, const Ray *ray) {
    return is_beaten(search, ray) || ray->is_masked;
}

// False once none of the node's remaining children can be the hit.
static bool try_child(Search *search, const TnNode *node, const TnNode *child, const Ray *ray) {
    if ((child->traits & TN_ACTIVE) && ((child->traits & TN_ESCAPES) || !is_closed(search, ray))) {
        search_node(search, child, *ray);
    }
    return (node->traits & TN_HOLDS_ESCAPES) || !is_closed(search, ray);
}

// Gives how many runs and children it looked at.
static uint32_t walk_children(Search *search, const TnNode *node, const Ray *ray, TnBox spot) {
    uint32_t steps = 0;
    for (const TnRun *run = node->last_child->run; run; run = run->previous, steps++) {
        if (!tn_box_overlaps(run->bounds, spot)) {
            continue;
        }
        const TnNode *child = run->next ? run->next->first->previous : node->last_child;
        for (uint32_t left = run->count; left > 0; left--, steps++, child = child->previous) {
            if (tn_box_overlaps(tn_bounds_in_parent(child), spot) &&
                !try_child(search, node, child, ray)) {
                return steps;
            }
        }
    }
    return steps;
}

static TN_APART void walk_obliquely(Search *search, const TnNode *node, const Ray *ray) {
    for (const TnNode *child = node->last_child; child; child = child->previous) {
        if ((child->traits & TN_ESCAPES) ||
            holds(tn_box_allow_for_rounding(tn_bounds_in_parent(child)), ray->point)) {
            try_child(search, node, child, ray);
        }
    }
}

static void search_children(Search *search, const TnNode *node, const Ray *ray) {
    if (ray->is_oblique && (node->traits & TN_HOLDS_ESCAPES)) {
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

static void search_node(Search *search, const TnNode *node, Ray ray) {
    if (!enter(search, node, &ray)) {
        return;
    }
    if (node->runs) {
        search_children(search, node, &ray);
    }
    if (is_beaten(search, &ray) || !hits_graphic(search, node, &ray)) {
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

// The world may hold a thousand roots, and the ray misses nearly all.
static bool misses_root(const TnView *view, const TnNode *root, const double point[2]) {
    if (!tn_is_world_root(root) || (root->traits & TN_HOLDS_ESCAPES)) {
        return false;
    }
    TnCrossing crossing = tn_cross_plane(view, root, point);
    return !holds(tn_box_grow(root->bounds, 1, 1),
                  (double[2]){crossing.point[TN_X] * TN_WORLD_PIXELS,
                              crossing.point[TN_Y] * TN_WORLD_PIXELS});
}

static void enter_root(Search *search, const TnNode *root) {
    const TnView *view = &search->layout->view;
    tn_layout_enter_root(search->layout, root);
    search->mode = tn_render_mode(view, root);
    search->ignores_reversed = tn_canvas_of(root)->ignore_reversed_graphics;
    search->distance = 0;
    if (search->mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        TnMatrix to_eye = tn_root_to_eye(view, root);
        search->distance = tn_sorting_distance(view, &to_eye);
    }
}

static void search_scene(Search *search, const TnScene *scene, const double point[2]) {
    const TnDisplay *display = &search->layout->display;
    if (!holds((TnBox){0, 0, (float)display->width, (float)display->height}, point)) {
        return;
    }
    search->point = point;
    for (const TnNode *root = scene->stage.last_child; root; root = root->previous) {
        if ((root->traits & TN_ACTIVE) && !misses_root(&search->layout->view, root, point)) {
            enter_root(search, root);
            search_node(search, root, (Ray){.point = {point[TN_X], point[TN_Y]}});
        }
    }
}

// The nearest node, from this one up to the top of its canvas, that has a filter.
static const TnNode *next_filtered(const TnNode *node) {
    while (node && !(node->traits & TN_FILTERED)) {
        node = tn_sorts_alone(node) ? NULL : tn_parent_of(node);
    }
    return node;
}

static bool passes_filters(const TnScene *scene, TnNodeId hit, const double point[2]) {
    for (const TnNode *node = next_filtered(tn_scene_node(scene, hit)); node;) {
        TnNodeId above = tn_sorts_alone(node) ? TN_NO_NODE : tn_id_of(tn_parent_of(node));
        double local[2];
        if (!tn_to_local(node, point, local) ||
            !scene->host->passes_filter(node, local[TN_X], local[TN_Y])) {
            return false;
        }
        node = next_filtered(tn_scene_node(scene, above));
    }
    return tn_scene_node(scene, hit) != NULL;
}

static bool may_be_blocked(const TnView *view, const TnNode *node) {
    return node && view->blocker &&
           tn_render_mode(view, tn_root_of(node)) != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY;
}

// The blocker may destroy the node, which then counts as blocked.
static bool is_blocked(const TnScene *scene, TnNodeId hit, const double point[2]) {
    const TnView *view = scene->view;
    const TnNode *node = tn_scene_node(scene, hit);
    double local[2];
    if (!may_be_blocked(view, node) || !tn_to_local(node, point, local)) {
        return false;
    }
    TnRay ray = tn_ray_to(view, node, local);
    return view->blocker(view->ui, &ray, hit, view->user) || !tn_scene_node(scene, hit);
}

static int compare_hits(const void *first, const void *second) {
    const TnHit *a = first, *b = second;
    if (a->order != b->order) {
        return a->order > b->order ? -1 : 1;
    }
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return a->position < b->position ? -1 : 1;
}

// Filters may edit the tree, so they run only once the search is over.
static void find_filtered(TnLayout *layout, TnScene *scene, const double point[2], uint32_t most,
                          TnHits *hits) {
    search_scene(&(Search){.layout = layout, .all = hits}, scene, point);
    if (hits->count > 1) {
        qsort(hits->items, hits->count, sizeof(TnHit), compare_hits);
    }
    uint32_t kept = 0;
    for (uint32_t index = 0; index < hits->count && kept < most; index++) {
        TnNodeId hit = hits->items[index].node;
        if (passes_filters(scene, hit, point) && !is_blocked(scene, hit, point)) {
            hits->items[kept++] = hits->items[index];
        }
    }
    hits->count = kept;
}

void tn_find_hits(TnLayout *layout, TnScene *scene, const double point[2], TnHits *hits) {
    find_filtered(layout, scene, point, UINT32_MAX, hits);
}

TnNodeId tn_find_hit(TnLayout *layout, TnScene *scene, const double point[2]) {
    Search search = {.layout = layout};
    search_scene(&search, scene, point);
    if (!next_filtered(search.best) && !may_be_blocked(&layout->view, search.best)) {
        return tn_id_of(search.best);
    }
    TnHits hits = {0};
    find_filtered(layout, scene, point, 1, &hits);
    TnNodeId hit = hits.count ? hits.items[0].node : TN_NO_NODE;
    free(hits.items);
    return hit;
}
