#include "render/clip.h"

#include "layout/transform.h"
#include "render/damage.h"
#include "render/layer.h"
#include "render/mesh_cache.h"
#include "scene/component.h"

enum {
    // The box round a shape only saves work, and must not cut its edge however its group is scaled.
    SLACK = 8
};

TnAffine tn_change_of(const TnDrawList *list, uint32_t group_row) {
    const TnGroupPose *pose = &tn_clip_at(list, group_row)->pose;
    return (TnAffine){pose->axes[0], pose->axes[1],     pose->axes[2],
                      pose->axes[3], pose->shift[TN_X], pose->shift[TN_Y]};
}

TnBox tn_clip_box(const TnDrawList *list, uint32_t row) {
    const TnClip *clip = row ? tn_clip_at(list, row) : NULL;
    if (!TN_HAS_LARGE_SCENES || !clip || !clip->group_row) {
        return clip ? clip->box : TN_BOUNDLESS;
    }
    const TnAffine change = tn_change_of(list, clip->group_row);
    TnBox box =
        tn_box_contains(clip->box, TN_BOUNDLESS) ? clip->box : tn_affine_box(&change, clip->box);
    return clip->next & TN_CLIP_IS_OPEN
               ? box
               : tn_box_intersection(box, tn_clip_at(list, clip->group_row)->pose.outer_box);
}

// Puts the clip at the head of its chain. `map` takes the shape's own units to pixels.
static void add_shape(TnRender *render, TnClip *clip, uint32_t row, const TnAffine *map,
                      TnBox box) {
    TnAffine back;
    tn_affine_invert(map, &back);
    back.tx -= (box[TN_LEFT] + box[TN_RIGHT]) / 2;
    back.ty -= (box[TN_BOTTOM] + box[TN_TOP]) / 2;
    clip->shape = (TnClipShape){
        {(float)back.a, (float)back.b, (float)back.c, (float)back.d, (float)back.tx,
         (float)back.ty},
        .half_size = {(box[TN_RIGHT] - box[TN_LEFT]) / 2, (box[TN_TOP] - box[TN_BOTTOM]) / 2},
    };
    clip->next |= clip->first_shape;
    clip->first_shape = row;
    render->list.features |= TN_FEATURE_CLIP_SHAPE;
}

static void narrow(TnClip *clip, const TnAffine *world, TnBox rect, float slack) {
    clip->box =
        tn_box_intersection(clip->box, tn_box_grow(tn_affine_box(world, rect), slack, slack));
}

static void add_rectangle(TnRender *render, TnClip *clip, uint32_t row, const TnAffine *world,
                          TnBox rect, const double radii[4], bool is_smooth) {
    is_smooth |= radii[0] + radii[1] + radii[2] + radii[3] > 0;
    narrow(clip, world, rect, is_smooth ? SLACK : 0);
    if (is_smooth && !tn_box_is_empty(rect)) {
        add_shape(render, clip, row, world, rect);
        tn_fit_radii(radii, rect[TN_RIGHT] - rect[TN_LEFT], rect[TN_TOP] - rect[TN_BOTTOM],
                     clip->shape.radii);
    }
}

static void add_rect_mask(TnRender *render, TnClip *clip, uint32_t row, const TnNode *node,
                          const TnAffine *world, const TnInherited *inherited) {
    const TnRectMask2D *mask = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    add_rectangle(render, clip, row, world, tn_box_inset(tn_node_rect(node), mask->padding),
                  mask->corner_radius,
                  inherited->is_slanted || mask->softness[TN_X] + mask->softness[TN_Y] > 0);
    for (int axis = 0; axis < 2; axis++) {
        clip->shape.fade[axis] = (float)(mask->softness[axis] / 2);
    }
}

