// The walk that decides what is visible. It enters a subtree only if something in it or above it
// has changed, and only if its bounds reach into the clip.
#include "layout/transform.h"
#include "render/clip.h"
#include "render/glider.h"
#include "render/renderer.h"
#include "render/space.h"
#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/siblings.h"

enum {
    MISPLACED = TN_DIRTY_PAINT | TN_DIRTY_MOVED,
    DRAWN_FLAGS = TN_DIRTY_SHAPE | MISPLACED | TN_PENDING_BELOW | TN_DIRTY_ORDER | TN_PENDING_DRAW,
    // Antialiasing and snapping can reach this many pixels past a graphic's bounds.
    FRINGE = 2,
};

#define EVERYWHERE ((TnBox){-INFINITY, -INFINITY, INFINITY, INFINITY})

// Graphics look after their own places in the draw list.
static TN_INLINE void note_coming_or_going(TnRender *render, const TnNode *node) {
    render->canvases_changed |= (node->traits & TN_INFLUENCES) != 0;
    render->order_changed |= tn_has(node, TN_COMPONENT_MASK);
}

static void hide_run(TnRender *render, TnRun *run) {
    if (run->traits & TN_SHOWN) {
        run->traits &= ~TN_SHOWN;
        TN_FOR_RUN (child, run) {
            tn_render_hide(render, child);
        }
    }
}

void tn_render_hide(TnRender *render, TnNode *node) {
    if (!(node->traits & TN_SHOWN)) {
        return;
    }
    node->traits &= ~TN_SHOWN;
    render->canvases_changed |= (node->dirty & TN_DIRTY_ORDER) != 0; // it may have been one
    note_coming_or_going(render, node);
    tn_renderer_release(render, node);
    tn_clip_release(render, node);
    tn_space_release(render, node);
    if (render->glider.node == node) {
        render->glider.node = NULL;
    }
    TN_FOR_RUNS (run, node) {
        hide_run(render, run);
    }
}

// What can be seen of a node's space. Children's bounds are compared with it as they are.
typedef struct Windows {
    TnBox clipped, unclipped;
} Windows;

static TnBox window_on(const TnAffine *inverse, TnBox pixels) {
    return tn_box_allow_for_rounding(tn_affine_box(inverse, tn_box_grow(pixels, FRINGE, FRINGE)));
}

static Windows windows_of(const TnRender *render, const TnNode *node, const TnAffine *world,
                          const TnInherited *inside) {
    TnAffine inverse;
    if (!tn_affine_invert(world, &inverse)) {
        return (Windows){TN_EMPTY_BOX, TN_EMPTY_BOX};
    }
    if (render->is_reference) {
        return (Windows){EVERYWHERE, EVERYWHERE};
    }
    Windows windows = {.clipped = window_on(&inverse, inside->clip_box)};
    if (node->traits & TN_ESCAPES) {
        // Seen at a slant, what leaves the plane may show outside its bounds.
        windows.unclipped =
            inside->space_row ? EVERYWHERE : window_on(&inverse, render->list.screen);
    }
    return windows;
}

static inline bool can_see(const TnRender *render, const Windows *windows, TnBox bounds,
                           uint32_t traits) {
    return tn_box_overlaps(bounds, traits & TN_ESCAPES ? windows->unclipped : windows->clipped) ||
           (render->is_reference && !tn_box_is_empty(windows->clipped));
}

static void leave_masks(const TnRender *render, TnInherited *inherited) {
    inherited->clip_box = inherited->is_off_grid ? TN_BOUNDLESS : render->list.screen;
    inherited->clip_row = inherited->space_row;
}

// False for a disabled canvas.
static bool apply_components(const TnRender *render, const TnNode *node, TnInherited *inherited) {
    const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
    if (group) {
        inherited->alpha =
            (float)group->alpha * (group->ignore_parent_groups ? 1 : inherited->alpha);
    }
    const TnCanvas *canvas = tn_component(node, TN_COMPONENT_CANVAS);
    if (canvas) {
        inherited->pixel_perfect = (canvas->pixel_perfect && !inherited->is_off_grid) ||
                                   (inherited->pixel_perfect && !canvas->override_pixel_perfect);
    }
    if (tn_sorts_alone(node)) {
        leave_masks(render, inherited);
    }
    return !canvas || canvas->component.enabled;
}

static bool reaches_clip(TnRender *render, const TnNode *node, const TnAffine *world, TnBox clip) {
    TnBox box = tn_affine_box(world, tn_graphic_bounds(render->graphics, node));
    return render->is_reference || tn_box_overlaps(tn_box_grow(box, FRINGE, FRINGE), clip);
}

