#include "render/splice.h"

#include "render/batcher.h"
#include "render/offscreen.h"
#include "scene/component.h"
#include "scene/scene.h"

#include <string.h>

enum {
    FEWEST_GRAPHICS = 256, // a smaller list is built again in a few microseconds
    QUADS_BETWEEN_GAPS = 128,
    GAP = 8,
    MOST_ROOM_AHEAD = 256, // that is made at once for graphics that are still to come
    // A frame that changes a larger share of the graphics than this builds the list again.
    LARGEST_SHARE = 16,
};

static TnListing *listing(const TnRender *render, uint32_t row) {
    return &render->splicing.listings.items[row];
}

static bool is_listed(const TnRender *render, uint32_t row) {
    return row < render->splicing.listings.count && listing(render, row)->quad_count;
}

static uint32_t end_of(const TnListing *listed) {
    return listed->position + listed->quad_count + listed->room;
}

static bool adjoins(const TnListing *listed, const TnListing *next) {
    return end_of(listed) == next->position && listed->batch == next->batch && next->quad_count;
}

static bool reach_row(TnSplicing *splicing, uint32_t row) {
    uint32_t count = splicing->listings.count;
    if (row >= count && TN_RESERVE(splicing->listings, row + 1)) {
        memset(splicing->listings.items + count, 0, (row + 1 - count) * sizeof(TnListing));
        splicing->listings.count = row + 1;
    }
    return row < splicing->listings.count;
}

// Row 0 is the head and the tail of the chain.
static void link_after(TnRender *render, uint32_t row, uint32_t previous) {
    listing(render, row)->previous = previous;
    listing(render, row)->next = listing(render, previous)->next;
    listing(render, listing(render, previous)->next)->previous = row;
    listing(render, previous)->next = row;
}

void tn_splice_start(TnRender *render, bool is_wanted) {
    TnSplicing *splicing = &render->splicing;
    splicing->listings.count = splicing->arrivals.count = 0;
    splicing->quads_since_gap = splicing->blank_quads = splicing->changes = 0;
    splicing->has_spliced = false;
    splicing->is_on = TN_HAS_LARGE_SCENES && is_wanted &&
                      render->graphic_count >= FEWEST_GRAPHICS && !render->is_reference &&
                      reach_row(splicing, render->list.tables[TN_INSTANCE_TABLE].used);
}

uint32_t tn_splice_list(TnRender *render, uint32_t row, uint32_t position, uint32_t quads) {
    TnSplicing *splicing = &render->splicing;
    splicing->quads_since_gap += quads;
    uint32_t room = splicing->quads_since_gap >= QUADS_BETWEEN_GAPS ? GAP : 0;
    splicing->quads_since_gap = room ? 0 : splicing->quads_since_gap;
    splicing->blank_quads += room;
    *listing(render, row) =
        (TnListing){position, quads, room, .batch = render->list.batches.count - 1};
    link_after(render, row, listing(render, 0)->previous);
    return room;
}

static void write_span(TnRender *render, uint32_t position, TnSpan span) {
    render->order_changed |= !tn_order_span(&render->list, position, &span);
}

static bool may_splice(TnRender *render, uint32_t row) {
    TnSplicing *splicing = &render->splicing;
    const TnRenderer *renderer = &render->renderers.items[row];
    if (TN_HAS_LAYERS && renderer->layer) {
        // It is not on the display's list, unless it gives its layer's backdrop a shape.
        render->order_changed |=
            renderer->layer->node == renderer->node && renderer->layer->backdrop_blur > 0;
        return false;
    }
    render->order_changed |= !TN_HAS_LARGE_SCENES || !splicing->is_on || renderer->is_interleaved ||
                             renderer->is_flattened ||
                             ++splicing->changes > render->graphic_count / LARGEST_SHARE;
    return TN_HAS_LARGE_SCENES && !render->order_changed;
}

void tn_splice_out(TnRender *render, uint32_t row) {
    if (!may_splice(render, row)) {
        return;
    }
    // The entries that it is one of, or missing from, are stale in any case.
    render->splicing.has_spliced = true;
    if (!is_listed(render, row)) {
        return;
    }
    const TnRenderer *renderer = &render->renderers.items[row];
    TnListing *gone = listing(render, row);
    TnListing *previous = listing(render, gone->previous), *next = listing(render, gone->next);
    bool shares_batch = (gone->previous && previous->batch == gone->batch) ||
                        (gone->next && next->batch == gone->batch);
    render->order_changed |= !shares_batch || renderer->own_texture;
    write_span(render, gone->position, (TnSpan){.quad_count = gone->quad_count});
    render->splicing.blank_quads += gone->quad_count;
    if (gone->previous && adjoins(previous, gone)) {
        previous->room += gone->quad_count + gone->room;
    }
    previous->next = gone->next;
    next->previous = gone->previous;
    gone->quad_count = 0;
}

void tn_splice_in(TnRender *render, uint32_t row) {
    if (!may_splice(render, row)) {
        return;
    }
    uint32_t *arrival = TN_PUSH(render->splicing.arrivals);
    if (arrival) {
        *arrival = row;
    }
    render->order_changed |= !arrival;
    render->splicing.has_spliced = true;
}

// The last graphic of a subtree that has a place in the list, or 0.
static uint32_t last_row_of(const TnRender *render, const TnNode *node);

