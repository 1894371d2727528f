#include "render/space.h"

#include "layout/transform.h"
#include "render/clip.h"
#include "render/group.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#include <string.h>

static TN_NOINLINE void narrow(const double *from, float *to, int count) {
    for (int index = 0; index < count; index++) {
        to[index] = (float)from[index];
    }
}

TN_NOINLINE bool tn_space_follow_camera(TnRender *render) {
    const TnView *view = render->view;
    TnDrawList *list = &render->list;
    if (list->camera_revision == view->revision) {
        return false;
    }
    TnMatrix world_to_clip = tn_matrix_multiply(&view->projection, &view->world_to_eye);
    narrow((const double *)&world_to_clip, list->camera, 16);
    narrow((const double *)&view->projection, list->camera + 16, 16);
    list->reverses_depth = view->reverses_depth;
    list->camera_revision = view->revision;
    if (list->features & TN_FEATURE_SPACE) {
        render->has_moved = true;
        tn_render_repaint(render);
    }
    return true;
}

// False only if all four corners lie beyond one side of the frustum.
static bool may_be_in_view(const TnView *view, const TnNode *root, const TnMatrix *to_eye) {
    TnBox box = tn_slot_of(root)->bounds;
    uint32_t shared_sides = UINT32_MAX;
    for (int corner = 0; corner < 4 && shared_sides && !tn_box_is_empty(box); corner++) {
        double clip[4] = {(corner & 1 ? box[TN_RIGHT] : box[TN_LEFT]) / TN_WORLD_PIXELS,
                          (corner & 2 ? box[TN_TOP] : box[TN_BOTTOM]) / TN_WORLD_PIXELS, 0, 1};
        tn_matrix_apply(to_eye, clip, clip);
        tn_matrix_apply(&view->projection, clip, clip);
        uint32_t sides = 0;
        for (int axis = 0; axis < 3; axis++) {
            sides = sides << 2 | (clip[axis] > clip[TN_W]) << 1 | (clip[axis] < -clip[TN_W]);
        }
        shared_sides &= sides;
    }
    return !shared_sides;
}

TN_NOINLINE bool tn_space_sight(TnRender *render, TnNode *root) {
    const TnView *view = render->view;
    TnCanvas *canvas = tn_canvas_of(root);
    TnRenderMode mode = tn_render_mode(view, root);
    bool is_culled = false;
    float distance = 0;
    if (mode != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        TnMatrix to_eye = tn_root_to_eye(view, root);
        distance = tn_sorting_distance(view, &to_eye);
        // Its bounds are flat, and do not hold what leaves its plane.
        bool has_bounds = mode == TN_RENDER_MODE_WORLD_SPACE && !render->is_reference &&
                          !(root->traits & TN_HOLDS_ESCAPES);
        is_culled = !view->has_camera || (has_bounds && !may_be_in_view(view, root, &to_eye));
    }
    render->culling_changed |= is_culled != canvas->is_culled;
    render->distances_changed |= distance != canvas->distance;
    canvas->is_culled = is_culled;
    canvas->distance = distance;
    return !is_culled;
}

static TnClip *clip_at(const TnRender *render, uint32_t row) {
    return tn_clip_at(&render->list, row);
}

static uint32_t space_row_of(const TnNode *node) {
    return node->extras ? node->extras->space_row : 0;
}

TN_NOINLINE void tn_space_release(TnRender *render, TnNode *node) {
    uint32_t row = space_row_of(node);
    if (row) {
        TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
        tn_table_release(clips, clip_at(render, row)->next, TN_CLIP_CELLS);
        tn_table_release(clips, row, TN_CLIP_CELLS);
        node->extras->space_row = 0;
        tn_render_repaint(render);
        render->order_changed = render->canvases_changed = true;
    }
}

static uint32_t new_row(TnRender *render, const TnNode *node) {
    TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
    uint32_t row = tn_table_allocate(clips, TN_CLIP_CELLS);
    if (row) {
        *clip_at(render, row) = (TnClip){0};
    } else {
        tn_render_fail(render, node, clips->refusal);
    }
    return row;
}

