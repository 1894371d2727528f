// horizontalLayoutGroup and verticalLayoutGroup.
#include "layout/chunk_layout.h"
#include "layout/flex.h"
#include "layout/group.h"

// The group's settings along one axis.
typedef struct Axis {
    int index;
    bool is_main, controls, expands, scales;
    bool ascends; // offsets grow as the coordinate does
    double padding;
    double rounder; // for tn_summable; 0 unless the group is long
} Axis;

static TN_HOT Axis axis_of(const TnNode *node, int axis) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    bool is_x = axis == TN_X;
    return (Axis){
        .index = axis,
        .is_main = is_x == (node->group->type == TN_COMPONENT_HORIZONTAL_LAYOUT_GROUP),
        .controls = is_x ? group->child_control_width : group->child_control_height,
        .expands = is_x ? group->child_force_expand_width : group->child_force_expand_height,
        .scales = is_x ? group->child_scale_width : group->child_scale_height,
        .ascends = is_x && !group->right_to_left,
        .padding = tn_total_padding(group->padding, axis),
        .rounder =
            node->chunks && node->chunks->next ? TN_HAS_LARGE_SCENES ? tn_rounder_of(node) : 0 : 0,
    };
}

static inline TnSizes sizes_of(const TnNode *member, const Axis *axis) {
    const TnAxisSizes *asked = &member->layout_sizes[axis->index];
    TnSizes sizes = {asked->min, asked->preferred, asked->flexible};
    if (!axis->controls) {
        double own = tn_own_size(member, axis->index);
        sizes = (TnSizes){own, own, 0};
    } else if (sizes.flexible > 0 && !axis->is_main && tn_grows_along_group(member)) {
        sizes.flexible = 0;
    }
    sizes.flexible = axis->expands ? tn_max(sizes.flexible, 1) : sizes.flexible;
    return sizes;
}

static inline double scale_of(const TnNode *member, const Axis *axis) {
    return axis->scales ? member->authored.local_scale[axis->index] : 1;
}

static TN_INLINE TnSizes add(const Axis *axis, TnSizes a, TnSizes b) {
    return axis->is_main
               ? (TnSizes){a.min + b.min, a.preferred + b.preferred, a.flexible + b.flexible}
               : (TnSizes){tn_max(a.min, b.min), tn_max(a.preferred, b.preferred),
                           tn_max(a.flexible, b.flexible)};
}

// Along the line, each member counts with the gap after it.
static TnChunkTotals chunk_totals(TnChunk *chunk, const Axis *axis, double gap, TnSizes start) {
    if (axis->rounder && (chunk->cached & TN_CACHED_TOTALS << axis->index)) {
        return chunk->layout->totals[axis->index];
    }
    TnChunkTotals total = {.sizes = start};
    for (const TnSlot *slot = chunk->slots, *end = slot + chunk->count; slot < end; slot++) {
        if (slot->node->traits & TN_MEMBER) {
            const TnSizes sizes = sizes_of(slot->node, axis);
            const double scale = scale_of(slot->node, axis);
            total.sizes = add(axis, total.sizes,
                              (TnSizes){tn_summable(sizes.min * scale, axis->rounder) + gap,
                                        tn_summable(sizes.preferred * scale, axis->rounder) + gap,
                                        tn_summable(sizes.flexible * scale, axis->rounder)});
            total.has_members = true;
        }
    }
    if (TN_HAS_LARGE_SCENES && axis->rounder &&
        tn_cache_chunk(chunk, TN_CACHED_TOTALS << axis->index)) {
        chunk->layout->totals[axis->index] = total;
    }
    return total;
}

static double gap_of(const TnNode *node, const Axis *axis) {
    return axis->is_main ? tn_summable(((const TnLinearGroup *)node->group)->spacing, axis->rounder)
                         : 0;
}

static TnSizes totals(const TnNode *node, const Axis *axis) {
    const double gap = gap_of(node, axis);
    double last_gap = 0;
    TnSizes total = {0};
    TN_FOR_CHUNKS(chunk, node) {
        // Lengths that are not rounded make one running sum, which no split into chunks can change.
        const TnChunkTotals part =
            chunk_totals(chunk, axis, gap, axis->rounder ? (TnSizes){0} : total);
        total = axis->rounder ? add(axis, total, part.sizes) : part.sizes;
        last_gap = part.has_members ? gap : last_gap;
    }
    total.preferred = tn_max(total.preferred, total.min) - last_gap + axis->padding;
    total.min = total.min - last_gap + axis->padding;
    return total;
}

static TnAxisSizes measure(const TnNode *node, int axis_index) {
    Axis axis = axis_of(node, axis_index);
    TnSizes total = totals(node, &axis);
    return (TnAxisSizes){(float)total.min, (float)total.preferred, (float)total.flexible};
}