// Gives whether the node has to be placed again, for any reason but a move of its own.
static TN_INLINE bool show(TnRender *render, TnNode *node, bool repaints) {
    bool appears = !(node->traits & TN_SHOWN);
    if (appears) {
        node->traits |= TN_SHOWN;
        note_coming_or_going(render, node);
    } else if (node->dirty & TN_DIRTY_ORDER) {
        render->order_changed = true;
    }
    return repaints || appears || (node->dirty & TN_DIRTY_PAINT);
}

static void visit_children(TnRender *render, TnNode *node, const TnAffine *world,
                           TnInherited *inside, bool repaints, bool is_in_full_view);

static TN_APART void visit(TnRender *render, TnNode *node, const TnAffine *parent_world,
                           const TnInherited *from_parent, bool repaints, bool is_in_full_view) {
    TnInherited inherited = *from_parent;
    if ((node->traits & TN_INFLUENCES) && !apply_components(render, node, &inherited)) {
        tn_render_hide(render, node);
        return;
    }
    TnAffine world = tn_extend_affine(parent_world, node);
    tn_round_to_subpixels(&world);
    repaints = show(render, node, repaints);
    if (tn_has(node, TN_COMPONENT_TRANSFORM3D) || tn_is_root(node)) {
        repaints = tn_space_enter(render, node, parent_world, &world, &inherited, repaints);
    }
    if (render->glider.node == node || (!repaints && (node->dirty & TN_DIRTY_MOVED))) {
        repaints = tn_glide(render, node, &world, &inherited, repaints);
    }
    if (repaints || (node->dirty & TN_DIRTY_SHAPE)) {
        TnInherited own = inherited;
        if (tn_is_unmaskable(node)) {
            leave_masks(render, &own);
        }
        // A leaf's bounds are its graphic's, and have been tested already.
        if (node->graphic &&
            (!node->runs || is_in_full_view || reaches_clip(render, node, &world, own.clip_box))) {
            tn_renderer_update(render, node, &world, &own, repaints);
        } else {
            tn_renderer_release(render, node);
        }
    }
    if ((node->runs || node->clip_row) &&
        (repaints || (node->dirty & (TN_PENDING_BELOW | TN_DIRTY_SHAPE)))) {
        visit_children(render, node, &world, &inherited, repaints, is_in_full_view);
    }
}

// Most nodes are a graphic and nothing more, and need few of the steps of `visit`.
static TN_INLINE bool is_plain_leaf(const TnRender *render, const TnNode *node) {
    return node->graphic && !node->runs && !node->clip_row && render->glider.node != node &&
           !(node->traits & (TN_INFLUENCES | TN_ESCAPES | TN_TRANSFORMED));
}

static TN_INLINE void visit_plain_leaf(TnRender *render, TnNode *node, const TnAffine *parent_world,
                                       const TnInherited *inherited, bool repaints) {
    repaints = show(render, node, repaints);
    repaints = repaints || (node->dirty & TN_DIRTY_MOVED);
    if (repaints || (node->dirty & TN_DIRTY_SHAPE)) {
        TnAffine world = tn_extend_affine(parent_world, node);
        tn_round_to_subpixels(&world);
        tn_renderer_update(render, node, &world, inherited, repaints);
    }
}

// Deals with the leaves of a run that have only moved and are still in sight: each needs two floats
// written. True if that leaves nothing to do.
static TN_APART bool move_leaves(TnRender *render, const TnRun *run, TnAffine parent_world,
                                 TnBox window) {
    const uint16_t unusual = TN_INFLUENCES | TN_ESCAPES | TN_TRANSFORMED | TN_CLIPS;
    TnGpuTable *table = &render->list.tables[TN_PLACEMENT_TABLE];
    TnPlacement *placements = tn_table_cell(table, 0);
    const TnNode *glider = render->glider.node;
    bool is_in_sight = tn_box_contains(window, run->bounds), is_done = true;
    const bool has_masks = render->mask_count;
    TnCellRange written = {0};
    TN_FOR_RUN (child, run) {
        uint32_t work = child->dirty & DRAWN_FLAGS, row = child->placement_row;
        if (work != (TN_DIRTY_MOVED | TN_PENDING_DRAW) || (child->traits & unusual) ||
            child->runs || !row || child == glider ||
            !(is_in_sight || tn_box_overlaps(tn_bounds_in_parent(child), window))) {
            is_done = is_done && !work;
            continue;
        }
        TnFloats origin = tn_narrow(tn_nearest_subpixel(tn_mapped_pivot(&parent_world, child)));
        memcpy(&placements[row].tx, &origin, 2 * sizeof(float));
        child->dirty ^= work;
        tn_table_extend(table, &written, row);
        if (has_masks) {
            render->has_moved |= render->renderers.items[row].is_among_masks;
        }
    }
    tn_table_write(table, written.first, written.count);
    render->has_repainted |= written.count > 0;
    return is_done;
}

