// Hands web/inspector the numbers that only C has. All that is made of them is made there.
#include "bridge/bridge.h"
#include "gl/backend.h"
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

// False past the last.
TN_EXPORT(describeBatch) bool tn_bridge_describe_batch(uint32_t index) {
    tn_render_undo_splices(&tn_bridge.ui->render, &tn_bridge.ui->scene);
    const TnDrawList *list = &tn_bridge.ui->render.list;
    if (index >= list->batches.count) {
        return false;
    }
    const TnBatch *batch = &list->batches.items[index];
    double *numbers = tn_bridge.numbers;
    numbers[0] = batch->quad_count;
    numbers[1] = batch->stencil;
    numbers[2] = batch->depth;
    numbers[3] = (double)(uintptr_t)batch->own_texture;
    numbers[4] = batch->reason;
    const TnMaterial *material = tn_material_at(list, batch->material);
    numbers[5] = material ? (double)(uintptr_t)&material->name : 0;
    return true;
}

// Gives its node, or NULL if that has gone since the frame. `numbers` has its quad count, two words
// with a bit for each atlas page that it samples, and the box of its clip, which may be empty.
TN_EXPORT(describeSpan) TnNode *tn_bridge_describe_span(uint32_t index) {
    const TnRender *render = &tn_bridge.ui->render;
    const TnGpuTable *tables = render->list.tables;
    TnSpan span = render->list.spans.items[index];
    const TnCell *cells = tn_table_cell(&tables[TN_QUAD_TABLE], span.first_cell);
    uint32_t row = cells->quad.tag % (1U << TN_TAG_ROW_BITS);
    double *numbers = tn_bridge.numbers;
    numbers[0] = span.quad_count;
    if (row >= tables[TN_PLACEMENT_TABLE].used ||
        render->renderers.items[row].first_cell != span.first_cell) {
        return NULL;
    }
    uint64_t pages = 0;
    for (size_t quad = 0; quad < span.quad_count; quad++) {
        uint32_t tag = cells[quad * span.form].quad.tag;
        if (!(tag & (TN_TAG_OWN_TEXTURE | TN_TAG_SHAPE))) {
            pages |= 1ULL << (tag >> TN_TAG_PAGE_SHIFT) % TN_MOST_PAGES;
        }
    }
    const TnClip *clip = tn_clip_of(&render->list, row);
    TnBox box = {0};
    // A space's own row clips nothing.
    if (clip && clip != tn_table_cell(&tables[TN_CLIP_TABLE], clip->space_row)) {
        box = clip->space_row ? tn_space_project(render, clip->space_row, clip->box) : clip->box;
    }
    numbers[1] = (uint32_t)pages;
    numbers[2] = (uint32_t)(pages >> 32);
    numbers[3] = box.x0;
    numbers[4] = box.y0;
    numbers[5] = box.x1;
    numbers[6] = box.y1;
    return render->renderers.items[row].node;
}

// Gives its atlas page, or -1. `numbers` has its place there, and its size.
TN_EXPORT(describeSprite) int tn_bridge_describe_sprite(const TnSprite *sprite) {
    double *numbers = tn_bridge.numbers;
    numbers[0] = sprite->spot.x + 1;
    numbers[1] = sprite->spot.y + 1;
    numbers[2] = tn_sprite_size(sprite, TN_X);
    numbers[3] = tn_sprite_size(sprite, TN_Y);
    return sprite->is_in_atlas ? sprite->spot.page : -1;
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