static TN_INLINE double cell_of(const TnNode *member, const Axis *axis, const TnSharing *sharing) {
    const TnSizes sizes = sizes_of(member, axis);
    if (axis->is_main) {
        return tn_lerp(sizes.min, sizes.preferred, tn_growth_of(member, sharing->growth)) +
               sizes.flexible * sharing->room;
    }
    const double inner = sharing->room - axis->padding;
    return inner < sizes.min ? sizes.min
                             : tn_min(inner, sizes.flexible > 0 ? sharing->room : sizes.preferred);
}

// Sizes and places a member whose cell starts at a coordinate. Gives the cell's length.
static TN_INLINE double fill_cell(TnNode *member, const Axis *axis, const TnSharing *sharing,
                                  double start, double alignment) {
    const int index = axis->index;
    const double cell = cell_of(member, axis, sharing), scale = scale_of(member, axis);
    const double size = axis->controls ? tn_size_in_cell(member, index, axis->is_main, cell)
                                       : tn_own_size(member, index);
    const double spare =
        cell - size + (axis->is_main ? 0 : sharing->room - axis->padding - cell * scale);
    const double pivot =
        axis->ascends ? member->authored.pivot[index] : 1 - member->authored.pivot[index];
    const double offset = tn_summable(alignment * spare + size * scale * pivot, axis->rounder);
    tn_set_position(member, index, axis->ascends ? start + offset : start - offset);
    tn_set_size(member, index, tn_fitted_size(member, index, size));
    return tn_summable(cell * scale, axis->rounder);
}

// Gives where the next chunk starts.
static double arrange_chunk(TnChunk *chunk, const Axis *axis, const TnSharing *sharing,
                            double start) {
    const TnNode *node = tn_chunk_first(chunk)->parent;
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    const double alignment = tn_alignment_share(group->child_alignment, axis->index);
    const double gap = gap_of(node, axis), step = axis->is_main ? (axis->ascends ? 1 : -1) : 0;
    // Arranging may mark the members, and so drop the cache.
    bool is_cached = TN_HAS_LARGE_SCENES && axis->rounder &&
                     tn_cache_chunk(chunk, TN_CACHED_PLACES << axis->index);
    double end = start;
    for (uint32_t index = 0; index < chunk->count; index++) {
        TnNode *child =
            chunk->slots[group->reverse_arrangement ? chunk->count - 1 - index : index].node;
        if (child->traits & TN_MEMBER) {
            end += step * (fill_cell(child, axis, sharing, end, alignment) + gap);
        }
        is_cached = is_cached && tn_follows_chunk(child);
    }
    if (is_cached) {
        chunk->layout->places[axis->index] = (TnChunkPlaces){*sharing, start, end - start};
    } else {
        chunk->cached &= ~(TN_CACHED_PLACES << axis->index);
    }
    return end;
}

// Also gives how much of the line the members leave empty.
static TnSharing share_line(const TnNode *node, const Axis *axis, double *empty) {
    const TnSizes total = totals(node, axis);
    double size = node->size[axis->index];
    // A fitter's size is a float. Its rounding must not resize every member of a long group.
    size = axis->rounder && size == (float)total.preferred ? total.preferred : size;
    const double extra = tn_max(size - total.preferred, 0);
    *empty = total.flexible == 0 ? extra : 0;
    return (TnSharing){tn_growth(axis->controls ? tn_first_child_of(node) : NULL, NULL, axis->index,
                                 size - total.min, total.preferred - total.min),
                       total.flexible > 0 ? extra / total.flexible : 0};
}

static void arrange(TnNode *node, int index) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    const Axis axis = axis_of(node, index);
    const double size = node->size[index], pivot = node->authored.pivot[index];
    double empty = 0;
    const TnSharing sharing =
        axis.is_main ? share_line(node, &axis, &empty) : (TnSharing){.room = size};
    const double offset = tn_leading_padding(group->padding, index) +
                          tn_alignment_share(group->child_alignment, index) * empty;
    double start = tn_summable(axis.ascends ? offset - size * pivot : size * (1 - pivot) - offset,
                               axis.rounder);
    const bool reverses = group->reverse_arrangement && node->chunks;
    for (TnChunk *chunk = reverses ? node->last_child->chunk : node->chunks; chunk;
         chunk = reverses ? chunk->previous : chunk->next) {
        if (!TN_HAS_LARGE_SCENES || !axis.rounder ||
            !tn_shift_chunk(chunk, index, &sharing, &start)) {
            start = arrange_chunk(chunk, &axis, &sharing, start);
        }
    }
}

static bool controls(const TnNode *node, int axis) {
    const TnLinearGroup *group = (const TnLinearGroup *)node->group;
    return axis == TN_X ? group->child_control_width : group->child_control_height;
}

const TnGroupClass tn_horizontal_layout_group_class = {measure, arrange, controls, controls, false};
const TnGroupClass tn_vertical_layout_group_class = {measure, arrange, controls, controls, false};
