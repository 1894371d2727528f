// Hands web/inspector the numbers that only C has. All that is made of them is made there.
#include "bridge/bridge.h"
#include "controls/parts.h"
#include "controls/selectable.h"
#include "gl/backend.h"
#include "input/hit_obstacles.h"
#include "layout/query.h"
#include "render/clip.h"
#include "render/space.h"

TN_SHARE(TnObstacle);
TN_SHARE(TnObstacles);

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

// Leaves its TnObstacles in the scratch.
TN_EXPORT(findObstacles) void tn_bridge_find_obstacles(TnNode *node, double x, double y) {
    TnObstacles found = {0}; // not in place, since the user's filters use the scratch too
    if (!tn_guard(tn_bridge.ui, __func__)) {
        tn_ui_settle_for(tn_bridge.ui, node);
        tn_find_obstacles(&tn_bridge.ui->layout, node, (double[2]){x, y}, &found);
    }
    *(TnObstacles *)tn_bridge.scratch = found;
}

TN_EXPORT(disablingGroup) const TnNode *tn_bridge_disabling_group(const TnNode *node) {
    return tn_disabling_group(node);
}

// Gives the node that has the component, and leaves its TnComponentType in the scratch. The search
// widens from `node`, since a driver is seldom far from what it drives.
static const TnNode *owner_of(const void *driver, const TnNode *node, const TnNode *from) {
    TN_FOR_COMPONENTS (component, node) {
        if (component == driver) {
            *(uint32_t *)tn_bridge.scratch = component->type;
            return node;
        }
    }
    const TnNode *owner =
        node->parent && node->parent != from ? owner_of(driver, node->parent, node) : NULL;
    TN_FOR_CHILDREN (child, node) {
        if (!owner && child != from) {
            owner = owner_of(driver, child, node);
        }
    }
    return owner;
}

// What decides a part of the node's RectTransform or, with no `part`, another of its properties.
TN_EXPORT(findDriver)
const TnNode *tn_bridge_find_driver(const TnNode *node, TnDriven part, TnPropertyKey key) {
    const void *driver =
        part ? tn_driver_of(node, part) : tn_controlled(&tn_bridge.ui->controls, node, key).control;
    return driver ? owner_of(driver, node, NULL) : NULL;
}

// Why a sprite has a texture of its own. web/inspector/draw-calls.ts has the words.
typedef enum TnApartness {
    TN_APART_FREED,
    TN_APART_LAYER,
    TN_APART_LIVE,
    TN_APART_REPEATS,
    TN_APART_MATERIAL,
    TN_APART_LARGE,
    TN_APART_ATLAS_FULL,
} TnApartness;

static TnApartness apartness_of(const TnSprite *sprite) {
    // The latest frame's list may name a sprite that has been freed since.
    const TnSprite *known = tn_bridge.ui->assets.sprites;
    while (known && known != sprite) {
        known = known->next;
    }
    if (!known) {
        return TN_APART_FREED;
    }
    const TnTexture *texture = sprite->desc.texture;
    if (texture->is_painted || texture->is_live) {
        return texture->is_painted ? TN_APART_LAYER : TN_APART_LIVE;
    }
    if (sprite->stays_apart) {
        return sprite->desc.repeats ? TN_APART_REPEATS : TN_APART_MATERIAL;
    }
    return tn_sprite_suits_atlas(sprite) ? TN_APART_ATLAS_FULL : TN_APART_LARGE;
}

typedef struct TnBatchReport {
    uint32_t quad_count;
    TnStencil stencil;
    uint32_t stencil_depth;
    TnBreak reason;
    const TnSprite *texture; // outside the atlas
    TnApartness apartness;
    const TnString *material;
} TnBatchReport;

TN_SHARE(TnBatchReport);

// Leaves a TnBatchReport in the scratch. False past the last.
TN_EXPORT(describeBatch) bool tn_bridge_describe_batch(uint32_t index) {
    tn_render_undo_splices(&tn_bridge.ui->render);
    const TnDrawList *list = &tn_bridge.ui->render.list;
    if (index >= list->batches.count) {
        return false;
    }
    const TnBatch *batch = &list->batches.items[index];
    const TnMaterial *material = tn_material_at(list, batch->material);
    *(TnBatchReport *)tn_bridge.scratch = (TnBatchReport){batch->quad_count,
                                                          batch->stencil,
                                                          batch->depth,
                                                          batch->reason,
                                                          batch->own_texture,
                                                          apartness_of(batch->own_texture),
                                                          material ? &material->name : NULL};
    return true;
}

static TnRect rect_of(TnBox box) {
    return (TnRect){box[TN_LEFT], box[TN_BOTTOM], box[TN_RIGHT] - box[TN_LEFT],
                    box[TN_TOP] - box[TN_BOTTOM]};
}

// The quads of one node that follow each other in the order table.
typedef struct TnSpanReport {
    uint32_t quad_count;
    uint32_t pages[2]; // a bit for each atlas page that they sample
    TnRect clip;       // may be empty
} TnSpanReport;

TN_SHARE(TnSpanReport);

// Gives the node whose quads start at a place, or NULL, and leaves a TnSpanReport in the scratch.
TN_EXPORT(describeSpan) TnNode *tn_bridge_describe_span(uint32_t position, uint32_t end) {
    const TnRender *render = &tn_bridge.ui->render;
    const TnDrawList *list = &render->list;
    const uint32_t row = tn_ordered_at(list, position)->row;
    const uint32_t first = position;
    uint64_t pages = 0;
    while (position < end && tn_ordered_at(list, position)->row == row) {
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
    *(TnSpanReport *)tn_bridge.scratch =
        (TnSpanReport){position - first, {(uint32_t)pages, (uint32_t)(pages >> 32)}, rect_of(box)};
    return render->renderers.items[row].node;
}

// Gives its atlas page, or -1. The scratch has its TnRect there.
TN_EXPORT(describeSprite) int tn_bridge_describe_sprite(const TnSprite *sprite) {
    for (int kind = TN_SPRITE_TIGHT; kind < TN_SPRITE_VARIANTS && !sprite->is_in_atlas; kind++) {
        sprite = sprite->variants[kind] ? sprite->variants[kind] : sprite;
    }
    *(TnRect *)tn_bridge.scratch =
        (TnRect){sprite->spot.x, sprite->spot.y, tn_sprite_texels(sprite, TN_X),
                 tn_sprite_texels(sprite, TN_Y)};
    return sprite->is_in_atlas ? sprite->spot.page : -1;
}

// Of the latest draw. The scratch has the TnRect of a part of the display that it painted. False
// past the last.
TN_EXPORT(describeRegion) bool tn_bridge_describe_region(uint32_t index) {
    const TnDrawList *list = &tn_bridge.ui->render.list;
    for (const TnPass *pass = list->passes.items; pass < list->passes.items + list->passes.count;
         pass++) {
        if (!pass->picture_count && index-- == 0) {
            *(TnRect *)tn_bridge.scratch = rect_of(pass->area);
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
