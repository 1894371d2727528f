#include "render/batcher.h"

#include "layout/transform.h"
#include "render/occupancy.h"
#include "render/offscreen.h"
#include "render/renderer.h"
#include "render/splice.h"

#define NONE UINT32_MAX

enum {
    MOST_POPPED = 4 // clearing the whole stencil costs less than drawing more masks again
};

typedef struct Batcher {
    TnRender *render;
    TnEntry *entries;
    TnBatches *batches;
    uint32_t first_batch, position;
    bool must_clear;
    TnBox multiplied;      // the pixels of the open batch, if it multiplies
    TnOccupancy held_back; // the pixels of the open group
} Batcher;

// Entries, chained through their links.
typedef struct Chain {
    uint32_t first, last;
} Chain;

#define EMPTY_CHAIN ((Chain){NONE, NONE})

// Masks that do not overlap share one push, one pass over their children and one pop. What comes
// between them in painting order is drawn before the group if it touches nothing held back, and
// after the group otherwise.
typedef struct Group {
    Chain masks, afterwards;
    uint32_t count; // of the masks
} Group;

static void append(Batcher *batcher, Chain *chain, uint32_t index) {
    batcher->entries[index].link = NONE;
    *(chain->first == NONE ? &chain->first : &batcher->entries[chain->last].link) = index;
    chain->last = index;
}

static TN_INLINE TnBreak break_between(const Batcher *batcher, const TnBatch *open,
                                       const TnBatch *wanted) {
    if (batcher->must_clear || open->stencil != wanted->stencil || open->depth != wanted->depth) {
        return TN_BREAK_STENCIL;
    }
    if (open->tests_depth != wanted->tests_depth) {
        return TN_BREAK_OVERLAY;
    }
    if (open->blend != wanted->blend) {
        return open->blend >= TN_BLEND_ERASE || wanted->blend >= TN_BLEND_ERASE ? TN_BREAK_BACKDROP
                                                                                : TN_BREAK_BLEND;
    }
    if (open->material != wanted->material) {
        return TN_BREAK_MATERIAL;
    }
    if (wanted->own_texture && open->own_texture && open->own_texture != wanted->own_texture) {
        return TN_BREAK_TEXTURE;
    }
    return batcher->render->is_reference ? TN_BREAK_REFERENCE : TN_BREAK_NONE;
}

// Multiplying takes two draws, and what one batch multiplies over a clear pixel is not there yet
// for the rest of it. So its graphics must not overlap.
static TN_NOINLINE TnBreak keep_apart(Batcher *batcher, uint32_t row, TnBreak reason) {
    TnBox pixels = tn_renderer_pixels(batcher->render, row);
    if (reason == TN_BREAK_NONE && tn_box_overlaps(pixels, batcher->multiplied)) {
        reason = TN_BREAK_BLEND;
    }
    batcher->multiplied =
        reason == TN_BREAK_NONE ? tn_box_union(batcher->multiplied, pixels) : pixels;
    return reason;
}

static TN_HOT TnBatch *batch_for(Batcher *batcher, const TnBatch *wanted, uint32_t row) {
    TnBatches *batches = batcher->batches;
    TnBatch *batch =
        batches->count > batcher->first_batch ? &batches->items[batches->count - 1] : NULL;
    TnBreak reason = batch ? break_between(batcher, batch, wanted) : TN_BREAK_FIRST;
    reason = wanted->blend == TN_BLEND_MULTIPLY ? keep_apart(batcher, row, reason) : reason;
    if (reason == TN_BREAK_NONE) {
        batch->own_texture = wanted->own_texture ? wanted->own_texture : batch->own_texture;
        return batch;
    }
    batch = TN_PUSH(*batches);
    if (batch) {
        *batch = *wanted;
        batch->reason = (uint8_t)reason;
        batch->first_quad = batcher->position;
        batch->clears_stencil = batcher->must_clear;
        batcher->must_clear = false;
    }
    return batch;
}

TN_HOT bool tn_order_span(TnDrawList *list, uint32_t position, const TnSpan *span) {
    TnGpuTable *table = &list->tables[TN_ORDER_TABLE];
    const uint32_t end = position + span->quad_count;
    const uint32_t cells = (end + TN_ORDERED_PER_CELL - 1) / TN_ORDERED_PER_CELL;
    if (cells > table->used && !tn_table_extend_to(table, cells)) {
        return false;
    }
    TnOrderedQuad quad = {span->first_cell | (span->form >= TN_MESH_FREE ? TN_ORDER_FREE : 0) |
                              (uint32_t)span->use << TN_ORDER_USE_SHIFT,
                          span->row};
    for (; position < end; position++, quad.cell += span->form) {
        TnOrderedQuad *kept = tn_ordered_at(list, position);
        if (kept->cell != quad.cell || kept->row != quad.row) {
            *kept = quad;
            tn_table_write_cell(table, position / TN_ORDERED_PER_CELL);
        }
    }
    return true;
}

