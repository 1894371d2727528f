#include "render/group.h"

#include "layout/bounds.h"
#include "layout/transform.h"
#include "render/clip.h"
#include "render/damage.h"
#include "render/glide.h"
#include "render/layer.h"
#include "scene/dirty.h"
#include "scene/extras.h"

enum {
    FEWEST_DESCENDANTS = 8, // a smaller subtree is placed as quickly as a group's row is written
    MARGIN = 112,           // pixels
    // Floats lose too much of a subtree that was placed at under a quarter of its size.
    MOST_SCALING = 4,
    // A group that is only carried along costs a row in each frame, and saves nothing.
    MOST_FRAMES_CARRIED = 8,
    ROW_CELLS = 2 * TN_CLIP_CELLS,
};

// What decides how everything in a group is placed, and cannot be changed by its row.
enum {
    PIXEL_PERFECT = 1 << 0,
    TRANSFORMED = 1 << 1,
    SLANTED = 1 << 2,
    UPRIGHT = 1 << 3,
    ON_GRID = 1 << 4,
    INVISIBLE = 1 << 5,
    OPEN = 1 << 6,
};

// How a node stands now, on its space or target.
typedef struct Pose {
    TnAffine map;
    float alpha;
    TnBox outer_box, surface;
    uint32_t manner, first_shape;
} Pose;

static uint32_t count_descendants(const TnNode *node, uint32_t count) {
    for (const TnNode *child = tn_first_child_of(node); child && count < FEWEST_DESCENDANTS;
         child = child->next) {
        count = count_descendants(child, count + 1);
    }
    return count;
}

static void unlink_group(TnGroup *group) {
    if (group->parent) {
        *(group->previous ? &group->previous->next : &group->parent->children) = group->next;
    }
    if (group->next) {
        group->next->previous = group->previous;
    }
    group->parent = group->previous = group->next = NULL;
}

static void link_group(TnGroup *group, TnGroup *parent) {
    unlink_group(group);
    if (parent) {
        group->parent = parent;
        group->next = parent->children;
        parent->children = group;
    }
    if (group->next) {
        group->next->previous = group;
    }
}

static void damage(TnRender *render, const TnGroup *group) {
    if (tn_damage_needs_box(render, group->layer)) {
        tn_damage_box(render, group->extent, group->graphics);
    }
}

TN_NOINLINE void tn_group_release(TnRender *render, TnNode *node) {
    TnGroup *group = node->extras->group;
    damage(render, group);
    unlink_group(group);
    while (group->children) {
        unlink_group(group->children);
    }
    tn_table_release(&render->list.tables[TN_CLIP_TABLE], group->row, ROW_CELLS);
    render->interleaved_group = 0;
    node->extras->group = NULL;
    free(group);
}

// Without room for a group, the subtree is just placed again.
static TnGroup *create(TnRender *render, TnNode *node) {
    TnGroup *group = tn_extras_of(node) ? calloc(1, sizeof(TnGroup)) : NULL;
    uint32_t row = group ? tn_table_allocate(&render->list.tables[TN_CLIP_TABLE], ROW_CELLS) : 0;
    if (!row) {
        free(group);
        return NULL;
    }
    group->node = node;
    group->row = row;
    render->list.features |= TN_FEATURE_GROUP;
    return node->extras->group = group;
}

static Pose pose_of(const TnRender *render, const TnAffine *world, const TnInherited *inherited) {
    Pose pose = {
        .map = tn_group_apply(inherited->group, world),
        .alpha = tn_whole_alpha(inherited),
        .outer_box = tn_clip_box(&render->list, inherited->clip_row),
        .surface = tn_surface_of(render, inherited),
    };
    if (inherited->clip_row) {
        pose.first_shape = tn_clip_at(&render->list, inherited->clip_row)->first_shape;
    }
    pose.manner =
        (inherited->pixel_perfect ? PIXEL_PERFECT : 0) |
        (inherited->is_transformed ? TRANSFORMED : 0) | (inherited->is_slanted ? SLANTED : 0) |
        (tn_affine_is_upright(&pose.map) ? UPRIGHT : 0) |
        (tn_affine_has_scale(&pose.map, render->grid_scale) ? ON_GRID : 0) |
        (pose.alpha > 0 ? 0 : INVISIBLE) | (inherited->clip_row == inherited->open_row ? OPEN : 0);
    return pose;
}

// A subtree that has only moved gets a change that floats add exactly.
static bool find_change(const TnAffine *base, const TnAffine *now, TnAffine *change) {
    if (base->a == now->a && base->b == now->b && base->c == now->c && base->d == now->d) {
        *change = (TnAffine){1, 0, 0, 1, now->tx - base->tx, now->ty - base->ty};
        return true;
    }
    TnAffine inverse;
    bool has_area = tn_affine_invert(base, &inverse);
    *change = tn_affine_multiply(now, &inverse);
    return has_area;
}

