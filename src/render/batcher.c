#include "render/batcher.h"

#include "render/occupancy.h"
#include "render/renderer.h"
#include "render/space.h"
#include "render/splice.h"

#define NONE UINT32_MAX

typedef struct Batcher {
    TnRender *render;
    TnEntry *entries;
    TnBox pending_clear;
    bool must_break;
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
    TnBox extent; // of the masks
} Group;

static void append(Batcher *batcher, Chain *chain, uint32_t index) {
    batcher->entries[index].link = NONE;
    *(chain->first == NONE ? &chain->first : &batcher->entries[chain->last].link) = index;
    chain->last = index;
}

static TN_INLINE TnBreak break_between(const Batcher *batcher, const TnBatch *open,
                                       const TnBatch *wanted) {
    if (batcher->must_break || open->stencil != wanted->stencil || open->depth != wanted->depth) {
        return TN_BREAK_STENCIL;
    }
    if (open->tests_depth != wanted->tests_depth) {
        return TN_BREAK_OVERLAY;
    }
    if (open->material != wanted->material) {
        return TN_BREAK_MATERIAL;
    }
    if (wanted->own_texture && open->own_texture && open->own_texture != wanted->own_texture) {
        return TN_BREAK_TEXTURE;
    }
    return batcher->render->is_reference ? TN_BREAK_REFERENCE : TN_BREAK_NONE;
}

static TN_INLINE TnBatch *batch_for(Batcher *batcher, const TnBatch *wanted) {
    TnDrawList *list = &batcher->render->list;
    TnBatch *batch = list->batches.count ? &list->batches.items[list->batches.count - 1] : NULL;
    TnBreak reason = batch ? break_between(batcher, batch, wanted) : TN_BREAK_FIRST;
    if (reason == TN_BREAK_NONE) {
        batch->own_texture = wanted->own_texture ? wanted->own_texture : batch->own_texture;
        return batch;
    }
    batch = TN_PUSH(list->batches);
    if (batch) {
        *batch = *wanted;
        batch->reason = (uint8_t)reason;
        batch->clears = batcher->pending_clear;
        batcher->pending_clear = TN_EMPTY_BOX;
        batcher->must_break = false;
    }
    return batch;
}

// There must be room for it.
static void add_span(TnDrawList *list, TnBatch *batch, TnSpan span) {
    uint32_t index = list->spans.count++;
    const TnSpan *old = &list->spans.items[index];
    if (index < list->unchanged_spans &&
        (old->first_cell != span.first_cell || old->quad_count != span.quad_count ||
         old->form != span.form)) {
        list->unchanged_spans = index;
    }
    list->spans.items[index] = span;
    batch->quad_count += span.quad_count;
    list->quad_count += span.quad_count;
}

static void emit(Batcher *batcher, const TnEntry *entry, TnStencil stencil, uint32_t depth) {
    TnRender *render = batcher->render;
    TnDrawList *list = &render->list;
    const TnRenderer *renderer = entry->row ? &render->renderers.items[entry->row] : NULL;
    if (!renderer || !renderer->cell_count) {
        return;
    }
    const TnBatch wanted = {
        .stencil = stencil,
        .depth = depth,
        .own_texture = renderer->own_texture,
        .material = renderer->material,
        .tests_depth = entry < batcher->entries + render->first_overlay,
    };
    TnBatch *batch =
        TN_RESERVE(list->spans, list->spans.count + 2) ? batch_for(batcher, &wanted) : NULL;
    if (!batch) {
        tn_render_fail(render, renderer->node, TN_ERROR_OUT_OF_MEMORY);
        return;
    }
    TnSpan span = tn_span_of(renderer, list->quad_count);
    add_span(list, batch, span);
    uint32_t room = render->splicing.is_on && !renderer->is_among_masks
                        ? tn_splice_list(render, entry->row, span)
                        : 0;
    if (room) {
        add_span(list, batch, (TnSpan){list->quad_count, 0, room, 0});
    }
}

static void paint(Batcher *batcher, const TnEntry *entry, uint32_t depth) {
    if (entry->is_drawn) {
        bool is_tested = depth && entry->is_maskable;
        emit(batcher, entry, is_tested ? TN_STENCIL_TEST : TN_STENCIL_OFF, is_tested ? depth : 0);
    }
}

