#include "scrolling/scroll_motion.h"

#include "layout/query.h"
#include "layout/transform.h"
#include "scene/position.h"
#include "scrolling/scroll_anchoring.h"

// Of a node's rectangle, in the viewport's space.
static void edges_of(const TnNode *node, const TnNode *viewport, double edges[2][2]) {
    TnAffine map = TN_IDENTITY;
    const TnNode *step = node;
    for (; step->parent && step != viewport; step = step->parent) {
        TnAffine own = tn_node_affine(step);
        own.tx = tn_placed_position(step)[TN_X]; // a view does not scroll to undo a shift
        own.ty = tn_placed_position(step)[TN_Y];
        map = tn_affine_multiply(&own, &map);
    }
    if (step != viewport) {
        TnAffine world = tn_world_affine(viewport), inverse;
        map = tn_affine_invert(&world, &inverse) ? tn_affine_multiply(&inverse, &map) : TN_IDENTITY;
    }
    TnRect rect = tn_node_local_rect(node);
    for (int corner = 0; corner < 4; corner++) {
        double point[2] = {rect.x + (corner & 1 ? rect.width : 0),
                           rect.y + (corner & 2 ? rect.height : 0)};
        tn_affine_apply(&map, point, point);
        for (int axis = 0; axis < 2; axis++) {
            edges[axis][TN_LOW] = corner ? tn_min(edges[axis][TN_LOW], point[axis]) : point[axis];
            edges[axis][TN_HIGH] = corner ? tn_max(edges[axis][TN_HIGH], point[axis]) : point[axis];
        }
    }
}

bool tn_scroll_open(TnControls *controls, TnNode *node, TnScroll *scroll) {
    TnScrollRect *rect = tn_enabled(node, TN_COMPONENT_SCROLL_RECT);
    TnNode *content = rect ? tn_part(controls, rect->content) : NULL;
    if (!content) {
        return false;
    }
    TnNode *viewport = tn_part(controls, rect->viewport);
    *scroll =
        (TnScroll){rect, &rect->state, node, viewport ? viewport : node, content, .position = {0}};
    tn_layout_settle(controls->layout, controls->scene);
    tn_layout_settle_inactive(controls->layout, content);
    edges_of(scroll->viewport, scroll->viewport, scroll->bounds.view);
    edges_of(content, scroll->viewport, scroll->bounds.content);
    for (int axis = 0; axis < 2; axis++) {
        double growth = tn_max(-tn_scroll_travel(scroll, axis), 0),
               pivot = content->authored.pivot[axis];
        scroll->bounds.content[axis][TN_LOW] -= growth * pivot;
        scroll->bounds.content[axis][TN_HIGH] += growth * (1 - pivot);
        scroll->position[axis] = content->authored.anchored_position[axis];
    }
    if (rect->state.anchor_revision != controls->layout->revision) {
        rect->state.anchor_revision = controls->layout->revision;
        if (tn_scroll_follow_anchor(controls->scene, scroll)) {
            return tn_scroll_open(controls, node, scroll);
        }
    }
    return true;
}

double tn_scroll_offset(const TnScroll *scroll, int axis) {
    const TnScrollBounds *bounds = &scroll->bounds;
    return axis == TN_X ? bounds->view[axis][TN_LOW] - bounds->content[axis][TN_LOW]
                        : bounds->content[axis][TN_HIGH] - bounds->view[axis][TN_HIGH];
}

double tn_scroll_normalized(const TnScroll *scroll, int axis) {
    double hidden = scroll->bounds.view[axis][TN_LOW] - scroll->bounds.content[axis][TN_LOW];
    double travel = tn_scroll_travel(scroll, axis);
    return travel > 1e-6 ? hidden / travel : hidden > 1e-6;
}

static double overshoot(const TnScroll *scroll, int axis, double position) {
    const double *view = scroll->bounds.view[axis], *content = scroll->bounds.content[axis];
    double shift = position - scroll->position[axis];
    return tn_min(view[TN_LOW] - content[TN_LOW] - shift, 0) +
           tn_max(view[TN_HIGH] - content[TN_HIGH] - shift, 0);
}

