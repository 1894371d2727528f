#include "render/glider.h"

#include "scene/dirty.h"

// In pixels. A smaller subtree is cheap to place, and would keep the uniform from a larger one.
enum {
    MARGIN = 96,
    SMALLEST_AREA = 128 * 128
};

void tn_glider_begin_frame(TnRender *render) {
    TnGlider *glider = &render->glider;
    if (glider->node && glider->is_wanted && !glider->has_moved) {
        tn_mark(glider->node, TN_DIRTY_PAINT);
        glider->node = NULL;
    }
    glider->is_wanted = glider->has_moved = false;
}

// A clip's box is in the display's pixels, so a subtree with one inside cannot glide.
static bool can_glide(const TnNode *node, const TnAffine *world, const TnInherited *inherited) {
    TnBox box = node->bounds;
    double area = (double)(box.x1 - box.x0) * (box.y1 - box.y0) *
                  fabs(world->a * world->d - world->b * world->c);
    return node->runs && !(node->traits & (TN_ESCAPES | TN_CLIPS)) && !inherited->glides &&
           area >= SMALLEST_AREA;
}

bool tn_glide(TnRender *render, TnNode *node, TnAffine *world, TnInherited *inherited,
              bool repaints) {
    TnGlider *glider = &render->glider;
    bool holds = glider->node == node;
    if (!can_glide(node, world, inherited)) {
        glider->node = holds ? NULL : glider->node;
        return true;
    }
    if (!holds && glider->node) {
        glider->is_wanted = true;
        return true;
    }
    double x = world->tx - glider->origin[TN_X], y = world->ty - glider->origin[TN_Y];
    repaints = repaints || !holds || !(fabs(x) <= MARGIN && fabs(y) <= MARGIN);
    if (repaints) {
        // It is likely to go on the same way, so it is placed ahead of where it is.
        x = holds && fabs(x) > MARGIN ? copysign(MARGIN, -x) : 0;
        y = holds && fabs(y) > MARGIN ? copysign(MARGIN, -y) : 0;
        glider->origin[TN_X] = world->tx - x;
        glider->origin[TN_Y] = world->ty - y;
    }
    glider->node = node;
    glider->has_moved = node->dirty & TN_DIRTY_MOVED;
    render->has_moved |= glider->has_moved;
    render->list.glide[TN_X] = (float)x;
    render->list.glide[TN_Y] = (float)y;
    world->tx = glider->origin[TN_X];
    world->ty = glider->origin[TN_Y];
    inherited->glides = true;
    inherited->clip_box = tn_box_grow(inherited->clip_box, MARGIN, MARGIN);
    return repaints;
}
