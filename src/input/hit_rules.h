// What decides, node by node, whether a ray hits. The search and the inspector's explanation of a
// miss both go by these alone.
#pragma once

#include "input/hit_masks.h"
#include "input/hit_planes.h"
#include "layout/layout.h"
#include "layout/transform.h"

typedef enum TnObstacleKind {
    TN_OBSTACLE_NONE,
    TN_OBSTACLE_INACTIVE,
    TN_OBSTACLE_CANVAS_DISABLED,
    TN_OBSTACLE_BLOCKS_RAYCASTS,
    TN_OBSTACLE_MASKED,
    TN_OBSTACLE_NO_GRAPHIC,
    TN_OBSTACLE_RAYCAST_TARGET,
    TN_OBSTACLE_RAYCAST_PADDING,
    TN_OBSTACLE_OUTSIDE,
    TN_OBSTACLE_TRANSPARENT,
    TN_OBSTACLE_FILTERED,
    TN_OBSTACLE_UNREACHABLE, // in 3D: it faces away, is out of range, or the ray is blocked
} TnObstacleKind;

// One hit test, within one root.
typedef struct TnCast {
    TnLayout *layout;
    const double *point; // on the display
    TnRenderMode mode;
} TnCast;

static inline bool tn_is_on_display(const TnLayout *layout, const double point[2]) {
    const TnDisplay *display = &layout->display;
    return tn_box_holds((TnBox){0, 0, (float)display->width, (float)display->height}, point);
}

// The point, and what the ancestors have to say about it.
typedef struct TnHitRay {
    double point[2]; // NaN in a plane that the ray misses
    int64_t order;
    bool is_masked, is_blocked;
    bool is_layer_masked; // a layer is clipped as one picture, whatever in it is not maskable
    bool hides_graphic;   // the node's own
    bool is_oblique;      // so a child that leaves the plane may be hit outside its bounds
} TnHitRay;

static TN_INLINE bool tn_to_own_space(const TnCast *cast, const TnNode *node, TnHitRay *ray) {
    if (TN_HAS_SPACES && (node->traits & TN_TRANSFORMED) &&
        (tn_is_root(node) ? cast->mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
                          : tn_is_tilted(node))) {
        bool is_hit = tn_hit_plane(&cast->layout->view, node, cast->point, ray->point);
        ray->is_masked = is_hit && tn_is_masked_above(cast->layout->graphics, node, ray->point);
        ray->is_oblique = true;
        return true;
    }
    double *point = ray->point;
    const TnPair local = tn_pair(point) - tn_position(node);
    tn_store_pair(point, local);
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
static TN_INLINE bool tn_enter_node(const TnCast *cast, const TnNode *node, TnHitRay *ray) {
    const TnCanvas *canvas =
        node->traits & TN_INFLUENCES ? tn_component(node, TN_COMPONENT_CANVAS) : NULL;
    if (!tn_to_own_space(cast, node, ray) || (canvas && !canvas->component.enabled)) {
        return false;
    }
    if (canvas && tn_sorts_alone(node)) {
        ray->order = tn_canvas_order(canvas) + tn_mode_order(cast->mode);
        ray->is_masked = ray->is_layer_masked = ray->is_blocked = false;
    }
    const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
    if ((node->traits & TN_INFLUENCES) && tn_plays_exit(node)) {
        return false;
    }
    if (group) {
        ray->is_blocked =
            !group->blocks_raycasts || (ray->is_blocked && !group->ignore_parent_groups);
    }
    ray->is_layer_masked |= ray->is_masked && tn_has(node, TN_COMPONENT_LAYER);
    ray->hides_graphic = ray->is_masked;
    if (tn_has_mask(node) && tn_masks_point(cast->layout->graphics, node, ray->point)) {
        ray->is_masked = true;
        ray->hides_graphic |= !tn_fills_own_hole(node);
    }
    return true;
}

// For a ray that has entered the node.
static TN_INLINE TnObstacleKind tn_graphic_obstacle(const TnCast *cast, const TnNode *node,
                                                    const TnHitRay *ray) {
    if (!node->graphic || !node->graphic->raycast_target) {
        return node->graphic ? TN_OBSTACLE_RAYCAST_TARGET : TN_OBSTACLE_NO_GRAPHIC;
    }
    if (ray->is_blocked || ray->is_layer_masked ||
        (ray->hides_graphic && node->graphic->maskable)) {
        return ray->is_blocked ? TN_OBSTACLE_BLOCKS_RAYCASTS : TN_OBSTACLE_MASKED;
    }
    if (!tn_box_holds(tn_hit_box(node), ray->point)) {
        return TN_OBSTACLE_OUTSIDE;
    }
    const TnGraphicClass *graphic = tn_graphic_class(node);
    return !graphic->is_solid_at || graphic->is_solid_at(cast->layout->graphics, node, ray->point)
               ? TN_OBSTACLE_NONE
               : TN_OBSTACLE_TRANSPARENT;
}
