#include "render/clip.h"

#include "render/renderer.h"
#include "scene/component.h"

static bool is_plain_box(const TnRectMask2D *mask, const TnAffine *world) {
    const double *radii = mask->corner_radius;
    bool is_square_on = tn_affine_is_upright(world) || (world->a == 0 && world->d == 0);
    return is_square_on && mask->softness[TN_X] + mask->softness[TN_Y] == 0 &&
           radii[0] + radii[1] + radii[2] + radii[3] == 0;
}

// The pixels whose centres lie inside.
static TnBox round_to_centers(TnBox box) {
    return (TnBox){floorf(box.x0 + 0.5F), floorf(box.y0 + 0.5F), floorf(box.x1 + 0.5F),
                   floorf(box.y1 + 0.5F)};
}

static void describe_shape(TnClipShape *shape, const TnRectMask2D *mask, TnBox rect,
                           const TnAffine *world) {
    TnAffine map;
    tn_affine_invert(world, &map);
    map.tx -= (rect.x0 + rect.x1) / 2;
    map.ty -= (rect.y0 + rect.y1) / 2;
    const double terms[6] = {map.a, map.b, map.c, map.d, map.tx, map.ty};
    for (int index = 0; index < 6; index++) {
        shape->from_pixels[index] = (float)terms[index];
    }
    const float size[2] = {rect.x1 - rect.x0, rect.y1 - rect.y0};
    for (int axis = 0; axis < 2; axis++) {
        shape->half_size[axis] = size[axis] / 2;
        shape->fade[axis] = (float)(mask->softness[axis] / 2);
        shape->scale[axis] = (float)tn_affine_stretch(world, axis);
    }
    tn_fit_radii(mask->corner_radius, size[TN_X], size[TN_Y], shape->radii);
}

static void add_rect_mask(TnClip *clip, const TnNode *node, const TnRectMask2D *mask,
                          const TnAffine *world, bool is_off_grid) {
    TnBox rect = tn_box_inset(tn_node_rect(node), mask->padding);
    TnBox box = tn_affine_box(world, rect);
    if (is_plain_box(mask, world)) {
        clip->box = tn_box_intersection(clip->box, is_off_grid ? box : round_to_centers(box));
        return;
    }
    clip->box = tn_box_intersection(clip->box, tn_box_round_out(box));
    clip->next_shape = clip->first_shape;
    clip->first_shape = node->clip_row;
    describe_shape(&clip->shape, mask, rect, world);
}

static void write_row(TnRender *render, const TnNode *node, const TnAffine *world,
                      const TnInherited *inherited) {
    TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
    TnClip clip = {.box = inherited->clip_box, .space_row = inherited->space_row};
    if (inherited->clip_row) {
        clip.first_shape = ((const TnClip *)tn_table_cell(clips, inherited->clip_row))->first_shape;
    }
    const TnRectMask2D *mask = tn_enabled(node, TN_COMPONENT_RECT_MASK_2D);
    if (mask) {
        add_rect_mask(&clip, node, mask, world, inherited->is_off_grid);
    }
    // This keeps its children off the stencil of the masks that share its draws.
    if (tn_is_stencil_mask(node) && !render->is_reference) {
        clip.box = tn_box_intersection(clip.box, tn_renderer_pixels(render, node->placement_row));
    }
    if (tn_box_is_empty(clip.box)) {
        clip.box = (TnBox){0};
    }
    *(TnClip *)tn_table_write(clips, node->clip_row, TN_CLIP_CELLS) = clip;
    render->list.features |= TN_FEATURE_CLIP_BOX | (clip.first_shape ? TN_FEATURE_CLIP_SHAPE : 0);
    render->has_moved = true;
}

void tn_clip_update(TnRender *render, TnNode *node, const TnAffine *world, TnInherited *inherited,
                    bool has_changed) {
    TnGpuTable *clips = &render->list.tables[TN_CLIP_TABLE];
    if (!node->clip_row) {
        node->clip_row = tn_table_allocate(clips, TN_CLIP_CELLS);
        has_changed = true;
    }
    if (!node->clip_row) {
        tn_render_fail(render, node, clips->refusal);
        inherited->clip_box = TN_EMPTY_BOX;
        return;
    }
    if (has_changed) {
        write_row(render, node, world, inherited);
    }
    TnBox box = ((const TnClip *)tn_table_cell(clips, node->clip_row))->box;
    inherited->clip_box = box.x0 < box.x1 && box.y0 < box.y1 ? box : TN_EMPTY_BOX;
    inherited->clip_row = node->clip_row;
}

void tn_clip_release(TnRender *render, TnNode *node) {
    tn_table_release(&render->list.tables[TN_CLIP_TABLE], node->clip_row, TN_CLIP_CELLS);
    node->clip_row = 0;
}