static bool acquire(TnRender *render, TnNode *node) {
    if (!tn_extras_of(node)) {
        tn_render_fail(render, node, TN_ERROR_OUT_OF_MEMORY);
        return false;
    }
    uint32_t row = new_row(render, node);
    if (row) {
        node->extras->space_row = row;
        render->order_changed = render->canvases_changed = true;
        render->list.features |= TN_FEATURE_SPACE;
    }
    return row;
}

static TN_NOINLINE void write_row(TnRender *render, uint32_t row, const TnClip *clip) {
    if (tn_table_store(&render->list.tables[TN_CLIP_TABLE], row, clip, TN_CLIP_CELLS)) {
        render->has_moved = true;
        tn_render_repaint(render);
    }
}

static TnSpace space_of(const TnView *view, const TnNode *node, const TnMatrix *to_units) {
    const TnNode *root = tn_root_of(node);
    TnSpace space = {0};
    TnMatrix matrix;
    if (tn_is_world_root(root)) {
        matrix = tn_world_pose(root);
        narrow(matrix.columns[TN_W], space.anchor, 3);
        space.faces_camera = tn_canvas_of(root)->face_camera;
        memset(matrix.columns[TN_W], 0, sizeof matrix.columns[TN_W]);
        matrix = tn_extend_matrix(matrix, node);
    } else {
        matrix = tn_node_to_clip(view, node);
        space.faces_camera = -1;
    }
    matrix = tn_matrix_multiply(&matrix, to_units);
    narrow(matrix.columns[TN_X], space.axes[TN_X], 4);
    narrow(matrix.columns[TN_Y], space.axes[TN_Y], 4);
    narrow(matrix.columns[TN_W], space.origin, 4);
    return space;
}

// The link that puts a space under the clips of its parent's.
static TnClip bridge_of(const TnRender *render, const TnNode *node, const TnAffine *parent_world,
                        const TnMatrix *to_units, uint32_t outer_row) {
    const TnClip *outer = clip_at(render, outer_row);
    TnMatrix own = tn_node_matrix(node), matrix = tn_matrix_from_affine(parent_world);
    matrix = tn_matrix_multiply(&matrix, &own);
    matrix = tn_matrix_multiply(&matrix, to_units);
    TnClip clip = {.box = TN_BOUNDLESS, .next = outer->first_shape | TN_CLIP_IS_BRIDGE};
    clip.bridge.outer_box = tn_clip_box(&render->list, outer_row);
    for (int index = 0; index < 12; index++) {
        clip.bridge.rows[index / 4][index % 4] = (float)matrix.columns[index % 4][index / 4];
    }
    return clip;
}

// A tilted node has about as many pixels as it would cover if it faced the viewer.
static TnAffine pixels_of(const TnNode *node, const TnAffine *parent_world) {
    if (tn_is_root(node)) {
        return tn_node_affine(node);
    }
    const double *own = node->authored.local_scale;
    double scale = tn_max(tn_affine_stretch(parent_world, TN_X) * fabs(own[TN_X]),
                          tn_affine_stretch(parent_world, TN_Y) * fabs(own[TN_Y]));
    return (TnAffine){scale, 0, 0, scale, 0, 0};
}

// Gives the row of its bridge, which it has only while something above clips it.
static uint32_t keep_bridge(TnRender *render, const TnNode *node, bool is_clipped) {
    TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
    uint32_t row = clip_at(render, space_row_of(node))->next;
    if (!is_clipped) {
        tn_table_release(clips, row, TN_CLIP_CELLS);
        return 0;
    }
    render->list.features |= TN_FEATURE_CLIP_BOX | TN_FEATURE_CLIP_SHAPE;
    return row ? row : new_row(render, node);
}

// In a layer, what is tilted is flattened.
static bool starts_space(const TnView *view, const TnNode *node, const TnInherited *inherited) {
    return tn_is_root(node) ? tn_render_mode(view, node) != TN_RENDER_MODE_SCREEN_SPACE_OVERLAY
                            : tn_is_tilted(node) && !inherited->layer;
}

