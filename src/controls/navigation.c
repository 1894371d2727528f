#include "controls/navigation.h"

#include "controls/scroll_motion.h"
#include "controls/selectable.h"
#include "layout/transform.h"
#include "scene/dirty.h"

// Gives true to end the walk.
typedef bool Visitor(void *context, TnNode *node);

bool tn_is_reachable(const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    return selectable && selectable->navigation_mode != TN_NAVIGATION_MODE_NONE &&
           tn_is_interactable(node);
}

// Every shown selectable below the node, in the order of the hierarchy.
static bool walk(const TnNode *node, Visitor *visit, void *context) {
    TN_FOR_RUNS (run, node) {
        if (!(run->dirty & TN_PENDING_CONTROL)) {
            continue;
        }
        TN_FOR_RUN (child, run) {
            bool is_shown =
                (child->dirty & TN_PENDING_CONTROL) && (child->traits & TN_ACTIVE) &&
                tn_component(child, TN_COMPONENT_CANVAS) == tn_enabled(child, TN_COMPONENT_CANVAS);
            if (is_shown && ((tn_selectable_of(child) && visit(context, child)) ||
                             walk(child, visit, context))) {
                return true;
            }
        }
    }
    return false;
}

static const TnNode *scope_of(const TnControls *controls, const TnNode *node) {
    while (node && !tn_has(node, TN_COMPONENT_FOCUS_SCOPE)) {
        node = node->parent;
    }
    return node ? node : &controls->scene->stage;
}

// On the display. `side` is a unit vector in the node's space, or zeros for the centre.
static void point_on(const TnNode *node, const double side[2], double point[2]) {
    TnAffine world = tn_world_affine(node);
    for (int axis = 0; axis < 2; axis++) {
        point[axis] = node->size[axis] * (0.5 + side[axis] / 2 - node->authored.pivot[axis]);
    }
    tn_affine_apply(&world, point, point);
}

typedef struct Search {
    const TnNode *source;
    double start[2], direction[2];
    TnNode *ahead, *behind;
    double ahead_score, behind_score;
} Search;

static bool rate(void *context, TnNode *node) {
    Search *search = context;
    if (node == search->source || !tn_is_reachable(node)) {
        return false;
    }
    double center[2];
    point_on(node, (double[2]){0}, center);
    double x = center[TN_X] - search->start[TN_X], y = center[TN_Y] - search->start[TN_Y];
    double along = x * search->direction[TN_X] + y * search->direction[TN_Y],
           squared = x * x + y * y;
    if (along > 0 && along / squared > search->ahead_score) {
        search->ahead = node;
        search->ahead_score = along / squared;
    } else if (-along * squared > search->behind_score) {
        search->behind = node;
        search->behind_score = -along * squared;
    }
    return false;
}

TnNode *tn_find_neighbour(TnControls *controls, TnNode *node, TnDirection direction) {
    static const double angles[] = {180, 0, 90, 270};
    const TnSelectable *it = tn_selectable_of(node);
    TnNavigationMode mode = it ? it->navigation_mode : TN_NAVIGATION_MODE_NONE;
    if (mode == TN_NAVIGATION_MODE_EXPLICIT) {
        const TnNodeId links[] = {it->navigation_select_on_left, it->navigation_select_on_right,
                                  it->navigation_select_on_up, it->navigation_select_on_down};
        TnNode *linked = tn_part(controls, links[direction]);
        return tn_selectable_of(linked) && tn_is_active_in_hierarchy(linked) ? linked : NULL;
    }
    bool is_its_axis = mode == (direction <= TN_RIGHTWARDS ? TN_NAVIGATION_MODE_HORIZONTAL
                                                           : TN_NAVIGATION_MODE_VERTICAL);
    if (!is_its_axis && mode != TN_NAVIGATION_MODE_AUTOMATIC) {
        return NULL;
    }
    Search search = {.source = node};
    double side[2], angle = angles[direction];
    tn_direction(angle, side);
    point_on(node, side, search.start);
    for (const TnNode *each = node; !tn_is_root(each); each = each->parent) {
        angle += tn_node_rotation(each);
    }
    tn_direction(angle, search.direction);
    walk(scope_of(controls, node), rate, &search);
    return search.ahead || !is_its_axis || !it->navigation_wrap_around ? search.ahead
                                                                       : search.behind;
}

void tn_focus(TnControls *controls, TnNodeId id) {
    tn_input_select(controls->input, id);
    TnNode *node = tn_part(controls, controls->input->selected);
    for (TnNode *view = node ? node->parent : NULL; view; view = view->parent) {
        tn_scroll_to_node(controls, view, node, NAN, false);
    }
}

void tn_move_from(TnControls *controls, TnNode *node, TnDirection direction) {
    const TnControlClass *control = tn_control_classes[tn_selectable_of(node)->component.type];
    if (control->takes_move && tn_is_interactable(node) &&
        control->takes_move(controls, node, direction)) {
        return;
    }
    const TnNode *next = tn_find_neighbour(controls, node, direction);
    if (next) {
        tn_focus(controls, tn_id_of(next));
    }
}

typedef struct Order {
    const TnNode *current;
    TnNode *first, *before, *after, *last;
    bool has_passed;
} Order;

static bool note_order(void *context, TnNode *node) {
    Order *order = context;
    if (node == order->current) {
        order->before = order->last;
        order->has_passed = true;
    } else if (tn_is_reachable(node)) {
        order->first = order->first ? order->first : node;
        order->after = order->after || !order->has_passed ? order->after : node;
        order->last = node;
    }
    return false;
}

bool tn_tab(TnControls *controls, bool backwards) {
    Order order = {.current = tn_key_target(controls->input)};
    const TnNode *scope = scope_of(controls, order.current);
    bool is_trapped = scope->parent;
    walk(scope, note_order, &order);
    const TnNode *next = backwards ? order.before : order.after;
    if (!next && (is_trapped || !order.has_passed)) {
        next = backwards ? order.last : order.first;
    }
    next = next || !is_trapped ? next : tn_part(controls, controls->input->selected);
    controls->input->shows_focus = true;
    tn_focus(controls, tn_id_of(next));
    return next || is_trapped;
}

static bool take_first(void *first, TnNode *node) {
    *(TnNode **)first = tn_is_reachable(node) ? node : NULL;
    return *(TnNode **)first != NULL;
}

TnNode *tn_first_selectable(const TnNode *scope) {
    TnNode *first = NULL;
    walk(scope, take_first, &first);
    return first;
}
