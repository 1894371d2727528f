// The walk that decides what is visible. It enters a subtree only if something in it or above it
// has changed, and only if its bounds reach into the clip.
#include "assets/sprite_cache.h"
#include "layout/transform.h"
#include "render/clip.h"
#include "render/damage.h"
#include "render/glide.h"
#include "render/group.h"
#include "render/layer.h"
#include "render/renderer.h"
#include "render/space.h"
#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/scene.h"

enum {
    REPOSED = TN_DIRTY_MOVED | TN_DIRTY_POSE,
    DRAWN_FLAGS =
        TN_DIRTY_SHAPE | TN_DIRTY_PAINT | REPOSED | TN_PATH_BELOW | TN_DIRTY_ORDER | TN_PATH_DRAW,
};

#define EVERYWHERE ((TnBox){-INFINITY, -INFINITY, INFINITY, INFINITY})

// Graphics look after their own places in the draw list.
static TN_INLINE void note_coming_or_going(TnRender *render, const TnNode *node) {
    render->canvases_changed |= (node->traits & TN_INFLUENCES) != 0;
    render->order_changed |= tn_has(node, TN_COMPONENT_MASK);
}

static void hide_chunk(TnRender *render, TnChunk *chunk) {
    if (chunk->traits & TN_SHOWN) {
        chunk->traits &= ~TN_SHOWN;
        TN_FOR_CHUNK(child, chunk) {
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
    // The rows above a graphic say where it was, so they go after it.
    TN_FOR_CHUNKS(chunk, node) {
        hide_chunk(render, chunk);
    }
    tn_clip_release(render, node);
    if (node->extras) {
        if (TN_HAS_LAYERS && node->extras->layer) {
            tn_layer_release(render, node);
        }
        if (TN_HAS_LARGE_SCENES && node->extras->group) {
            tn_group_release(render, node);
        }
        if (TN_HAS_SPACES) {
            tn_space_release(render, node);
        }
    }
}

// What can be seen of a node's space. Children's bounds are compared with it as they are.
typedef struct Windows {
    TnBox clipped, unclipped;
} Windows;

static TnBox window_on(const TnAffine *inverse, TnBox pixels) {
    return tn_box_allow_for_rounding(
        tn_affine_box(inverse, tn_box_grow(pixels, TN_FRINGE, TN_FRINGE)));
}

static TN_NOINLINE Windows windows_of(const TnRender *render, const TnNode *node,
                                      const TnAffine *world, const TnInherited *inside) {
    TnAffine inverse;
    if (!tn_affine_invert(world, &inverse)) {
        return (Windows){TN_EMPTY_BOX, TN_EMPTY_BOX};
    }
    if (render->is_reference) {
        return (Windows){EVERYWHERE, EVERYWHERE};
    }
    Windows windows = {.clipped = window_on(&inverse, inside->clip_box)};
    if (node->traits & TN_ESCAPES) {
        // What leaves a layer, or a plane that is seen at a slant, may show outside its bounds.
        windows.unclipped =
            inside->space_row || inside->layer ? EVERYWHERE : window_on(&inverse, inside->open_box);
    }
    return windows;
}

static inline bool can_see(const TnRender *render, const Windows *windows, TnBox bounds,
                           uint32_t traits) {
    return tn_box_overlaps(bounds, traits & TN_ESCAPES ? windows->unclipped : windows->clipped) ||
           (render->is_reference && !tn_box_is_empty(windows->clipped));
}

static void leave_masks(TnInherited *inherited) {
    inherited->clip_box = inherited->open_box;
    inherited->clip_row = inherited->open_row;
}

// False for a disabled canvas.
static TN_NOINLINE bool apply_components(const TnNode *node, TnAffine *parent_world,
                                         TnInherited *inherited) {
    if (tn_sorts_alone(node)) {
        if (TN_HAS_LAYERS) {
            tn_layers_leave(parent_world, inherited);
        }
        leave_masks(inherited);
    }
    const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
    if (group) {
        inherited->alpha =
            (float)group->alpha * (group->ignore_parent_groups ? 1 : inherited->alpha);
        inherited->has_own_alpha |= group->ignore_parent_groups;
    }
    const TnCanvas *canvas = tn_component(node, TN_COMPONENT_CANVAS);
    if (canvas) {
        inherited->pixel_perfect = (canvas->pixel_perfect && !inherited->is_off_grid) ||
                                   (inherited->pixel_perfect && !canvas->override_pixel_perfect);
    }
    return !canvas || canvas->component.enabled;
}

static TN_NOINLINE bool reaches_clip(TnRender *render, const TnNode *node, const TnAffine *world,
                                     TnBox clip) {
    TnBox box = tn_affine_box(world, tn_graphic_bounds(render->graphics, node));
    return render->is_reference || tn_box_overlaps(tn_box_grow(box, TN_FRINGE, TN_FRINGE), clip);
}

// Gives how much has to be placed again, for any reason but a change of the node's own pose.
static TN_INLINE TnRepaint show(TnRender *render, TnNode *node, TnRepaint repaint) {
    bool appears = !(node->traits & TN_SHOWN);
    if (appears) {
        node->traits |= TN_SHOWN;
        note_coming_or_going(render, node);
    } else if (node->dirty & TN_DIRTY_ORDER) {
        render->order_changed = render->canvases_changed = true;
        for (const TnNode *above = node; TN_HAS_LAYERS && above->parent; above = above->parent) {
            if (tn_layer_of(above)) {
                tn_layer_of(above)->sprite->is_uploaded = false;
            }
        }
        tn_render_repaint(render);
    }
    return appears || (node->dirty & TN_DIRTY_PAINT) ? TN_REPAINT_ALL : repaint;
}

// Until something is scaled or turned, every translation is a multiple of 1/256 pixel, and floats
// add those exactly. So the pixels never depend on which subtrees are groups.
static TN_INLINE TnPair on_subpixel_grid(TnPair pixels) {
    return tn_pair_floor(pixels * 256 + 0.5) * (1.0 / 256);
}

static TN_INLINE TnAffine world_of(const TnNode *node, const TnAffine *parent,
                                   bool is_transformed) {
    TnAffine world = tn_extend_affine(parent, node);
    if (!is_transformed && !tn_has(node, TN_COMPONENT_TRANSFORM3D)) {
        TnPair origin = on_subpixel_grid((TnPair){world.tx, world.ty});
        world.tx = origin[TN_X];
        world.ty = origin[TN_Y];
    }
    return world;
}

static void visit_children(TnRender *render, TnNode *node, const TnAffine *world,
                           TnInherited *inside, TnRepaint repaint, bool is_in_full_view);

static TN_INLINE void visit_content(TnRender *render, TnNode *node, const TnAffine *world,
                                    TnInherited *inherited, TnRepaint repaint,
                                    bool is_in_full_view) {
    if (repaint || (node->dirty & TN_DIRTY_SHAPE)) {
        TnInherited unmasked;
        const TnInherited *own = inherited;
        if (tn_is_unmaskable(node)) {
            unmasked = *inherited;
            leave_masks(&unmasked);
            own = &unmasked;
        }
        // A leaf's bounds are its graphic's, and have been tested already.
        if (node->graphic && (!node->chunks || is_in_full_view ||
                              reaches_clip(render, node, world, own->clip_box))) {
            tn_renderer_update(render, node, world, own, repaint);
        } else {
            tn_renderer_release(render, node);
        }
    }
    if ((node->chunks || node->clip_row) &&
        (repaint || (node->dirty & (TN_PATH_BELOW | TN_DIRTY_SHAPE)))) {
        visit_children(render, node, world, inherited, repaint, is_in_full_view);
    }
}

// Apart, so that only a node with a group or layer has their state on the stack.
static TN_NOINLINE void visit_carried(TnRender *render, TnNode *node, TnAffine *world,
                                      TnInherited *inherited, TnRepaint repaint, bool appears) {
    const bool was_covered = render->damage.is_covered;
    const uint32_t placed = render->graphics_placed;
    TnLayerScope scope;
    repaint = tn_group_enter(render, node, world, inherited, repaint, appears);
    const bool is_placed_anew = repaint;
    if (tn_has(node, TN_COMPONENT_LAYER) ||
        (TN_HAS_LAYERS && node->extras && node->extras->layer)) {
        repaint = tn_layer_enter(render, node, world, inherited, &scope, repaint);
    }
    visit_content(render, node, world, inherited, repaint, false);
    if (is_placed_anew && node->extras && node->extras->group) {
        node->extras->group->graphics = render->graphics_placed - placed;
    }
    render->damage.is_covered = was_covered;
}

static TN_NOINLINE void visit(TnRender *render, TnNode *node, const TnAffine *parent_world,
                              const TnInherited *from_parent, TnRepaint repaint,
                              bool is_in_full_view) {
    TnInherited inherited = *from_parent;
    TnAffine parent = *parent_world;
    if ((node->traits & TN_INFLUENCES) && !apply_components(node, &parent, &inherited)) {
        tn_render_hide(render, node);
        return;
    }
    TnAffine world = world_of(node, &parent, inherited.is_transformed);
    const bool appears = !(node->traits & TN_SHOWN);
    repaint = show(render, node, repaint);
    if ((node->traits & TN_TRANSFORMED) && !tn_is_root(node)) {
        inherited.is_transformed = true;
        inherited.is_slanted |= tn_affine_is_slanted(&world);
    }
    const bool may_have_space = tn_has(node, TN_COMPONENT_TRANSFORM3D) || tn_is_root(node) ||
                                ((node->dirty & TN_DIRTY_PAINT) && node->extras);
    if (TN_HAS_SPACES && may_have_space &&
        tn_space_enter(render, node, parent, &world, &inherited)) {
        repaint = TN_REPAINT_ALL;
    }
    const bool is_reposed = node->dirty & REPOSED;
    repaint = is_reposed && !repaint ? TN_REPAINT_POSE : repaint;
    if ((TN_HAS_LARGE_SCENES || TN_HAS_LAYERS) &&
        ((is_reposed && !(node->dirty & TN_DIRTY_SIZE)) || tn_has(node, TN_COMPONENT_LAYER) ||
         (node->extras && (node->extras->group || node->extras->layer)))) {
        visit_carried(render, node, &world, &inherited, repaint, appears);
    } else {
        visit_content(render, node, &world, &inherited, repaint, is_in_full_view);
    }
}

// Most nodes are a graphic and nothing more, and need few of the steps of `visit`. One that has
// just lost a component may still have rows for it.
static TN_INLINE bool is_plain_leaf(const TnNode *node) {
    return TN_HAS_LARGE_SCENES && node->graphic && !node->chunks && !node->clip_row &&
           !(node->traits & (TN_INFLUENCES | TN_ESCAPES | TN_TRANSFORMED)) &&
           !((node->dirty & TN_DIRTY_PAINT) && node->extras);
}

// Gives its slot's `leaf_row`.
static TN_INLINE uint32_t visit_plain_leaf(TnRender *render, TnNode *node,
                                           const TnAffine *parent_world,
                                           const TnInherited *inherited, TnRepaint repaint) {
    bool repaints = show(render, node, repaint) || (node->dirty & REPOSED);
    if (repaints || (node->dirty & TN_DIRTY_SHAPE)) {
        TnAffine world = world_of(node, parent_world, inherited->is_transformed);
        tn_renderer_update(render, node, &world, inherited, repaints);
    }
    const TnRenderer *renderer =
        node->instance_row ? &render->renderers.items[node->instance_row] : NULL;
    return renderer && !renderer->is_pixel_aligned && !renderer->is_flattened ? node->instance_row
                                                                              : 0;
}

static TN_NOINLINE void damage_leaves(TnRender *render, const TnChunk *chunk, uint64_t leaves) {
    while (leaves &&
           (!render->damage.is_whole || render->pictures.count || render->has_interleaved)) {
        const uint32_t row = tn_take_slot(chunk, &leaves)->leaf_row;
        if (row) {
            tn_damage_row(render, row);
            render->has_moved |= render->renderers.items[row].is_interleaved;
        }
    }
    render->damage.additions += (uint32_t)__builtin_popcountll(leaves);
}

// Writes the origins of the leaves among those that have only moved, and reads no node. Gives the
// slots that are left, since they are not leaves or have gone out of sight.
static TN_NOINLINE uint64_t move_leaves(TnRender *render, const TnChunk *chunk, uint64_t moved,
                                        TnAffine world, const TnBox *window, bool is_transformed) {
    TnGpuTable *table = &render->list.tables[TN_INSTANCE_TABLE];
    uint64_t left = 0;
    damage_leaves(render, chunk, moved);
    const TnChunk own = *chunk; // so that the compiler need not read it again after each write
    TnGpuTable instances = *table;
    for (uint64_t mask = moved; mask;) {
        const uint64_t bit = mask & -mask;
        const TnSlot *slot = tn_take_slot(&own, &mask);
        const uint32_t row = slot->leaf_row;
        if (!row || (window && !tn_box_overlaps(tn_slot_bounds(&own, slot), *window))) {
            left |= bit;
            continue;
        }
        const TnPair pivot = tn_affine_point(&world, tn_slot_position(&own, slot));
        const TnFloats origin = tn_narrow(is_transformed ? pivot : on_subpixel_grid(pivot));
        memcpy(&((TnInstance *)tn_table_write_cell(&instances, row))->tx, &origin,
               2 * sizeof(float));
    }
    if (left != moved) {
        table->has_changes = render->list.has_changed = true;
        damage_leaves(render, chunk, moved & ~left);
    }
    return left;
}

// A subtree leaves the layers above it while it sorts alone, so its rows may belong elsewhere now.
static TN_NOINLINE void hide_resorted(TnRender *render, const TnChunk *chunk) {
    for (uint64_t mask = chunk->masks[TN_TO_DRAW]; mask;) {
        TnNode *child = tn_take_slot(chunk, &mask)->node;
        if (child->dirty & TN_DIRTY_ORDER) {
            tn_render_hide(render, child);
        }
    }
}

static TN_NOINLINE void visit_chunk(TnRender *render, TnChunk *chunk, const TnAffine *world,
                                    const TnInherited *inside, const Windows *windows,
                                    TnRepaint repaint) {
    repaint = chunk->traits & TN_SHOWN ? repaint : TN_REPAINT_ALL;
    chunk->traits |= TN_SHOWN;
    const bool is_in_sight =
        !render->is_reference && tn_box_contains(windows->clipped, tn_chunk_bounds(chunk));
    const uint64_t moved = chunk->masks[TN_TO_MOVE];
    uint64_t mask = repaint ? tn_all_slots(chunk) : chunk->masks[TN_TO_DRAW];
    if (TN_HAS_LAYERS && inside->layer) {
        hide_resorted(render, chunk);
    }
    if (!TN_HAS_LARGE_SCENES) {
        mask |= moved;
    } else if (moved & ~mask) {
        mask |= move_leaves(render, chunk, moved & ~mask, *world,
                            is_in_sight ? NULL : &windows->clipped, inside->is_transformed);
    }
    while (mask) {
        TnSlot *slot = tn_take_slot(chunk, &mask);
        TnNode *child = slot->node;
        const TnBox bounds = tn_slot_bounds(chunk, slot);
        child->dirty |= moved >> child->slot & 1 ? TN_DIRTY_MOVED : 0;
        bool is_seen = is_in_sight ? !tn_box_is_empty(bounds)
                                   : can_see(render, windows, bounds, child->traits);
        if (!(child->traits & TN_ACTIVE) || !is_seen) {
            tn_render_hide(render, child);
        } else if (!is_plain_leaf(child)) {
            bool is_in_full_view = (is_in_sight || tn_box_contains(windows->clipped, bounds)) &&
                                   !(child->traits & TN_TRANSFORMED);
            slot->leaf_row = 0;
            visit(render, child, world, inside, repaint, is_in_full_view);
        } else {
            slot->leaf_row = visit_plain_leaf(render, child, world, inside, repaint);
        }
        child->dirty &= ~DRAWN_FLAGS;
    }
}

static void visit_children(TnRender *render, TnNode *node, const TnAffine *world,
                           TnInherited *inside, TnRepaint repaint, bool is_in_full_view) {
    const bool clips = tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_is_mask(node);
    if ((clips || node->clip_row) &&
        (repaint || !clips || !node->clip_row || (node->dirty & TN_DIRTY_SHAPE))) {
        repaint = repaint ? repaint : TN_REPAINT_POSE;
    }
    if (clips) {
        tn_clip_update(render, node, world, inside, repaint);
    } else {
        tn_clip_release(render, node);
    }
    Windows windows = is_in_full_view && !node->clip_row && !(node->traits & TN_INFLUENCES)
                          ? (Windows){EVERYWHERE, EVERYWHERE}
                          : windows_of(render, node, world, inside);
    TN_FOR_CHUNKS(chunk, node) {
        if (!repaint && !(chunk->masks[TN_TO_DRAW] | chunk->masks[TN_TO_MOVE])) {
            continue;
        }
        if (can_see(render, &windows, tn_chunk_bounds(chunk), chunk->traits)) {
            visit_chunk(render, chunk, world, inside, &windows, repaint);
        } else {
            hide_chunk(render, chunk);
        }
        chunk->masks[TN_TO_DRAW] = chunk->masks[TN_TO_MOVE] = 0;
    }
}

static void visit_root(TnRender *render, TnNode *root) {
    const TnCanvas *canvas = tn_canvas_of(root);
    render->graphics->reference_pixels_per_unit = canvas->reference_pixels_per_unit;
    render->grid_scale = canvas->scale_factor;
    render->glyph_scale = tn_is_world_root(root) ? canvas->scale_factor / TN_WORLD_PIXELS : 1;
    render->channels = (uint32_t)canvas->additional_shader_channels;
    uint64_t *moved = &root->chunk->masks[TN_TO_MOVE];
    root->dirty |= *moved >> root->slot & 1 ? TN_DIRTY_MOVED : 0;
    *moved &= ~(1ULL << root->slot);
    if (root->authored.active) {
        const TnInherited screen = {render->list.screen, render->list.screen, .alpha = 1};
        visit(render, root, &TN_IDENTITY, &screen, TN_REPAINT_NONE, false);
    } else {
        tn_render_hide(render, root);
    }
    root->dirty &= ~DRAWN_FLAGS;
}

static uint32_t count_sprite_pages(const TnRender *render) {
    uint64_t pages = 0;
    for (uint32_t row = 1; row < render->list.tables[TN_INSTANCE_TABLE].used; row++) {
        const TnRenderer *renderer = &render->renderers.items[row];
        for (uint32_t at = 0; renderer->node && at < renderer->cell_count; at += renderer->form) {
            const TnQuad *quad =
                tn_table_cell(&render->list.tables[TN_QUAD_TABLE], renderer->first_cell + at);
            pages |= (uint64_t)((quad->tag & TN_TAG_SOURCE) == TN_TAG_ATLAS)
                     << (quad->tag & TN_TAG_PAGE);
        }
    }
    for (uint32_t index = 0; TN_HAS_LAYERS && index < render->pictures.count; index++) {
        const TnSprite *sprite = render->pictures.items[index].picture->sprite;
        pages |= (uint64_t)sprite->is_in_atlas << sprite->spot.page;
    }
    return (uint32_t)__builtin_popcountll(pages);
}

// Whatever is shown goes back into the atlas in this same frame.
static void trim_atlas(TnRender *render) {
    TnAssets *assets = render->graphics->assets;
    if (tn_sprite_cache_has_grown(assets) &&
        tn_sprite_cache_trim(assets, count_sprite_pages(render))) {
        tn_render_repaint(render);
        tn_glyph_cache_clear(assets); // or its pages might keep the atlas from shrinking
        TN_FOR_CHILDREN (root, &render->scene->stage) {
            tn_render_hide(render, root);
            tn_mark(root, TN_DIRTY_PAINT);
        }
    } else if (tn_glyph_cache_trim(assets)) {
        tn_renderers_forget_glyphs(render);
    }
}

void tn_render_update_graphics(TnRender *render) {
    TnScene *scene = render->scene;
    render->frame++;
    tn_glide_begin_frame(render);
    bool camera_moved = TN_HAS_SPACES && tn_space_follow_camera(render);
    if (scene->stage.dirty & TN_PATH_DRAW) {
        trim_atlas(render);
    } else if (!camera_moved) {
        return;
    }
    if (TN_HAS_SPACES) {
        tn_offscreens_follow_camera(render);
    }
    TN_FOR_CHILDREN (root, &scene->stage) {
        bool is_pending = root->dirty & TN_PATH_DRAW;
        if (!is_pending && !(camera_moved && tn_is_world_root(root))) {
            continue;
        }
        // A root that is out of view keeps its rows, and its dirty path, until it is next seen.
        if ((!TN_HAS_SPACES || !root->authored.active || tn_space_sight(render, root)) &&
            is_pending) {
            visit_root(render, root);
        }
    }
    scene->stage.dirty &= ~TN_PATH_DRAW;
    if (TN_HAS_LARGE_SCENES) {
        tn_renderers_follow_view(render);
    }
}