// The same for a node and its earlier siblings, but for those that are sorted on their own.
static uint32_t last_row_from(const TnRender *render, const TnNode *sibling) {
    for (; sibling; sibling = sibling->previous) {
        if (!(sibling->chunk->traits & TN_SHOWN)) {
            sibling = tn_chunk_first(sibling->chunk);
        } else if ((sibling->traits & TN_SHOWN) && !tn_sorts_alone(sibling)) {
            uint32_t row = last_row_of(render, sibling);
            if (row) {
                return row;
            }
        }
    }
    return 0;
}

static uint32_t own_row_of(const TnRender *render, const TnNode *node) {
    uint32_t row = node->instance_row;
    return row && (is_listed(render, row) || render->renderers.items[row].is_interleaved) ? row : 0;
}

static uint32_t last_row_of(const TnRender *render, const TnNode *node) {
    uint32_t row =
        tn_layer_of(node) ? tn_layer_of(node)->row : last_row_from(render, node->last_child);
    return row ? row : own_row_of(render, node);
}

static bool is_overlay(const TnRender *render, uint32_t index) {
    return render->canvases.items[index].root->render_mode == TN_RENDER_MODE_SCREEN_SPACE_OVERLAY;
}

// Overlays are drawn last. Any other canvas is tested for depth, and may be in another draw call.
static uint32_t last_row_before_canvas(const TnRender *render, const TnNode *canvas) {
    uint32_t row = 0;
    bool is_past = false;
    for (uint32_t index = render->canvases.count;
         index-- > 0 && !row && is_overlay(render, index);) {
        const TnNode *other = render->canvases.items[index].node;
        row = is_past ? last_row_of(render, other) : 0;
        is_past |= other == canvas;
    }
    return row;
}

// The row of the graphic that is painted just before the node, or 0 if it cannot be followed.
static uint32_t row_before(const TnRender *render, const TnNode *node) {
    uint32_t row = 0;
    for (; !tn_is_stencil_mask(node); node = node->parent) {
        if (tn_sorts_alone(node)) {
            row = row ? row : last_row_before_canvas(render, node);
            return is_listed(render, row) ? row : 0;
        }
        row = row ? row : last_row_from(render, node->previous);
        row = row ? row : own_row_of(render, node->parent);
    }
    return 0;
}

// Moves the graphics after one along, into their own blank quads or past the end of the list.
static bool make_room(TnRender *render, TnListing *host, uint32_t wanted) {
    TnDrawList *list = &render->list;
    TnListing *last = host;
    uint32_t room = host->room;
    while (room < wanted && adjoins(last, listing(render, last->next))) {
        last = listing(render, last->next);
        room += last->room;
    }
    if (room < wanted) {
        if (end_of(last) != list->quad_count) {
            return false;
        }
        list->quad_count += wanted - room;
        list->batches.items[last->batch].quad_count += wanted - room;
        render->splicing.blank_quads += wanted - room;
        room = wanted;
    }
    host->room = wanted;
    write_span(render, host->position + host->quad_count, (TnSpan){.quad_count = wanted});
    for (TnListing *moved = host; moved != last;) {
        uint32_t row = moved->next, position = end_of(moved);
        moved = listing(render, row);
        moved->position = position;
        moved->room = moved == last ? room - wanted : 0;
        render->order_changed |= render->renderers.items[row].is_flattened;
        write_span(render, position, tn_mesh_span(render, row));
    }
    return true;
}

// `ahead` counts the quads of the graphics that are still to come, which are likely to follow it.
static bool place(TnRender *render, uint32_t row, uint32_t ahead) {
    const TnRenderer *renderer = &render->renderers.items[row];
    uint32_t before = reach_row(&render->splicing, row) ? row_before(render, renderer->node) : 0;
    if (!before) {
        return false;
    }
    TnListing *host = listing(render, before);
    const TnBatch *batch = &render->list.batches.items[host->batch];
    const TnSpan span = tn_mesh_span(render, row);
    const uint32_t position = host->position + host->quad_count;
    if (batch->material != renderer->material || batch->blend != renderer->blend ||
        (renderer->own_texture && renderer->own_texture != batch->own_texture) ||
        (host->room < span.quad_count &&
         !make_room(render, host,
                    span.quad_count + (ahead < MOST_ROOM_AHEAD ? ahead : MOST_ROOM_AHEAD)))) {
        return false;
    }
    *listing(render, row) =
        (TnListing){position, span.quad_count, host->room - span.quad_count, .batch = host->batch};
    link_after(render, row, before);
    host->room = 0;
    render->splicing.blank_quads -= span.quad_count;
    write_span(render, position, span);
    return true;
}

static uint32_t quads_awaiting(const TnRender *render, uint32_t row) {
    const TnRenderer *renderer = &render->renderers.items[row];
    bool awaits =
        renderer->node && !renderer->layer && renderer->cell_count && !is_listed(render, row);
    return awaits ? renderer->cell_count / renderer->form : 0;
}

void tn_splice_finish(TnRender *render) {
    TnSplicing *splicing = &render->splicing;
    uint32_t ahead = 0;
    for (uint32_t index = 0; index < splicing->arrivals.count; index++) {
        ahead += quads_awaiting(render, splicing->arrivals.items[index]);
    }
    for (uint32_t index = 0; index < splicing->arrivals.count && !render->order_changed; index++) {
        uint32_t row = splicing->arrivals.items[index], quads = quads_awaiting(render, row);
        ahead -= quads;
        if (quads && !place(render, row, ahead)) {
            render->order_changed = true;
        }
    }
    render->order_changed |= splicing->blank_quads > render->list.quad_count / 3;
    splicing->arrivals.count = splicing->changes = 0;
}
