#pragma once

#include "render/render.h"

// What an instance is drawn with.
typedef struct TnSpan {
    uint32_t row, first_cell, quad_count;
    TnSprite *own_texture;
    uint16_t material;
    uint8_t form; // TnMeshForm, or 0 for blank quads
    uint8_t use;  // TN_USE_
} TnSpan;

// A graphic's own mesh. The form is a power of two.
static inline TnSpan tn_mesh_span(const TnRender *render, uint32_t row) {
    const TnRenderer *it = &render->renderers.items[row];
    return (TnSpan){row,
                    it->first_cell,
                    it->cell_count ? it->cell_count >> __builtin_ctz(it->form) : 0,
                    it->own_texture,
                    it->material,
                    it->form,
                    TN_USE_COLOR};
}

// False if the order table has no room.
bool tn_order_span(TnDrawList *list, uint32_t position, const TnSpan *span);

// Appends the entries' draw calls, and lists their quads from a position on. Gives the position
// after them. Only a change of stencil, blend or material, or a second texture outside the atlas,
// begins a new call.
uint32_t tn_build_batches(TnRender *render, TnEntries *entries, TnBatches *batches,
                          uint32_t position);

// Adds the graphic of a picture to the pass whose first batch that is.
void tn_batch_picture(TnRender *render, const struct TnOffscreen *picture, uint32_t first_batch);