// The stencil has no partial cover, so the graphic's outline clips too. That smooths the edge, and
// keeps the children off the stencil of the masks that share its draw calls.
static void add_outline(TnRender *render, TnClip *clip, uint32_t row, const TnNode *node,
                        const TnAffine *world, const TnInherited *inherited) {
    TnRenderer *renderer = &render->renderers.items[node->instance_row];
    const TnBox bounds = renderer->bounds;
    const TnRoundedRect *rounded = tn_enabled(node, TN_COMPONENT_ROUNDED_RECT);
    const bool is_rounded = rounded && renderer->cell_count == TN_MESH_DETAILED;
    const float slack = renderer->is_pixel_aligned ? (float)(1 / render->grid_scale) : 0;
    add_rectangle(render, clip, row, world, tn_box_grow(bounds, slack, slack),
                  is_rounded ? rounded->corner_radius : (double[4]){0},
                  inherited->is_slanted || renderer->has_shapes || renderer->form >= TN_MESH_FREE);
}

// False if there is no room for it.
static bool add_picture(TnRender *render, TnClip *clip, uint32_t row, TnNode *node,
                        const TnAffine *world, const TnInherited *inherited) {
    const TnMask *mask = tn_enabled(node, TN_COMPONENT_MASK);
    TnError error =
        tn_offscreen_of_graphic(render, node, world, inherited,
                                mask->mode == TN_MASK_MODE_ALPHA ? TN_USE_COLOR : TN_USE_SHAPE);
    if (error) {
        tn_render_fail(render, node, error);
        return false;
    }
    const TnOffscreen *picture = node->extras->picture;
    const double unit = 1 / picture->scale;
    const TnAffine to_units = {unit, 0, 0, unit, picture->origin[TN_X], picture->origin[TN_Y]};
    const TnAffine map = tn_affine_multiply(world, &to_units);
    if (!mask->invert) {
        narrow(clip, &map, picture->region, 0);
    }
    add_shape(render, clip, row, &map, picture->region);
    clip->next |= TN_CLIP_IS_PICTURE;
    clip->shape.spot[TN_X] = picture->sprite->spot.x;
    clip->shape.spot[TN_Y] = picture->sprite->spot.y;
    clip->shape.page = picture->sprite->spot.page;
    clip->shape.is_inverted = mask->invert;
    render->list.features |= TN_FEATURE_CLIP_PICTURE;
    return true;
}

// A mask's picture is the node's only one.
static void drop_picture(TnRender *render, TnNode *node) {
    if (TN_HAS_LAYERS && node->extras &&
        !(node->instance_row && render->renderers.items[node->instance_row].is_flattened)) {
        tn_offscreen_release(render, &node->extras->picture);
    }
}

static void add_mask(TnRender *render, TnClip *clip, uint32_t row, TnNode *node,
                     const TnAffine *world, const TnInherited *inherited) {
    const TnMask *mask = tn_enabled(node, TN_COMPONENT_MASK);
    if (node->instance_row && tn_is_stencil_mask(node)) {
        add_outline(render, clip, row, node, world, inherited);
    } else if (TN_HAS_LAYERS && node->instance_row &&
               add_picture(render, clip, row, node, world, inherited)) {
        return;
    } else if (!mask->invert) {
        clip->box = TN_EMPTY_BOX;
    }
    drop_picture(render, node);
}

static TnClip inside_of(const TnDrawList *list, uint32_t row) {
    const TnClip *outer = row ? tn_clip_at(list, row) : &(TnClip){.box = TN_BOUNDLESS};
    return (TnClip){outer->box,       outer->first_shape, outer->next & TN_CLIP_IS_OPEN,
                    outer->space_row, outer->group_row,   .shape.is_written = false};
}

// Its graphics keep their instances when only the clip changes, and so do not note the damage.
static void store(TnRender *render, uint32_t row, TnClip clip, const TnInherited *inherited) {
    clip.box = tn_box_is_empty(clip.box) ? (TnBox){0} : clip.box;
    const bool is_new = !tn_clip_at(&render->list, row)->shape.is_written;
    const TnBox old = is_new ? TN_EMPTY_BOX : tn_clip_box(&render->list, row);
    clip.shape.is_written = 1;
    if (!tn_table_store(&render->list.tables[TN_CLIP_TABLE], row, &clip, TN_CLIP_CELLS)) {
        return;
    }
    render->has_moved = true;
    if (!is_new &&
        tn_damage_needs_box(render, inherited->layer ? inherited->layer->picture : NULL)) {
        tn_damage_box(render, inherited->space_row ? TN_BOUNDLESS : old, 1);
        tn_damage_box(render, tn_clip_box(&render->list, row), 1);
    }
}

