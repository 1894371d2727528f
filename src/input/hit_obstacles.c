#include "input/hit_obstacles.h"

#include "input/hit_filters.h"

static void note(TnObstacles *found, bool applies, TnObstacleKind kind, const TnNode *node) {
    if (applies && node && found->count < TN_MOST_OBSTACLES) {
        found->all[found->count++] = (TnObstacle){kind, node};
    }
}

// Drops those of a kind that lie so deep in the tree, or deeper.
static void lift(TnObstacles *found, bool applies, TnObstacleKind kind, uint32_t depth) {
    uint32_t count = found->count;
    found->count = 0;
    for (uint32_t index = 0; index < count; index++) {
        TnObstacle each = found->all[index];
        note(found, !applies || each.kind != kind || each.node->depth < depth, each.kind,
             each.node);
    }
}

static TN_NOINLINE bool enter(const TnCast *cast, const TnNode *node, TnHitRay *ray) {
    return tn_enter_node(cast, node, ray);
}

// Takes a ray from the root down into the node. It enters each node twice: with nothing against
// it, to learn what that node does; and with everything, to learn what that node lifts.
static void descend(const TnCast *cast, const TnNode *node, bool is_target, TnHitRay *ray,
                    TnObstacles *found) {
    if (!tn_is_root(node)) {
        descend(cast, node->parent, false, ray, found);
    }
    note(found, !(node->traits & TN_ACTIVE), TN_OBSTACLE_INACTIVE, node);
    TnHitRay stopped = *ray;
    stopped.is_masked = stopped.is_blocked = true;
    if (!enter(cast, node, ray)) {
        bool is_off = tn_component(node, TN_COMPONENT_CANVAS) && !tn_has(node, TN_COMPONENT_CANVAS);
        TnObstacleKind kind =
            tn_plays_exit(node) ? TN_OBSTACLE_BLOCKS_RAYCASTS : TN_OBSTACLE_OUTSIDE;
        note(found, true, is_off ? TN_OBSTACLE_CANVAS_DISABLED : kind, node);
        return;
    }
    enter(cast, node, &stopped);
    lift(found, !stopped.is_blocked, TN_OBSTACLE_BLOCKS_RAYCASTS, 0);
    lift(found, !(is_target ? stopped.hides_graphic : stopped.is_masked), TN_OBSTACLE_MASKED, 0);
    note(found, ray->is_blocked, TN_OBSTACLE_BLOCKS_RAYCASTS, node);
    note(found, is_target ? ray->hides_graphic : ray->is_masked, TN_OBSTACLE_MASKED, node);
    ray->is_masked = ray->is_blocked = ray->hides_graphic = false;
}

void tn_find_obstacles(TnLayout *layout, const TnNode *node, const double point[2],
                       TnObstacles *found) {
    const TnNode *root = tn_root_of(node);
    const TnScene *scene = tn_scene_of(root);
    const TnCast cast = {layout, point, tn_render_mode(&layout->view, root)};
    TnHitRay ray = {.point = {point[TN_X], point[TN_Y]}};
    found->count = 0;
    tn_layout_enter_root(layout, root);
    descend(&cast, node, true, &ray, found);
    const TnNode *layer = node;
    while (layer->parent && !tn_has(layer, TN_COMPONENT_LAYER)) {
        layer = layer->parent;
    }
    lift(found, node->graphic && !node->graphic->maskable, TN_OBSTACLE_MASKED, layer->depth);

    TnObstacleKind own = tn_graphic_obstacle(&cast, node, &ray);
    if (own == TN_OBSTACLE_OUTSIDE && tn_box_holds(tn_node_rect(node), ray.point)) {
        own = TN_OBSTACLE_RAYCAST_PADDING;
    } else if (own == TN_OBSTACLE_OUTSIDE && isnan(ray.point[TN_X])) {
        own = TN_OBSTACLE_UNREACHABLE;
    }
    note(found, own, own, node);
    note(found, !found->count && !tn_is_on_display(layout, point), TN_OBSTACLE_OUTSIDE, node);
    if (found->count) {
        return;
    }
    const TnNodeId id = tn_id_of(node), filtered = tn_refusing_filter(scene, id, point);
    bool is_blocked = !filtered.generation && tn_is_ray_blocked(scene, id, point);
    note(found, true, TN_OBSTACLE_FILTERED, tn_scene_node(scene, filtered));
    note(found, is_blocked, TN_OBSTACLE_UNREACHABLE, tn_scene_node(scene, id));
}