static bool is_shift(const TnAffine *change) {
    return change->a == 1 && change->d == 1 && tn_affine_is_upright(change);
}

static double length_of(double x, double y) {
    return sqrt(x * x + y * y);
}

static bool suits_scale(const TnGroup *group, const TnAffine *change) {
    double even = length_of(change->a + change->d, change->b - change->c) / 2;
    double uneven = length_of(change->a - change->d, change->b + change->c) / 2;
    return fabs(even - uneven) >= group->least_scale && even + uneven <= group->most_scale;
}

// Whether all of the content that lies in a window was placed.
static bool covers(TnBox placed, TnBox window, const TnAffine *inverse, TnBox content) {
    window = tn_box_contains(window, TN_BOUNDLESS) ? window : tn_affine_box(inverse, window);
    TnBox seen = tn_box_intersection(window, content);
    return tn_box_is_empty(seen) || tn_box_contains(placed, seen);
}

static bool can_follow(const TnGroup *group, const Pose *pose, TnBox content, TnAffine *change) {
    TnAffine inverse;
    if (pose->manner != group->manner || pose->first_shape != group->first_shape ||
        (group->minds_opacity && (pose->alpha < 1) != (group->alpha < 1)) ||
        !find_change(&group->base, &pose->map, change) || !tn_affine_invert(change, &inverse)) {
        return false;
    }
    content = tn_affine_box(&group->base, content);
    return (is_shift(change) || suits_scale(group, change)) &&
           covers(group->view, tn_box_intersection(pose->outer_box, pose->surface), &inverse,
                  content) &&
           (!(group->node->traits & TN_ESCAPES) ||
            covers(group->open_view, pose->surface, &inverse, content));
}

static TnClip row_of(const TnGroup *group, const Pose *pose, const TnAffine *change) {
    TnAffine back;
    tn_affine_invert(change, &back);
    return (TnClip){
        .box = TN_BOUNDLESS,
        .first_shape = pose->first_shape,
        .space_row = group->space_row,
        .group_row = group->row,
        .pose = {{(float)change->a, (float)change->b, (float)change->c, (float)change->d},
                 {(float)change->tx, (float)change->ty},
                 pose->alpha,
                 group->motion.glides,
                 pose->outer_box,
                 {(float)back.a, (float)back.b, (float)back.c, (float)back.d}},
    };
}

static void start_over(TnRender *render, TnGroup *group, const Pose *pose, uint32_t space_row) {
    group->base = pose->map;
    group->view = tn_box_grow(tn_box_intersection(pose->outer_box, pose->surface), MARGIN, MARGIN);
    group->open_view = tn_box_grow(pose->surface, MARGIN, MARGIN);
    group->manner = pose->manner;
    group->space_row = space_row;
    group->first_shape = pose->first_shape;
    group->least_scale = 1.0F / MOST_SCALING;
    group->most_scale = MOST_SCALING;
    group->minds_opacity = group->is_pinned = false;
    const TnClip open = {TN_BOUNDLESS, 0,          TN_CLIP_IS_OPEN,
                         space_row,    group->row, .shape.is_written = false};
    tn_table_store(&render->list.tables[TN_CLIP_TABLE], group->row + TN_CLIP_CELLS, &open,
                   TN_CLIP_CELLS);
}

// The groups inside have their own rows, which hold this one's change too.
static void carry_children(TnGroup *group) {
    group->node->dirty |= TN_PATH_DRAW;
    for (TnGroup *child = group->children; child; child = child->next) {
        child->frames_carried++;
        tn_mark_path(child->node, TN_PATH_DRAW);
    }
}

static TnBox extent_of(const TnGroup *group, const Pose *pose, TnBox content) {
    if (group->space_row || group->is_pinned) {
        return TN_BOUNDLESS;
    }
    TnBox box = tn_affine_box(&pose->map, content);
    box = group->node->traits & TN_ESCAPES ? box : tn_box_intersection(box, pose->outer_box);
    return tn_box_grow(box, TN_FRINGE, TN_FRINGE);
}

static bool has_moved(const TnClip *old, const TnClip *now) {
    TnGroupPose same = old->pose;
    same.alpha = now->pose.alpha;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): bytes are what is uploaded
    return memcmp(&same, &now->pose, sizeof same) != 0;
}