static void write_rows(TnRender *render, TnNode *node, const TnAffine *world,
                       const TnInherited *inherited, bool is_double) {
    TnClip clip = inside_of(&render->list, inherited->clip_row);
    const uint32_t row = node->clip_row, second_row = row + TN_CLIP_CELLS;
    if (tn_has(node, TN_COMPONENT_RECT_MASK_2D)) {
        add_rect_mask(render, &clip, is_double ? second_row : row, node, world, inherited);
    }
    if (is_double) {
        store(render, second_row, clip, inherited);
        clip = inside_of(&render->list, second_row);
        clip.next |= TN_CLIP_IS_DOUBLE;
    }
    if (tn_is_mask(node)) {
        add_mask(render, &clip, row, node, world, inherited);
    } else {
        drop_picture(render, node);
    }
    store(render, row, clip, inherited);
    render->list.features |= TN_FEATURE_CLIP_BOX;
}

static bool has_two_rows(const TnRender *render, const TnNode *node) {
    return tn_clip_at(&render->list, node->clip_row)->next & TN_CLIP_IS_DOUBLE;
}

TN_NOINLINE void tn_clip_update(TnRender *render, TnNode *node, const TnAffine *world,
                                TnInherited *inherited, bool has_changed) {
    TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
    const bool is_double = tn_has(node, TN_COMPONENT_RECT_MASK_2D) && tn_is_mask(node);
    if (node->clip_row && is_double != has_two_rows(render, node)) {
        tn_clip_release(render, node);
    }
    if (!node->clip_row) {
        const uint32_t cells = TN_CLIP_CELLS << is_double;
        node->clip_row = tn_table_allocate(clips, cells);
        if (node->clip_row) {
            memset(tn_table_cell(clips, node->clip_row), 0, (size_t)cells * TN_CELL_BYTES);
        }
        has_changed = true;
    }
    if (!node->clip_row) {
        tn_render_fail(render, node, clips->refusal);
        inherited->clip_box = TN_EMPTY_BOX;
        return;
    }
    if (has_changed) {
        write_rows(render, node, world, inherited, is_double);
    }
    TnBox box = tn_clip_at(&render->list, node->clip_row)->box;
    // In 3D, the fringe of what lies just outside may be any number of the space's pixels wide.
    const float slack = TN_HAS_SPACES && inherited->is_off_grid
                            ? (box[TN_RIGHT] - box[TN_LEFT] + box[TN_TOP] - box[TN_BOTTOM]) / 16
                            : 0;
    box = tn_box_intersection(inherited->clip_box, tn_box_grow(box, slack, slack));
    inherited->clip_box =
        box[TN_LEFT] < box[TN_RIGHT] && box[TN_BOTTOM] < box[TN_TOP] ? box : TN_EMPTY_BOX;
    inherited->clip_row = node->clip_row;
}

TN_NOINLINE void tn_clip_release(TnRender *render, TnNode *node) {
    if (node->clip_row) {
        // A graphic that is still shown was drawn within this row.
        if ((node->traits & TN_SHOWN) && tn_damage_needs_box(render, NULL)) {
            const bool is_flat = !tn_clip_at(&render->list, node->clip_row)->space_row;
            tn_damage_box(render,
                          is_flat ? tn_clip_box(&render->list, node->clip_row) : TN_BOUNDLESS, 1);
        }
        tn_table_release(&render->list.tables[TN_CLIP_TABLE], node->clip_row,
                         TN_CLIP_CELLS << has_two_rows(render, node));
        node->clip_row = 0;
        drop_picture(render, node);
    }
}
