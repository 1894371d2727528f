#include "layout/view.h"

#include "layout/transform.h"
#include "scene/dirty.h"

#include <string.h>

static bool is_perspective(const TnMatrix *projection) {
    return projection->columns[TN_Z][TN_W] != 0;
}

static bool read_camera(TnView *view, const TnCamera *camera) {
    memcpy(&view->world_to_eye, camera->view, sizeof camera->view);
    memcpy(&view->projection, camera->projection, sizeof camera->projection);
    const double *z = view->projection.columns[TN_Z];
    view->reverses_depth = camera->reversed_depth;
    view->forward = copysign(1, is_perspective(&view->projection) ? z[TN_W]
                                : camera->reversed_depth          ? -z[TN_Z]
                                                                  : z[TN_Z]);
    return tn_matrix_is_finite(&view->world_to_eye) && tn_matrix_is_finite(&view->projection) &&
           tn_matrix_invert(&view->world_to_eye, &view->eye_to_world) &&
           camera->projection[0] * camera->projection[5] != 0;
}

static TN_NOINLINE bool is_same(const void *first, const void *second) {
    return memcmp(first, second, sizeof(TnMatrix)) == 0;
}

TnError tn_view_set_camera(TnView *view, TnScene *scene, const TnCamera *camera) {
    TnView now = *view;
    now.has_camera = camera != NULL;
    now.projection = (TnMatrix){0};
    if (camera && !read_camera(&now, camera)) {
        return TN_ERROR_BAD_MATRIX;
    }
    bool keeps_lens =
        is_same(&now.projection, &view->projection) && now.reverses_depth == view->reverses_depth;
    now.revision += !keeps_lens || !is_same(&now.world_to_eye, &view->world_to_eye);
    *view = now;
    for (TnNode *root = keeps_lens ? NULL : scene->stage.last_child; root; root = root->previous) {
        if (tn_canvas_of(root)->render_mode == TN_RENDER_MODE_SCREEN_SPACE_CAMERA) {
            tn_mark(root, TN_DIRTY_BOUNDS);
        }
    }
    return TN_OK;
}

TnError tn_set_host_matrix(TnNode *node, const double matrix[16]) {
    TnCanvas *canvas = tn_canvas_of(node);
    TnMatrix given = {0};
    if (matrix) {
        memcpy(&given, matrix, sizeof given);
    }
    if (!canvas) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (!tn_matrix_is_finite(&given) || (matrix && given.columns[TN_W][TN_W] != 1)) {
        return TN_ERROR_BAD_MATRIX;
    }
    if (!is_same(canvas->host_matrix, &given)) {
        memcpy(canvas->host_matrix, &given, sizeof given);
        tn_mark_simply(node, TN_DIRTY_BOUNDS);
    }
    return TN_OK;
}

TnRenderMode tn_render_mode(const TnView *view, const TnNode *root) {
    TnRenderMode mode = tn_canvas_of(root)->render_mode;
    return !TN_HAS_SPACES || (mode == TN_RENDER_MODE_SCREEN_SPACE_CAMERA && !view->has_camera)
               ? TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
               : mode;
}

TN_NOINLINE TnMatrix tn_world_pose(const TnNode *root) {
    const TnCanvas *canvas = tn_canvas_of(root);
    TnMatrix own = tn_node_matrix(root), host;
    memcpy(&host, canvas->host_matrix, sizeof host);
    if (host.columns[TN_W][TN_W] == 0) {
        return own;
    }
    TnMatrix pose = tn_matrix_multiply(&host, &own);
    // It keeps the host's scale, and leaves its rotation.
    for (int row = 0; canvas->face_camera && row < 3; row++) {
        double scale = tn_length(host.columns[row]);
        for (int column = 0; column < 3; column++) {
            pose.columns[column][row] = own.columns[column][row] * scale;
        }
    }
    return pose;
}

// The display's pixels are spread over all that the camera sees of the plane.
static TnMatrix plane_to_eye(const TnView *view, const TnNode *root) {
    const TnCanvas *canvas = tn_canvas_of(root);
    const double(*lens)[4] = view->projection.columns;
    const double pixels[2] = {view->display->width, view->display->height};
    double z = view->forward * canvas->plane_distance, w = lens[TN_Z][TN_W] * z + lens[TN_W][TN_W];
    TnMatrix matrix = {.columns[TN_W] = {0, 0, z, 1}};
    for (int axis = 0; axis < 2; axis++) {
        double per_pixel = 2 * w / lens[axis][axis] / tn_max(pixels[axis], 1e-9);
        matrix.columns[axis][axis] = per_pixel * canvas->scale_factor;
        matrix.columns[TN_W][axis] =
            per_pixel * tn_position(root)[axis] -
            (w + lens[TN_Z][axis] * z + lens[TN_W][axis]) / lens[axis][axis];
    }
    matrix.columns[TN_Z][TN_Z] = -view->forward * fabs(matrix.columns[TN_Y][TN_Y]);
    return matrix;
}

