// Hands web/inspector the numbers that only C has. All that is made of them is made there.
#include "bridge/bridge.h"
#include "gl/backend.h"
#include "layout/transform.h"
#include "render/clip.h"
#include "render/space.h"

TN_IMPORT(endStage) void host_end_stage(TnStage stage);

static void end_stage(TnStage stage) {
    host_end_stage(stage);
}

TN_EXPORT(watchStages) void tn_bridge_watch_stages(bool watches) {
    tn_bridge.ui->on_stage = watches ? end_stage : NULL;
}

TN_EXPORT(nearestHandler) TnNode *tn_bridge_nearest_handler(const TnNode *node, TnEventType type) {
    return tn_nearest_handler(&tn_bridge.ui->input, tn_id_of(node), type);
}

// Why a sprite has a texture of its own. web/inspector/draw-calls.ts has the words.
typedef enum Apartness {
    FREED,
    LAYER,
    LIVE,
    REPEATS,
    MATERIAL,
    LARGE,
    ATLAS_FULL
} Apartness;

static Apartness apartness_of(const TnSprite *sprite) {
    // The latest frame's list may name a sprite that has been freed since.
    const TnSprite *known = tn_bridge.ui->assets.sprites;
    while (known && known != sprite) {
        known = known->next;
    }
    if (!known) {
        return FREED;
    }
    const TnTexture *texture = sprite->desc.texture;
    if (texture->is_painted || texture->is_live) {
        return texture->is_painted ? LAYER : LIVE;
    }
    if (sprite->stays_apart) {
        return sprite->desc.repeats ? REPEATS : MATERIAL;
    }
    return tn_sprite_suits_atlas(sprite) ? ATLAS_FULL : LARGE;
}

// False past the last.
TN_EXPORT(describeBatch) bool tn_bridge_describe_batch(uint32_t index) {
    tn_render_undo_splices(&tn_bridge.ui->render);
    const TnDrawList *list = &tn_bridge.ui->render.list;
    if (index >= list->batches.count) {
        return false;
    }
    const TnBatch *batch = &list->batches.items[index];
    double *numbers = tn_bridge.scratch;
    numbers[0] = batch->quad_count;
    numbers[1] = batch->stencil;
    numbers[2] = batch->depth;
    numbers[3] = (double)(uintptr_t)batch->own_texture;
    numbers[4] = batch->reason;
    const TnMaterial *material = tn_material_at(list, batch->material);
    numbers[5] = material ? (double)(uintptr_t)&material->name : 0;
    numbers[6] = batch->own_texture ? apartness_of(batch->own_texture) : 0;
    return true;
}

// Gives the node whose quads start at a place in the order table, or NULL for none. The scratch has
// their count, two words with a bit for each atlas page that they sample, and the box of their
// clip, which may be empty.
TN_EXPORT(describeSpan) TnNode *tn_bridge_describe_span(uint32_t position, uint32_t end) {
    const TnRender *render = &tn_bridge.ui->render;
    const TnDrawList *list = &render->list;
    const uint32_t row = tn_ordered_at(list, position)->row;
    double *numbers = tn_bridge.scratch;
    uint64_t pages = 0;
    for (numbers[0] = 0; position < end && tn_ordered_at(list, position)->row == row;
         numbers[0]++) {
        const uint32_t cell = tn_ordered_at(list, position++)->cell & TN_ORDER_CELL;
        const TnQuad *quad = tn_table_cell(&list->tables[TN_QUAD_TABLE], cell);
        if ((quad->tag & TN_TAG_SOURCE) <= TN_TAG_ATLAS && (quad->tag || quad->color)) {
            pages |= 1ULL << (quad->tag & TN_TAG_PAGE);
        }
    }
    const uint32_t clip_row = tn_clip_row_of(list, row);
    TnBox box = tn_clip_box(list, clip_row);
    if (tn_box_contains(box, TN_BOUNDLESS)) {
        box = (TnBox){0};
    } else if (tn_clip_at(list, clip_row)->space_row) {
        box = tn_space_project(render, tn_clip_at(list, clip_row)->space_row, box);
    } else {
        box = tn_box_intersection(box, list->screen);
    }
    numbers[1] = (uint32_t)pages;
    numbers[2] = (uint32_t)(pages >> 32);
    numbers[3] = box.x0;
    numbers[4] = box.y0;
    numbers[5] = box.x1;
    numbers[6] = box.y1;
    return render->renderers.items[row].node;
}

// Gives its atlas page, or -1. The scratch has its place there, and its size.
TN_EXPORT(describeSprite) int tn_bridge_describe_sprite(const TnSprite *sprite) {
    for (int kind = TN_SPRITE_TIGHT; kind < TN_SPRITE_VARIANTS && !sprite->is_in_atlas; kind++) {
        sprite = sprite->variants[kind] ? sprite->variants[kind] : sprite;
    }
    double *numbers = tn_bridge.scratch;
    numbers[0] = sprite->spot.x;
    numbers[1] = sprite->spot.y;
    numbers[2] = tn_sprite_texels(sprite, TN_X);
    numbers[3] = tn_sprite_texels(sprite, TN_Y);
    return sprite->is_in_atlas ? sprite->spot.page : -1;
}

// Of the latest draw. The scratch has the box of a part of the display that it painted. False past
// the last.
TN_EXPORT(describeRegion) bool tn_bridge_describe_region(uint32_t index) {
    const TnDrawList *list = &tn_bridge.ui->render.list;
    for (const TnPass *pass = list->passes.items; pass < list->passes.items + list->passes.count;
         pass++) {
        if (!pass->picture_count && index-- == 0) {
            const TnBoxLanes area = {pass->area};
            for (int side = 0; side < 4; side++) {
                tn_bridge.scratch[side] = area.floats[side];
            }
            return true;
        }
    }
    return false;
}

TN_EXPORT(hasAtlasPage) bool tn_bridge_has_atlas_page(uint32_t page) {
    return page < TN_MOST_PAGES && tn_bridge.ui->assets.atlas.pages[page];
}

// To the framebuffer that the caller has bound for reading. False if the GPU lacks the page.
TN_EXPORT(attachAtlasPage) bool tn_bridge_attach_atlas_page(uint32_t page) {
    const TnGl *gl = tn_bridge.gl;
    if (!gl || page >= gl->atlas_layers) {
        return false;
    }
    glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, gl->atlas, 0, (GLint)page);
    return true;
}
