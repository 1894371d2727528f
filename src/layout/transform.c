#include "layout/transform.h"

#include "layout/view.h"

double tn_node_rotation(const TnNode *node) {
    return node->traits & TN_TURNED ? node->turn : node->authored.rotation;
}

static double control_scale(const TnNode *node) {
    return node->extras ? 1 + node->extras->extra_scale : 1;
}

bool tn_is_transformed(const TnNode *node) {
    const double *scale = node->authored.local_scale;
    return tn_is_root(node) || control_scale(node) != 1 || scale[TN_X] != 1 || scale[TN_Y] != 1 ||
           tn_node_rotation(node) != 0 || tn_has(node, TN_COMPONENT_TRANSFORM3D);
}

static TnAffine affine_in_plane(const TnNode *node) {
    const TnPair position = tn_position(node);
    const double *authored = node->authored.local_scale;
    const double scale[2] = {authored[TN_X] * control_scale(node),
                             authored[TN_Y] * control_scale(node)};
    double right[2] = {1, 0};
    if (tn_node_rotation(node) != 0) {
        tn_direction(tn_node_rotation(node), right);
    }
    return (TnAffine){right[TN_X] * scale[TN_X],
                      right[TN_Y] * scale[TN_X],
                      -right[TN_Y] * scale[TN_Y],
                      right[TN_X] * scale[TN_Y],
                      position[TN_X],
                      position[TN_Y]};
}

// Turns the matrix's axes, taking the direction `from` towards the direction `to`.
static TN_NOINLINE void turn(TnMatrix *matrix, double degrees, int from, int to) {
    if (degrees == 0) {
        return;
    }
    double by[2];
    tn_direction(degrees, by);
    for (int column = 0; column < 3; column++) {
        double *axis = matrix->columns[column], along = axis[from];
        axis[from] = along * by[TN_X] - axis[to] * by[TN_Y];
        axis[to] = along * by[TN_Y] + axis[to] * by[TN_X];
    }
}

TN_NOINLINE TnMatrix tn_node_matrix(const TnNode *node) {
    TnAffine flat = affine_in_plane(node);
    TnMatrix matrix = tn_matrix_from_affine(&flat);
    const TnTransform3D *solid = tn_enabled(node, TN_COMPONENT_TRANSFORM3D);
    if (solid) {
        turn(&matrix, solid->rotation_x, TN_Y, TN_Z);
        turn(&matrix, solid->rotation_y, TN_Z, TN_X);
        matrix.columns[TN_W][TN_Z] = solid->z;
    }
    return matrix;
}

TN_NOINLINE TnMatrix tn_extend_matrix(TnMatrix of_root, const TnNode *node) {
    if (tn_is_root(node)) {
        return of_root;
    }
    // Upwards and in a loop, since 1,000 levels of matrices would not fit the stack.
    TnMatrix below = tn_node_matrix(node);
    for (node = node->parent; !tn_is_root(node); node = node->parent) {
        TnMatrix own = tn_node_matrix(node);
        below = tn_matrix_multiply(&own, &below);
    }
    return tn_matrix_multiply(&of_root, &below);
}

static TN_NOINLINE TnAffine tilted_affine(const TnNode *node) {
    TnMatrix matrix = tn_node_matrix(node);
    return tn_matrix_flatten(&matrix);
}

TnAffine tn_node_affine(const TnNode *node) {
    if (!tn_is_root(node)) {
        return tn_has(node, TN_COMPONENT_TRANSFORM3D) ? tilted_affine(node) : affine_in_plane(node);
    }
    double factor = tn_canvas_of(node)->scale_factor;
    return tn_is_world_root(node)
               ? (TnAffine){TN_WORLD_PIXELS, 0, 0, TN_WORLD_PIXELS, 0, 0}
               : (TnAffine){factor, 0, 0, factor, tn_position(node)[TN_X], tn_position(node)[TN_Y]};
}

bool tn_is_flat(const TnNode *node) {
    if (!TN_HAS_SPACES) {
        return true;
    }
    while (!tn_is_root(node) && !tn_is_tilted(node)) {
        node = node->parent;
    }
    return tn_is_root(node) && !tn_is_world_root(node);
}

static TnAffine flat_world_affine(const TnNode *node) {
    TnAffine parent = tn_is_root(node) ? TN_IDENTITY : flat_world_affine(node->parent);
    return tn_extend_affine(&parent, node);
}

void tn_to_display(const TnNode *node, const double local[2], double point[2]) {
    if (tn_is_flat(node)) {
        TnAffine world = flat_world_affine(node);
        tn_affine_apply(&world, local, point);
        return;
    }
    const TnView *view = tn_scene_of(node)->view;
    TnMatrix to_clip = tn_node_to_clip(view, node);
    double clip[4] = {local[TN_X], local[TN_Y], 0, 1};
    tn_matrix_apply(&to_clip, clip, clip);
    tn_clip_to_display(view, clip, point);
}

TnAffine tn_world_affine(const TnNode *node) {
    if (tn_is_flat(node)) {
        return flat_world_affine(node);
    }
    const double step = 1.0 / 1024;
    double at[2], x[2], y[2];
    tn_to_display(node, (double[2]){0, 0}, at);
    tn_to_display(node, (double[2]){step, 0}, x);
    tn_to_display(node, (double[2]){0, step}, y);
    return (TnAffine){(x[TN_X] - at[TN_X]) / step,
                      (x[TN_Y] - at[TN_Y]) / step,
                      (y[TN_X] - at[TN_X]) / step,
                      (y[TN_Y] - at[TN_Y]) / step,
                      at[TN_X],
                      at[TN_Y]};
}

TN_NOINLINE bool tn_to_local(const TnNode *node, const double point[2], double local[2]) {
    if (!tn_is_flat(node)) {
        TnCrossing crossing = tn_cross_plane(tn_scene_of(node)->view, node, point);
        local[TN_X] = crossing.point[TN_X];
        local[TN_Y] = crossing.point[TN_Y];
        return crossing.is_ahead;
    }
    TnAffine world = flat_world_affine(node), inverse;
    bool has_area = tn_affine_invert(&world, &inverse);
    tn_affine_apply(&inverse, point, local);
    return has_area;
}