static void emit(Batcher *batcher, TnBatch wanted, const TnSpan *span) {
    if (!span->quad_count) {
        return;
    }
    TnRender *render = batcher->render;
    wanted.own_texture = span->own_texture;
    wanted.material = span->material;
    TnBatch *batch = tn_order_span(&render->list, batcher->position, span)
                         ? batch_for(batcher, &wanted, span->row)
                         : NULL;
    if (!batch) {
        tn_render_fail(render, render->renderers.items[span->row].node,
                       render->list.tables[TN_ORDER_TABLE].refusal == TN_ERROR_TOO_MUCH_GEOMETRY
                           ? TN_ERROR_TOO_MUCH_GEOMETRY
                           : TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    batch->quad_count += span->quad_count;
    batcher->position += span->quad_count;
}

static void write_mask(Batcher *batcher, const TnEntry *entry, TnStencil stencil, uint32_t depth) {
    if (entry->row) {
        TnSpan span = tn_mesh_span(batcher->render, entry->row);
        span.use = TN_USE_STENCIL;
        emit(batcher,
             (TnBatch){.stencil = (uint8_t)stencil,
                       .depth = (uint16_t)depth,
                       .tests_depth = entry->tests_depth},
             &span);
    }
}

// The backdrop replaces what it blurs, which may be translucent. So that is cut out first.
static TN_NOINLINE void paint_backdrop(Batcher *batcher, TnBatch wanted, const TnOffscreen *layer) {
    const uint32_t graphic = layer->node->instance_row;
    TnSpan span = graphic ? tn_mesh_span(batcher->render, graphic)
                          : (TnSpan){0, layer->cell + 1, 1, .form = TN_MESH_PLAIN};
    span.row = layer->own_row;
    span.material = 0;
    wanted.layer = layer;
    for (int step = 0; step < 2; step++) {
        span.use = step ? TN_USE_BACKDROP : TN_USE_SHAPE;
        wanted.blend = step ? TN_BLEND_FILL : TN_BLEND_ERASE;
        emit(batcher, wanted, &span);
    }
}

static void paint(Batcher *batcher, const TnEntry *entry, uint32_t depth) {
    if (!entry->is_drawn) {
        return;
    }
    TnRender *render = batcher->render;
    const TnRenderer *renderer = &render->renderers.items[entry->row];
    const bool is_tested = depth && entry->is_maskable;
    const TnBatch wanted = {
        .stencil = is_tested ? TN_STENCIL_TEST : TN_STENCIL_OFF,
        .depth = (uint16_t)(is_tested ? depth : 0),
        .blend = renderer->blend,
        .tests_depth = entry->tests_depth,
    };
    TnSpan span = tn_mesh_span(render, entry->row);
    if (TN_HAS_LAYERS && entry->is_layer && renderer->node->extras->layer->backdrop_blur > 0) {
        paint_backdrop(batcher, wanted, renderer->node->extras->layer);
    } else if (TN_HAS_LAYERS && renderer->is_flattened) {
        const TnOffscreen *picture = renderer->node->extras->picture;
        span =
            (TnSpan){entry->row, picture->cell, 1,
                     picture->sprite->is_in_atlas ? NULL : picture->sprite, .form = TN_MESH_PLAIN};
    }
    const uint32_t position = batcher->position;
    emit(batcher, wanted, &span);
    if (TN_HAS_LARGE_SCENES && render->splicing.is_on &&
        batcher->batches == &render->list.batches && !renderer->is_interleaved &&
        batcher->position > position) {
        uint32_t room = tn_splice_list(render, entry->row, position, span.quad_count);
        if (room) {
            emit(batcher, wanted, &(TnSpan){.quad_count = room, .material = span.material});
        }
    }
}

// Every pixel that the entry, or anything inside it, can touch.
static TnBox extent_of(const Batcher *batcher, uint32_t index) {
    if (batcher->render->is_reference) {
        return TN_BOUNDLESS;
    }
    const TnEntry *entry = &batcher->entries[index];
    TnBox extent = TN_EMPTY_BOX;
    for (uint32_t end = entry->has_escapes ? entry->end : index + 1; index < end; index++) {
        extent =
            tn_box_union(extent, tn_renderer_pixels(batcher->render, batcher->entries[index].row));
    }
    return extent;
}

static void schedule(Batcher *batcher, Chain chain, uint32_t depth);

// The stencil is cleared with the next pass, so the last of the outermost masks are not popped.
static void close_group(Batcher *batcher, Group *group, uint32_t depth, bool pops) {
    TnEntry *entries = batcher->entries;
    Chain inside = EMPTY_CHAIN;
    for (uint32_t mask = group->masks.first; mask != NONE; mask = entries[mask].link) {
        write_mask(batcher, &entries[mask], TN_STENCIL_PUSH, depth);
        for (uint32_t index = mask + 1; index < entries[mask].end; index = entries[index].end) {
            append(batcher, &inside, index);
        }
    }
    schedule(batcher, inside, depth + 1);
    if (pops && depth == 0 && group->count > MOST_POPPED) {
        batcher->must_clear = true;
        pops = false;
    }
    for (uint32_t mask = group->masks.first; pops && mask != NONE; mask = entries[mask].link) {
        write_mask(batcher, &entries[mask], TN_STENCIL_POP, depth + 1);
    }
    for (uint32_t index = group->afterwards.first; index != NONE; index = entries[index].link) {
        paint(batcher, &entries[index], depth);
    }
    *group = (Group){EMPTY_CHAIN, EMPTY_CHAIN, 0};
    batcher->held_back.count = 0;
}

static void add_mask(Batcher *batcher, Group *group, uint32_t index, uint32_t depth) {
    TnBox extent = extent_of(batcher, index);
    if (tn_occupancy_overlaps(&batcher->held_back, extent)) {
        close_group(batcher, group, depth, true);
    }
    paint(batcher, &batcher->entries[index], depth);
    append(batcher, &group->masks, index);
    group->count++;
    tn_occupancy_add(&batcher->held_back, extent);
}

static void add_between_masks(Batcher *batcher, Group *group, uint32_t index, uint32_t depth) {
    TnBox extent = extent_of(batcher, index);
    if (tn_occupancy_overlaps(&batcher->held_back, extent)) {
        append(batcher, &group->afterwards, index);
        tn_occupancy_add(&batcher->held_back, extent);
    } else {
        paint(batcher, &batcher->entries[index], depth);
    }
}

// Draws the entries of one stencil depth.
static void schedule(Batcher *batcher, Chain chain, uint32_t depth) {
    TnEntry *entries = batcher->entries;
    uint32_t masks_left = 0;
    for (uint32_t index = chain.first; index != NONE; index = entries[index].link) {
        masks_left += entries[index].is_mask;
    }
    Group group = {EMPTY_CHAIN, EMPTY_CHAIN, 0};
    batcher->held_back.count = 0;
    for (uint32_t index = chain.first, next; index != NONE; index = next) {
        next = entries[index].link;
        if (entries[index].is_mask) {
            add_mask(batcher, &group, index, depth);
            if (--masks_left == 0) {
                close_group(batcher, &group, depth, depth > 0);
            }
        } else if (group.masks.first != NONE) {
            add_between_masks(batcher, &group, index, depth);
        } else {
            paint(batcher, &entries[index], depth);
        }
    }
}

// Not cleared as a whole: the occupancy is large, and starts empty by its count alone.
static void start(Batcher *batcher, TnRender *render, TnBatches *batches, uint32_t first_batch,
                  uint32_t position) {
    batcher->render = render;
    batcher->batches = batches;
    batcher->first_batch = first_batch;
    batcher->position = position;
    batcher->must_clear = false;
    batcher->multiplied = TN_EMPTY_BOX;
}

uint32_t tn_build_batches(TnRender *render, TnEntries *entries, TnBatches *batches,
                          uint32_t position) {
    Batcher batcher;
    start(&batcher, render, batches, batches->count, position);
    batcher.entries = entries->items;
    Chain outermost = EMPTY_CHAIN;
    for (uint32_t index = 0; index < entries->count; index = entries->items[index].end) {
        append(&batcher, &outermost, index);
    }
    schedule(&batcher, outermost, 0);
    return batcher.position;
}

void tn_batch_picture(TnRender *render, const TnOffscreen *picture, uint32_t first_batch) {
    Batcher batcher;
    start(&batcher, render, &render->list.pass_batches, first_batch, render->list.pass_quad_end);
    TnSpan span = tn_mesh_span(render, picture->node->instance_row);
    span.row = picture->own_row;
    span.use = picture->use;
    emit(&batcher, (TnBatch){0}, &span);
    render->list.pass_quad_end = batcher.position;
}
