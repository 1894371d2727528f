#include "render/offscreen.h"

#include "assets/sprite_cache.h"
#include "layout/transform.h"
#include "render/group.h"
#include "render/mesh_cache.h"
#include "scene/dirty.h"
#include "scene/extras.h"

// A picture is enlarged by up to this much, so that a spring's overshoot does not double its size.
#define MOST_ENLARGEMENT 1.1
// Text that is off the pixels is sampled between texels, and stays sharp only if it has more.
#define MOST_ENLARGEMENT_OF_TEXT 0.75

static double scale_for(double grid, const TnAffine *map, double enlargement) {
    return grid * tn_power_of_two_above(tn_affine_most_stretch(map) / grid / enlargement);
}

static double scale_in_3d(const TnNode *node) {
    TnAffine map = tn_world_affine(node);
    return scale_for(tn_canvas_of(tn_root_of(node))->scale_factor, &map, MOST_ENLARGEMENT);
}

double tn_offscreen_scale(const TnRender *render, const TnNode *node, const TnAffine *world,
                          const TnInherited *inherited, bool is_text_off_pixels) {
    if (inherited->is_off_grid) {
        return scale_in_3d(node);
    }
    TnAffine map = tn_group_apply(inherited->group, world);
    const double enlargement = is_text_off_pixels ? MOST_ENLARGEMENT_OF_TEXT : MOST_ENLARGEMENT;
    double scale = scale_for(render->grid_scale, &map, enlargement);
    double most = scale * enlargement / tn_affine_most_stretch(&map);
    tn_group_limit_scale(inherited->group, world, most / 2, most);
    return scale;
}

void tn_offscreens_follow_camera(TnRender *render) {
    for (uint32_t index = 0; index < render->pictures.count; index++) {
        const TnOffscreen *picture = render->pictures.items[index].picture;
        if (picture->is_off_grid && picture->wanted_scale != scale_in_3d(picture->node)) {
            tn_mark(picture->node, TN_DIRTY_PAINT);
        }
    }
}

TnBox tn_offscreen_region(TnBox box, const double origin[2], double scale) {
    const double per_block = scale / TN_BLOCK_SIZE;
    const TnAffine to_blocks = {
        per_block, 0, 0, per_block, -origin[TN_X] * per_block, -origin[TN_Y] * per_block};
    // It has a clear rim, so that its edges are smooth however it is turned.
    const float rim = 1.5F / TN_BLOCK_SIZE;
    box = tn_box_is_empty(box) ? (TnBox){0} : tn_affine_box(&to_blocks, box);
    return tn_box_round_out(tn_box_grow(box, rim, rim)) * TN_BLOCK_SIZE;
}

static uint32_t pixels_of(const TnSprite *sprite) {
    return sprite ? sprite->desc.texture->width * sprite->desc.texture->height : 0;
}

static void drop_sprite(TnRender *render, TnOffscreen *picture) {
    render->picture_pixels -= pixels_of(picture->sprite);
    tn_asset_release(picture->sprite);
    picture->sprite = NULL;
}

void tn_offscreen_release(TnRender *render, TnOffscreen **place) {
    TnOffscreen *picture = *place;
    if (!picture) {
        return;
    }
    drop_sprite(render, picture);
    tn_table_release(&render->list.tables[TN_QUAD_TABLE], picture->cell, 2);
    tn_table_release(&render->list.tables[TN_INSTANCE_TABLE], picture->own_row, TN_SHADED_CELLS);
    TnOffscreen *last = render->pictures.items[--render->pictures.count].picture;
    render->pictures.items[last->index = picture->index].picture = last;
    free(picture);
    *place = NULL;
}