TN_NOINLINE TnMatrix tn_root_to_eye(const TnView *view, const TnNode *root) {
    if (!tn_is_world_root(root)) {
        return plane_to_eye(view, root);
    }
    TnMatrix pose = tn_world_pose(root);
    for (int column = tn_canvas_of(root)->face_camera ? TN_W : 0; column < 4; column++) {
        tn_matrix_apply(&view->world_to_eye, pose.columns[column], pose.columns[column]);
    }
    return pose;
}

static TnMatrix overlay_to_clip(const TnView *view, const TnNode *root) {
    double x = 2 / tn_max(view->display->width, 1e-9), y = 2 / tn_max(view->display->height, 1e-9);
    TnAffine to_clip = {x, 0, 0, y, -1, -1}, to_pixels = tn_node_affine(root);
    TnAffine whole = tn_affine_multiply(&to_clip, &to_pixels);
    TnMatrix matrix = tn_matrix_from_affine(&whole);
    matrix.columns[TN_Z][TN_Z] = 0;
    return matrix;
}

TN_NOINLINE TnMatrix tn_node_to_clip(const TnView *view, const TnNode *node) {
    const TnNode *root = tn_root_of(node);
    if (tn_render_mode(view, root) == TN_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        return tn_extend_matrix(overlay_to_clip(view, root), node);
    }
    TnMatrix to_eye = tn_root_to_eye(view, root);
    return tn_extend_matrix(tn_matrix_multiply(&view->projection, &to_eye), node);
}

TN_NOINLINE void tn_clip_to_display(const TnView *view, const double clip[4], double point[2]) {
    double w = tn_max(clip[TN_W], 1e-9);
    point[TN_X] = (clip[TN_X] / w + 1) * view->display->width / 2;
    point[TN_Y] = (clip[TN_Y] / w + 1) * view->display->height / 2;
}

TN_NOINLINE TnCrossing tn_cross_plane(const TnView *view, const TnNode *node,
                                      const double point[2]) {
    const double aim[2] = {2 * point[TN_X] / tn_max(view->display->width, 1e-9) - 1,
                           2 * point[TN_Y] / tn_max(view->display->height, 1e-9) - 1};
    // Sheared so that the ray is the line where x and y are 0, and the crossing a 2D problem.
    TnMatrix to_clip = tn_node_to_clip(view, node);
    for (int column = 0; column < 4; column++) {
        to_clip.columns[column][TN_X] -= aim[TN_X] * to_clip.columns[column][TN_W];
        to_clip.columns[column][TN_Y] -= aim[TN_Y] * to_clip.columns[column][TN_W];
    }
    TnAffine flat = tn_matrix_flatten(&to_clip), inverse;
    bool has_area = tn_affine_invert(&flat, &inverse);
    double clip[4] = {inverse.tx, inverse.ty, 0, 1};
    tn_matrix_apply(&to_clip, clip, clip);
    bool is_ahead = has_area && clip[TN_W] > 0;
    return (TnCrossing){
        .point = {inverse.tx, inverse.ty},
        .is_ahead = is_ahead,
        .is_in_range = is_ahead && fabs(clip[TN_Z]) <= clip[TN_W],
        .is_reversed = flat.a * flat.d < flat.b * flat.c,
    };
}

TN_NOINLINE TnRay tn_ray_to(const TnView *view, const TnNode *node, const double local[2]) {
    TnMatrix to_eye = tn_extend_matrix(tn_root_to_eye(view, tn_root_of(node)), node);
    double end[4] = {local[TN_X], local[TN_Y], 0, 1};
    tn_matrix_apply(&to_eye, end, end);
    double spread = is_perspective(&view->projection) ? 0 : 1;
    double start[4] = {end[TN_X] * spread, end[TN_Y] * spread, 0, 1};
    tn_matrix_apply(&view->eye_to_world, start, start);
    tn_matrix_apply(&view->eye_to_world, end, end);
    TnRay ray;
    for (int axis = 0; axis < 3; axis++) {
        ray.origin[axis] = start[axis];
        end[axis] -= start[axis];
    }
    ray.distance = tn_length(end);
    for (int axis = 0; axis < 3; axis++) {
        ray.direction[axis] = end[axis] / ray.distance;
    }
    return ray;
}