// Apart, or its matrices would take up the stack at every level of the walk.
TN_NOINLINE bool tn_space_enter(TnRender *render, TnNode *node, TnAffine parent, TnAffine *world,
                                TnInherited *inherited) {
    bool had_space = space_row_of(node);
    if (!starts_space(render->view, node, inherited)) {
        tn_space_release(render, node);
        return had_space;
    }
    if (!had_space && !acquire(render, node)) {
        return true;
    }
    tn_group_leave(&parent, inherited);
    TnAffine pixels = pixels_of(node, &parent), inverse;
    if (!tn_affine_invert(&pixels, &inverse)) {
        inverse = (TnAffine){0};
    }
    TnMatrix to_units = tn_matrix_from_affine(&inverse);
    uint32_t row = space_row_of(node);
    const uint32_t outer = inherited->clip_row;
    const bool is_clipped =
        outer && (clip_at(render, outer)->first_shape ||
                  !tn_box_contains(tn_clip_box(&render->list, outer), TN_BOUNDLESS));
    const uint32_t old_bridge = clip_at(render, row)->next;
    const uint32_t bridge_row = keep_bridge(render, node, is_clipped);
    TnClip clip = {.box = TN_BOUNDLESS, .next = bridge_row, .space_row = row};
    clip.space = space_of(render->view, node, &to_units);
    write_row(render, row, &clip);
    if (bridge_row) {
        clip = bridge_of(render, node, &parent, &to_units, outer);
        clip.first_shape = bridge_row;
        clip.space_row = row;
        write_row(render, bridge_row, &clip);
    }
    inherited->space_row = inherited->open_row = row;
    inherited->is_transformed = inherited->is_slanted = false;
    inherited->clip_row = bridge_row ? bridge_row : row;
    if (!tn_is_root(node) || tn_is_world_root(node)) {
        inherited->is_off_grid = true;
        inherited->pixel_perfect = false;
        inherited->clip_box = inherited->open_box = TN_BOUNDLESS;
    }
    *world = pixels;
    bool has_moved = node->dirty & TN_DIRTY_MOVED;
    node->dirty &= ~TN_DIRTY_MOVED;
    // The rows of the spaces inside it have this one's matrix in theirs.
    return !had_space || bridge_row != old_bridge ||
           (has_moved && (node->traits & TN_HOLDS_ESCAPES));
}

// As shaders/quad.vert does it.
static void to_clip(const TnDrawList *list, const TnSpace *space, float x, float y,
                    double clip[4]) {
    const float *turns = list->camera + (space->faces_camera > 0 ? 16 : 0);
    double offset[4];
    for (int row = 0; row < 4; row++) {
        clip[row] = offset[row] =
            space->axes[TN_X][row] * x + space->axes[TN_Y][row] * y + space->origin[row];
    }
    for (int row = 0; row < 4 && space->faces_camera >= 0; row++) {
        clip[row] = list->camera[12 + row];
        for (int axis = 0; axis < 3; axis++) {
            clip[row] += list->camera[axis * 4 + row] * space->anchor[axis] +
                         turns[axis * 4 + row] * offset[axis];
        }
    }
}

TnBox tn_space_project(const TnRender *render, uint32_t row, TnBox box) {
    const TnDrawList *list = &render->list;
    TnBox pixels = TN_EMPTY_BOX;
    for (int corner = 0; corner < 4 && !tn_box_is_empty(box); corner++) {
        double clip[4], point[2];
        to_clip(list, &clip_at(render, row)->space, corner & 1 ? box[TN_RIGHT] : box[TN_LEFT],
                corner & 2 ? box[TN_TOP] : box[TN_BOTTOM], clip);
        if (!(clip[TN_W] > 0)) {
            return list->screen;
        }
        tn_clip_to_display(render->view, clip, point);
        float x = (float)point[TN_X], y = (float)point[TN_Y];
        pixels = tn_box_union(pixels, tn_box_grow((TnBox){x, y, x, y}, TN_FRINGE, TN_FRINGE));
    }
    return tn_box_intersection(tn_box_round_out(pixels), list->screen);
}