static TnError create(TnRender *render, TnOffscreen **place, TnNode *node) {
    TnOffscreen *picture = TN_RESERVE(render->pictures, render->pictures.count + 1)
                               ? calloc(1, sizeof *picture)
                               : NULL;
    if (!picture) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    picture->node = node;
    picture->index = render->pictures.count++;
    *place = render->pictures.items[picture->index].picture = picture;
    picture->cell = tn_table_allocate(&render->list.tables[TN_QUAD_TABLE], 2);
    picture->own_row = tn_allocate_instance(render, TN_SHADED_CELLS);
    return picture->cell && picture->own_row ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

static TnError make_sprite(TnRender *render, TnOffscreen *picture, uint32_t width,
                           uint32_t height) {
    TnAssets *assets = render->graphics->assets;
    if ((double)width * height + render->picture_pixels > TN_MAX_LAYER_PIXELS) {
        return TN_ERROR_TOO_MANY_LAYERS;
    }
    TnTexture *texture;
    TnError error = tn_texture_create(assets, width, height, &texture);
    if (!error) {
        texture->is_painted = true;
        error = tn_sprite_create(&(TnSpriteDesc){.texture = texture}, &picture->sprite);
        tn_asset_release(texture);
    }
    render->picture_pixels += pixels_of(picture->sprite);
    return error;
}

TnError tn_offscreen_fit(TnRender *render, TnOffscreen **place, TnNode *node, TnBox region,
                         bool wants_atlas) {
    TnError error = *place ? TN_OK : create(render, place, node);
    TnOffscreen *picture = *place;
    const uint32_t width = (uint32_t)tn_clamp(region[TN_RIGHT] - region[TN_LEFT], 1, 1e6);
    const uint32_t height = (uint32_t)tn_clamp(region[TN_TOP] - region[TN_BOTTOM], 1, 1e6);
    const TnSprite *old = picture ? picture->sprite : NULL;
    if (!error &&
        !(old && old->desc.texture->width == width && old->desc.texture->height == height)) {
        drop_sprite(render, picture);
        error = make_sprite(render, picture, width, height);
        if (!error) {
            picture->sprite->stays_apart = !wants_atlas;
            render->list.features |= tn_sprite_pack(picture->sprite) ? 0 : TN_FEATURE_OWN_TEXTURE;
        }
        render->order_changed = true; // a batch may have had the old one
    }
    if (!error) {
        picture->region = region;
    }
    return error;
}

bool tn_offscreen_write_quads(TnRender *render, const TnOffscreen *picture) {
    const TnSprite *sprite = picture->sprite;
    const double unit = 1 / picture->scale, *origin = picture->origin;
    const TnAffine to_units = {unit, 0, 0, unit, origin[TN_X], origin[TN_Y]};
    // It was painted with its lowest row first.
    TnQuad quads[2] = {
        {tn_affine_box(&to_units, picture->region), .uv = {0, 0, TN_UV_ONE, TN_UV_ONE}, UINT32_MAX,
         TN_TAG_OWN_TEXTURE},
        {tn_node_rect(picture->node), .color = UINT32_MAX, TN_TAG_WHITE},
    };
    if (sprite->is_in_atlas) {
        const int at[2] = {sprite->spot.x, sprite->spot.y};
        for (int side = 0; side < 4; side++) {
            int texel = at[side % 2] + side / 2 * tn_sprite_texels(sprite, side % 2);
            quads[0].uv[side] = (uint16_t)(texel * (TN_UV_ONE / TN_PAGE_SIZE));
        }
        quads[0].tag = TN_TAG_ATLAS | sprite->spot.page;
    }
    return tn_table_store(&render->list.tables[TN_QUAD_TABLE], picture->cell, quads, 2);
}

TnError tn_offscreen_of_graphic(TnRender *render, TnNode *node, const TnAffine *world,
                                const TnInherited *inherited, uint32_t use) {
    if (!tn_extras_of(node)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    const bool is_mask = tn_has(node, TN_COMPONENT_MASK);
    const TnBox bounds = render->renderers.items[node->instance_row].bounds;
    const TnBox rect = tn_node_rect(node);
    // A mask's texels follow the pixels if its corner does. Text has its origin snapped.
    const double origin[2] = {is_mask ? rect[TN_LEFT] : 0, is_mask ? rect[TN_BOTTOM] : 0};
    const double wanted = tn_offscreen_scale(
        render, node, world, inherited,
        !is_mask && !render->renderers.items[node->instance_row].density.is_on_grid);
    const float longest = is_mask ? TN_PAGE_SIZE : 2 * TN_PAGE_SIZE;
    double scale = wanted;
    TnBox region = tn_offscreen_region(bounds, origin, scale);
    while (tn_maxf(region[TN_RIGHT] - region[TN_LEFT], region[TN_TOP] - region[TN_BOTTOM]) >
           longest) {
        region = tn_offscreen_region(bounds, origin, scale /= 2);
    }
    TnOffscreen **place = &node->extras->picture;
    TnError error = tn_offscreen_fit(render, place, node, region, true);
    if (error || (is_mask && !(*place)->sprite->is_in_atlas)) {
        tn_offscreen_release(render, place);
        return error ? error : TN_ERROR_ATLAS_FULL;
    }
    TnOffscreen *picture = *place;
    picture->scale = scale;
    picture->wanted_scale = wanted;
    picture->is_off_grid = inherited->is_off_grid;
    memcpy(picture->origin, origin, sizeof origin);
    const TnBox area = tn_offscreen_area(picture);
    TnInstance cells[TN_SHADED_CELLS] = {
        {(float)scale, 0, 0, (float)scale,
         (float)(area[TN_LEFT] - region[TN_LEFT] - origin[TN_X] * scale),
         (float)(area[TN_BOTTOM] - region[TN_BOTTOM] - origin[TN_Y] * scale), UINT32_MAX, 0}};
    if (render->renderers.items[node->instance_row].material) {
        memcpy(cells + 1, tn_instance_at(&render->list, node->instance_row + 1), sizeof(TnShading));
    }
    bool has_changed = tn_table_store(&render->list.tables[TN_INSTANCE_TABLE], picture->own_row,
                                      cells, TN_SHADED_CELLS);
    has_changed |= tn_offscreen_write_quads(render, picture) || picture->use != use ||
                   (node->dirty & TN_DIRTY_PAINT);
    picture->use = (uint8_t)use;
    picture->sprite->is_uploaded &= !has_changed;
    return TN_OK;
}
