// How each root reaches the display: directly, on a plane before the host's camera, or from a place
// in the host's world. The eye's space is the camera's own.
#pragma once

#include "layout/matrix.h"
#include "scene/component.h"
#include "scene/scene.h"
#include "tenter.h"

typedef struct TnView {
    const TnDisplay *display;
    TnMatrix world_to_eye, eye_to_world, projection;
    double forward; // the sign of z in front of the camera
    bool has_camera, reverses_depth;
    uint32_t revision; // goes up when the camera changes

    TnRayBlocker *blocker;
    TnUI *ui;
    void *user;
} TnView;

// NULL takes the camera away.
TnError tn_view_set_camera(TnView *view, TnScene *scene, const TnCamera *camera);

// NULL stands for the identity.
TnError tn_set_host_matrix(TnNode *node, const double matrix[16]);

static inline TnCanvas *tn_canvas_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_CANVAS);
}

static inline bool tn_is_world_root(const TnNode *node) {
    return TN_HAS_SPACES && tn_is_root(node) &&
           tn_canvas_of(node)->render_mode == TN_RENDER_MODE_WORLD_SPACE;
}

// The mode in effect: without a camera, camera mode is an overlay.
TnRenderMode tn_render_mode(const TnView *view, const TnNode *root);

// Added to tn_canvas_order, so that overlays come after everything in 3D.
static inline int64_t tn_mode_order(TnRenderMode mode) {
    return mode == TN_RENDER_MODE_SCREEN_SPACE_OVERLAY ? 0 : -((int64_t)1 << 50);
}

// From a world root's units to the world. If it faces the camera, only the origin is in the world's
// terms, and the axes are in the eye's.
TnMatrix tn_world_pose(const TnNode *root);

// For a root that is no overlay.
TnMatrix tn_root_to_eye(const TnView *view, const TnNode *root);

// Of a root's pivot, along the view. Parallel canvases so keep their order, wherever they lie.
static inline float tn_sorting_distance(const TnView *view, const TnMatrix *root_to_eye) {
    return (float)tn_clamp(root_to_eye->columns[TN_W][TN_Z] * view->forward, -1e30, 1e30);
}

TnMatrix tn_node_to_clip(const TnView *view, const TnNode *node);

// From a point of clip space to device pixels. What lies behind the camera goes far off the
// display.
void tn_clip_to_display(const TnView *view, const double clip[4], double point[2]);

// Where the ray through a point of the display meets a node's plane.
typedef struct TnCrossing {
    double point[2];
    bool is_ahead;    // of the camera
    bool is_in_range; // between the near and far planes
    bool is_reversed; // the plane's x and y turn the other way on the display
} TnCrossing;

TnCrossing tn_cross_plane(const TnView *view, const TnNode *node, const double point[2]);

// The ray from the camera to a point of a node whose root is no overlay.
TnRay tn_ray_to(const TnView *view, const TnNode *node, const double local[2]);