// Gives whether the subtree has to be placed again.
static bool follow(TnRender *render, TnGroup *group, const Pose *pose, uint32_t space_row,
                   bool is_placed) {
    const TnBox content = tn_content_bounds(render->graphics, group->node);
    const TnClip old = *tn_clip_at(&render->list, group->row);
    TnAffine change;
    is_placed =
        is_placed && space_row == group->space_row && can_follow(group, pose, content, &change);
    TnClip row = is_placed ? row_of(group, pose, &change) : old;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): bytes are what is uploaded
    bool has_changed = !is_placed || memcmp(&old, &row, sizeof row) != 0;
    if (!is_placed || (has_changed && group->is_pinned)) {
        is_placed = false;
        change = TN_IDENTITY;
        start_over(render, group, pose, space_row);
        row = row_of(group, pose, &change);
    }
    if (has_changed) {
        damage(render, group);
    }
    group->extent = extent_of(group, pose, content);
    if (has_changed) {
        damage(render, group);
        render->damage.is_covered |= !group->layer && !(group->node->traits & TN_HOLDS_ESCAPES);
        // What overlaps stays the same among things that are shifted together.
        bool is_rigid = render->interleaved_group == group->row && is_shift(&change) &&
                        is_shift(&group->change) && !(group->node->traits & TN_ESCAPES);
        render->has_moved |= !is_placed || (!is_rigid && has_moved(&old, &row));
        tn_table_store(&render->list.tables[TN_CLIP_TABLE], group->row, &row, TN_CLIP_CELLS);
        carry_children(group);
    }
    group->change = change;
    group->alpha = pose->alpha;
    return !is_placed;
}

static bool is_worth_a_group(const TnRender *render, const TnNode *node) {
    return !render->is_reference && !(node->dirty & (TN_DIRTY_SIZE | TN_DIRTY_PAINT)) &&
           !tn_has(node, TN_COMPONENT_LAYER) && count_descendants(node, 0) >= FEWEST_DESCENDANTS;
}

TN_NOINLINE TnRepaint tn_group_enter(TnRender *render, TnNode *node, TnAffine *world,
                                     TnInherited *inherited, TnRepaint repaint, bool appears) {
    const bool has_changed = node->dirty & (TN_DIRTY_MOVED | TN_DIRTY_POSE);
    TnGroup *group = node->extras ? node->extras->group : NULL;
    const bool is_new = !group;
    if (is_new) {
        group =
            has_changed && !appears && is_worth_a_group(render, node) ? create(render, node) : NULL;
    } else if (!node->chunks || tn_has(node, TN_COMPONENT_LAYER) ||
               (!has_changed && group->frames_carried > MOST_FRAMES_CARRIED)) {
        tn_group_release(render, node);
        return repaint ? repaint : TN_REPAINT_POSE;
    }
    if (!group) {
        return repaint;
    }
    const Pose pose = pose_of(render, world, inherited);
    group->frames_carried = has_changed ? 0 : group->frames_carried;
    if (group->parent != inherited->group) {
        link_group(group, inherited->group);
    }
    if (is_new) {
        group->layer = inherited->layer ? inherited->layer->picture : NULL;
        group->extent = TN_EMPTY_BOX;
        group->motion =
            (TnGlide){{(float)pose.map.tx, (float)pose.map.ty}, render->frame, true, false};
    }
    tn_glide(render, node, &group->motion, pose.map.tx, pose.map.ty);
    const bool was_covered = render->damage.is_covered;
    if (follow(render, group, &pose, inherited->space_row, !is_new && repaint != TN_REPAINT_ALL)) {
        repaint = repaint ? repaint : TN_REPAINT_POSE;
    } else {
        repaint = TN_REPAINT_NONE;
    }
    // Where its graphics were before it became a group is known only to them.
    render->damage.is_covered = is_new ? was_covered : render->damage.is_covered;
    *world = group->base;
    inherited->group = group;
    inherited->clip_box = group->view;
    inherited->open_box = group->open_view;
    inherited->clip_row = group->row;
    inherited->open_row = group->row + TN_CLIP_CELLS;
    inherited->alpha = pose.alpha > 0 ? 1 : 0;
    inherited->has_own_alpha = false;
    return repaint;
}

void tn_group_limit_scale(TnGroup *group, const TnAffine *world, double least, double most) {
    if (!group) {
        return;
    }
    TnAffine now = tn_group_apply(group, world);
    double scale = tn_affine_most_stretch(&now) / tn_affine_most_stretch(world);
    group->least_scale = tn_maxf(group->least_scale, (float)(least * scale));
    group->most_scale = tn_minf(group->most_scale, (float)(most * scale));
}

void tn_group_leave(TnAffine *world, TnInherited *inherited) {
    if (inherited->group) {
        inherited->group->is_pinned = true;
    }
    *world = tn_group_apply(inherited->group, world);
    inherited->alpha = tn_whole_alpha(inherited);
    inherited->has_own_alpha = false;
    inherited->group = NULL;
}