static TN_APART void visit_run(TnRender *render, TnRun *run, const TnAffine *world,
                               const TnInherited *inside, const Windows *windows, bool repaints) {
    repaints = repaints || !(run->traits & TN_SHOWN);
    run->traits |= TN_SHOWN;
    bool is_sparse = !repaints && tn_run_is_sparse(run);
    if (!repaints && !is_sparse && run->count >= TN_SHORTEST_INDEXED &&
        move_leaves(render, run, *world, windows->clipped)) {
        return;
    }
    const bool is_in_sight =
        !render->is_reference && tn_box_contains(windows->clipped, run->bounds);
    uint64_t slots = run->pending;
    TnNode *next = run->first;
    for (uint32_t left = is_sparse ? (uint32_t)__builtin_popcountll(slots) : run->count; left > 0;
         left--) {
        TnNode *child = is_sparse ? tn_take_slot(run, &slots) : next;
        next = child->next;
        if (!repaints && !(child->dirty & TN_PENDING_DRAW)) {
            continue;
        }
        bool is_seen = is_in_sight
                           ? !tn_box_is_empty(child->bounds)
                           : can_see(render, windows, tn_bounds_in_parent(child), child->traits);
        if (!(child->traits & TN_ACTIVE) || !is_seen) {
            tn_render_hide(render, child);
        } else if (!is_plain_leaf(render, child)) {
            bool is_in_full_view =
                (is_in_sight || tn_box_contains(windows->clipped, tn_bounds_in_parent(child))) &&
                !(child->traits & TN_TRANSFORMED);
            visit(render, child, world, inside, repaints, is_in_full_view);
        } else {
            visit_plain_leaf(render, child, world, inside, repaints);
        }
        child->dirty &= ~DRAWN_FLAGS;
    }
}

static void visit_children(TnRender *render, TnNode *node, const TnAffine *world,
                           TnInherited *inside, bool repaints, bool is_in_full_view) {
    if (tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_is_stencil_mask(node)) {
        repaints = repaints || (node->dirty & TN_DIRTY_SHAPE) || !node->clip_row;
        tn_clip_update(render, node, world, inside, repaints);
    } else if (node->clip_row) {
        tn_clip_release(render, node);
        repaints = true;
    }
    Windows windows = is_in_full_view && !node->clip_row && !(node->traits & TN_INFLUENCES)
                          ? (Windows){EVERYWHERE, EVERYWHERE}
                          : windows_of(render, node, world, inside);
    TN_FOR_RUNS (run, node) {
        if (!repaints && !(run->dirty & TN_PENDING_DRAW)) {
            continue;
        }
        run->dirty &= ~TN_PENDING_DRAW;
        if (can_see(render, &windows, run->bounds, run->traits)) {
            visit_run(render, run, world, inside, &windows, repaints);
        } else {
            hide_run(render, run);
        }
        run->pending = 0;
    }
}

static void visit_root(TnRender *render, TnNode *root) {
    const TnCanvas *canvas = tn_canvas_of(root);
    render->graphics->reference_pixels_per_unit = canvas->reference_pixels_per_unit;
    render->grid_scale = canvas->scale_factor;
    render->glyph_scale = tn_is_world_root(root) ? canvas->scale_factor / TN_WORLD_PIXELS : 1;
    render->channels = (uint32_t)canvas->additional_shader_channels;
    if (root->authored.active) {
        const TnInherited screen = {.clip_box = render->list.screen, .alpha = 1};
        visit(render, root, &TN_IDENTITY, &screen, false, false);
    } else {
        tn_render_hide(render, root);
    }
    root->dirty &= ~DRAWN_FLAGS;
}

void tn_render_update_graphics(TnRender *render, TnScene *scene) {
    bool camera_moved = tn_space_follow_camera(render);
    if (scene->stage.dirty & TN_PENDING_DRAW) {
        tn_glider_begin_frame(render);
        if (tn_glyph_cache_trim(render->graphics->assets)) {
            tn_renderers_forget_glyphs(render);
        }
    } else if (!camera_moved) {
        return;
    }
    TN_FOR_CHILDREN (root, &scene->stage) {
        bool is_pending = root->dirty & TN_PENDING_DRAW;
        if (!is_pending && !(camera_moved && tn_is_world_root(root))) {
            continue;
        }
        // A root that is out of view keeps its rows, and its trail, until it is next seen.
        if ((!root->authored.active || tn_space_sight(render, root)) && is_pending) {
            visit_root(render, root);
        }
    }
    scene->stage.dirty &= ~TN_PENDING_DRAW;
    tn_renderers_follow_view(render);
}
