#include "navigation/lost_selection.h"

#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/focus_scope.h"
#include "navigation/navigation.h"
#include "navigation/selectable_walk.h"

// Whether its children are rows of one thing, and not whole screens that come and go.
static bool holds_rows(const TnNode *node) {
    return node->group || tn_has(node, TN_COMPONENT_RECYCLED_LIST);
}

static void centre_in(const TnNode *node, const TnNode *ancestor, double point[2]) {
    for (int axis = 0; axis < 2; axis++) {
        point[axis] = node->size[axis] * (0.5 - node->authored.pivot[axis]);
    }
    for (; node != ancestor; node = node->parent) {
        TnAffine own = tn_node_affine(node);
        tn_affine_apply(&own, point, point);
    }
}

static bool is_scrolled_away(const TnControls *controls, const TnNode *node) {
    bool is_away = false;
    for (const TnNode *view = node->parent; view->parent; view = view->parent) {
        const TnScrollRect *rect = tn_enabled(view, TN_COMPONENT_SCROLL_RECT);
        const TnNode *content = rect ? tn_part(controls, rect->content) : NULL;
        if (content && tn_is_inside(node, content)) {
            TnRect own = tn_node_screen_rect(node), frame = tn_node_screen_rect(view);
            is_away |= own.x > frame.x + frame.width || frame.x > own.x + own.width ||
                       own.y > frame.y + frame.height || frame.y > own.y + own.height;
        }
    }
    return is_away;
}

// A menu that closes must leave the keys to the game, not to whatever control is near.
static TnLostPlace place_of(const TnControls *controls, const TnNode *node, const TnNode *gone) {
    TnLostPlace place = {0};
    const TnNode *parent = tn_parent_of(gone);
    if (parent && !tn_has(gone, TN_COMPONENT_FOCUS_SCOPE) &&
        (holds_rows(parent) || tn_scope_of(controls, parent)->parent ||
         (gone == node && !controls->input->selected_by_pointer))) {
        place.parent = tn_id_of(parent);
        place.is_out_of_view = is_scrolled_away(controls, node);
        centre_in(node, parent, place.point);
    }
    return place;
}

void tn_selection_note_loss(TnControls *controls, const TnNode *selected) {
    const TnNode *gone = selected;
    for (const TnNode *node = selected; node->parent; node = node->parent) {
        gone = node->authored.active ? gone : node;
    }
    controls->input->lost = place_of(controls, selected, gone);
}

void tn_selection_note_removal(TnControls *controls, const TnNode *subtree) {
    const TnNode *selected = tn_part(controls, controls->input->selected);
    if (selected && tn_is_inside(selected, subtree)) {
        controls->input->lost = place_of(controls, selected, subtree);
    }
    for (TnFocusScope *scope; (scope = tn_scope_returning_to(controls, subtree));) {
        scope->lost = place_of(controls, tn_part(controls, scope->before), subtree);
        scope->before = TN_NO_NODE;
    }
}

typedef struct Search {
    const TnNode *scope;
    double point[2], distance;
    TnNode *nearest;
} Search;

// Of equals, the later wins: it is the next one.
static bool rate(void *context, TnNode *node) {
    Search *search = context;
    double centre[2];
    centre_in(node, search->scope, centre);
    double x = centre[TN_X] - search->point[TN_X], y = centre[TN_Y] - search->point[TN_Y];
    // A field would start editing, and bring a keyboard up, so it is the last resort.
    double distance = sqrt(x * x + y * y) + (tn_has(node, TN_COMPONENT_INPUT_FIELD) ? 1e9 : 0);
    if (distance < search->distance + 0.01) {
        search->distance = distance;
        search->nearest = node;
    }
    return false;
}

static TnNode *nearest_to(const TnControls *controls, TnLostPlace place) {
    Search search = {tn_part(controls, place.parent),
                     {place.point[TN_X], place.point[TN_Y]},
                     .distance = INFINITY};
    const TnNode *limit = tn_scope_of(controls, search.scope);
    for (;;) {
        tn_walk_selectables(&(TnSelectableWalk){.visit = rate, .context = &search}, search.scope,
                            NULL);
        const TnNode *above = tn_parent_of(search.scope);
        if (search.nearest || !above || search.scope == limit ||
            !(limit->parent || holds_rows(above))) {
            return search.nearest;
        }
        TnAffine own = tn_node_affine(search.scope);
        tn_affine_apply(&own, search.point, search.point);
        search.scope = above;
    }
}

bool tn_selection_recover(TnControls *controls, bool is_move) {
    TnLostPlace place = controls->input->lost;
    const TnNode *parent = tn_part(controls, place.parent), *scope;
    bool is_wanted = parent && !tn_part(controls, controls->input->selected) &&
                     tn_is_active_in_hierarchy(parent) &&
                     (!(scope = tn_open_scope(controls)) || tn_is_inside(parent, scope));
    if (is_wanted && (controls->input->selected_by_pointer || place.is_out_of_view) && !is_move) {
        return false;
    }
    controls->input->lost.parent = TN_NO_NODE;
    if (!is_wanted) {
        return false;
    }
    tn_layout_settle(controls->layout, controls->scene);
    const TnNode *nearest = nearest_to(controls, place);
    if (nearest) {
        tn_focus(controls, tn_id_of(nearest));
    }
    return nearest != NULL;
}