static TnBox clipped_pixels(TnRender *render, uint32_t row) {
    if (!row) {
        return TN_EMPTY_BOX;
    }
    const TnClip *clip = tn_clip_of(&render->list, row);
    TnBox pixels = tn_renderer_pixels(render, row);
    if (!clip) {
        return tn_box_intersection(pixels, render->list.screen);
    }
    pixels = tn_box_intersection(pixels, clip->box);
    return clip->space_row ? tn_space_project(render, clip->space_row, pixels) : pixels;
}

// Every pixel that the entry, or anything inside it, can touch.
static TnBox extent_of(const Batcher *batcher, uint32_t index) {
    if (batcher->render->is_reference) {
        return batcher->render->list.screen;
    }
    const TnEntry *entry = &batcher->entries[index];
    TnBox extent = TN_EMPTY_BOX;
    for (uint32_t end = entry->has_escapes ? entry->end : index + 1; index < end; index++) {
        extent = tn_box_union(extent, clipped_pixels(batcher->render, batcher->entries[index].row));
    }
    return extent;
}

static void schedule(Batcher *batcher, Chain chain, uint32_t depth);

static void close_group(Batcher *batcher, Group *group, uint32_t depth) {
    TnEntry *entries = batcher->entries;
    if (depth == 0) {
        batcher->pending_clear = tn_box_union(batcher->pending_clear, group->extent);
        batcher->must_break = true;
    }
    Chain inside = EMPTY_CHAIN;
    for (uint32_t mask = group->masks.first; mask != NONE; mask = entries[mask].link) {
        emit(batcher, &entries[mask], TN_STENCIL_PUSH, depth);
        for (uint32_t index = mask + 1; index < entries[mask].end; index = entries[index].end) {
            append(batcher, &inside, index);
        }
    }
    schedule(batcher, inside, depth + 1);
    for (uint32_t mask = group->masks.first; depth && mask != NONE; mask = entries[mask].link) {
        emit(batcher, &entries[mask], TN_STENCIL_POP, depth + 1);
    }
    for (uint32_t index = group->afterwards.first; index != NONE; index = entries[index].link) {
        paint(batcher, &entries[index], depth);
    }
    *group = (Group){EMPTY_CHAIN, EMPTY_CHAIN, TN_EMPTY_BOX};
    batcher->held_back.count = 0;
}

static void add_mask(Batcher *batcher, Group *group, uint32_t index, uint32_t depth) {
    TnBox extent = extent_of(batcher, index);
    if (tn_occupancy_overlaps(&batcher->held_back, extent)) {
        close_group(batcher, group, depth);
    }
    paint(batcher, &batcher->entries[index], depth);
    append(batcher, &group->masks, index);
    tn_occupancy_add(&batcher->held_back, extent);
    group->extent = tn_box_union(group->extent, extent);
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
    Group group = {EMPTY_CHAIN, EMPTY_CHAIN, TN_EMPTY_BOX};
    batcher->held_back.count = 0;
    for (uint32_t index = chain.first, next; index != NONE; index = next) {
        next = entries[index].link;
        if (entries[index].is_mask) {
            add_mask(batcher, &group, index, depth);
            if (--masks_left == 0) {
                close_group(batcher, &group, depth);
            }
        } else if (group.masks.first != NONE) {
            add_between_masks(batcher, &group, index, depth);
        } else {
            paint(batcher, &entries[index], depth);
        }
    }
}

void tn_build_batches(TnRender *render) {
    TnDrawList *list = &render->list;
    // Not cleared as a whole: the occupancy is large, and starts empty by its count alone.
    Batcher batcher;
    batcher.render = render;
    batcher.entries = render->entries.items;
    batcher.pending_clear = TN_EMPTY_BOX;
    batcher.must_break = false;
    list->spans.count = list->batches.count = list->quad_count = 0;

    Chain outermost = EMPTY_CHAIN;
    for (uint32_t index = 0; index < render->entries.count; index = batcher.entries[index].end) {
        append(&batcher, &outermost, index);
    }
    schedule(&batcher, outermost, 0);
    if (list->unchanged_spans > list->spans.count) {
        list->unchanged_spans = list->spans.count;
    }
}