double tn_scroll_correction(const TnScroll *scroll, int axis, double position) {
    bool is_held = tn_scrolls_along(scroll->rect, axis) &&
                   scroll->rect->movement_type != TN_MOVEMENT_TYPE_UNRESTRICTED;
    double correction = is_held ? overshoot(scroll, axis, position) : 0;
    return fabs(correction) > 0.001 ? correction : 0;
}

void tn_scroll_move(TnScroll *scroll, int axis, double position) {
    double moved[2] = {scroll->position[TN_X], scroll->position[TN_Y]};
    moved[axis] = position;
    if (position != scroll->position[axis] &&
        tn_property_set_numbers(scroll->content, TN_NODE_ANCHORED_POSITION, moved) == TN_OK) {
        scroll->bounds.content[axis][TN_LOW] += position - scroll->position[axis];
        scroll->bounds.content[axis][TN_HIGH] += position - scroll->position[axis];
        scroll->position[axis] = position;
        tn_scroll_choose_anchors(scroll);
    }
}

void tn_scroll_shift(TnScroll *scroll, int axis, double shift) {
    if (fabs(shift) > 1e-6) {
        tn_scroll_move(scroll, axis, scroll->position[axis] + shift);
        scroll->state->start_position[axis] += shift;
        scroll->state->last_position[axis] += shift;
        scroll->state->goal[axis] += shift;
    }
}

double tn_offset_showing(const TnScroll *scroll, int axis, const TnNode *node, double alignment) {
    double edges[2][2], offset = tn_scroll_offset(scroll, axis);
    edges_of(node, scroll->viewport, edges);
    const double *view = scroll->bounds.view[axis];
    // The offsets that put it at the view's start and at its end.
    double start = offset + (axis == TN_X ? edges[axis][TN_LOW] - view[TN_LOW]
                                          : view[TN_HIGH] - edges[axis][TN_HIGH]);
    double end = start + edges[axis][TN_HIGH] - edges[axis][TN_LOW] - tn_view_size(scroll, axis);
    return isnan(alignment) ? tn_clamp(offset, tn_min(start, end), tn_max(start, end))
                            : tn_lerp(start, end, alignment);
}

void tn_scroll_to_offset(TnScroll *scroll, const double offset[2], bool is_smooth) {
    is_smooth &= !tn_scene_of(scroll->node)->reduces_motion;
    scroll->state->has_goal = is_smooth;
    for (int axis = 0; axis < 2; axis++) {
        double goal = tn_scrolls_along(scroll->rect, axis)
                          ? tn_position_at(scroll, axis, offset[axis])
                          : scroll->position[axis];
        scroll->state->goal[axis] = goal += tn_scroll_correction(scroll, axis, goal);
        if (!is_smooth) {
            scroll->state->velocity[axis] = 0;
            tn_scroll_move(scroll, axis, goal);
        }
    }
    scroll->state->is_stale = true;
}

void tn_scroll_to_node(TnControls *controls, TnNode *view, const TnNode *node, double alignment,
                       bool is_smooth) {
    TnScroll scroll;
    if (tn_scroll_open(controls, view, &scroll) && tn_is_inside(node, scroll.content)) {
        const double offset[2] = {tn_offset_showing(&scroll, TN_X, node, alignment),
                                  tn_offset_showing(&scroll, TN_Y, node, alignment)};
        tn_scroll_to_offset(&scroll, offset, is_smooth);
        tn_scrolling_of(controls)->is_moving = true;
    }
}

void tn_scroll_set_normalized(TnControls *controls, TnNode *node, int axis, double value) {
    TnScroll scroll;
    if (!tn_scroll_open(controls, node, &scroll)) {
        return;
    }
    double shift = scroll.bounds.view[axis][TN_LOW] - value * tn_scroll_travel(&scroll, axis) -
                   scroll.bounds.content[axis][TN_LOW];
    if (fabs(shift) > 0.01) {
        tn_scroll_move(&scroll, axis, scroll.position[axis] + shift);
        scroll.state->velocity[axis] = 0;
        scroll.state->has_goal = false;
    }
}
