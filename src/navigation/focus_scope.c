#include "navigation/focus_scope.h"

#include "navigation/navigation.h"
#include "scene/dirty.h"

static TnUpdateList *scopes_of(const TnControls *controls) {
    return &tn_navigation_of(controls)->scopes;
}

static bool holds_selection(const TnControls *controls, const TnNode *node) {
    const TnNode *selected = tn_part(controls, controls->input->selected);
    return selected && tn_is_inside(selected, node);
}

// No event may be sent from here, so that waits for tn_announce_return.
static void release(TnControls *controls, TnNode *node) {
    TnFocusScope *scope = tn_component(node, TN_COMPONENT_FOCUS_SCOPE);
    TnNode *before = tn_part(controls, scope->before),
           *now = tn_part(controls, controls->input->selected);
    if (scope->opening && before && (!now || tn_is_inside(now, node))) {
        controls->input->selected = controls->input->returned = scope->before;
        tn_mark(before, TN_DIRTY_CONTROLS);
        if (now) {
            tn_mark(now, TN_DIRTY_CONTROLS);
        }
    }
    if (scope->opening && scope->lost.parent.generation && (!now || tn_is_inside(now, node))) {
        controls->input->lost = scope->lost;
        controls->input->selected = TN_NO_NODE;
        if (now) {
            tn_mark(now, TN_DIRTY_CONTROLS);
        }
    }
    scope->lost.parent = TN_NO_NODE;
    // A scope that was opened from inside this one has nothing to go back to but what this had.
    for (uint32_t index = 0; scope->opening && index < scopes_of(controls)->nodes.count; index++) {
        TnFocusScope *other =
            tn_part_as(controls, scopes_of(controls)->nodes.items[index], TN_COMPONENT_FOCUS_SCOPE);
        const TnNode *origin = other ? tn_part(controls, other->before) : NULL;
        if (origin && tn_is_inside(origin, node)) {
            other->before = scope->before;
        }
    }
    scope->before = scope->opening ? TN_NO_NODE : scope->before;
    scope->opening = 0;
}

void tn_announce_return(TnControls *controls) {
    TnInput *input = controls->input;
    const TnNodeId node = input->returned;
    input->returned = TN_NO_NODE;
    if (node.generation && tn_same_node(node, input->selected)) {
        tn_send(input, node, TN_EVENT_SELECT, &(TnEvent){.index = 1});
    }
}

static uint32_t opening_of(const TnNode *node) {
    const TnFocusScope *scope = node ? tn_enabled(node, TN_COMPONENT_FOCUS_SCOPE) : NULL;
    return scope ? scope->opening : 0;
}

static bool is_open(TnControls *controls, TnNode *node, double dt) {
    (void)controls, (void)dt;
    return opening_of(node) != 0;
}

TnNode *tn_open_scope(void *context) {
    const TnControls *controls = context;
    TnNode *latest = NULL;
    for (uint32_t index = 0; index < scopes_of(controls)->nodes.count; index++) {
        TnNode *node = tn_part(controls, scopes_of(controls)->nodes.items[index]);
        latest = opening_of(node) > opening_of(latest) ? node : latest;
    }
    return latest;
}

TnFocusScope *tn_scope_returning_to(const TnControls *controls, const TnNode *subtree) {
    for (uint32_t index = 0; index < scopes_of(controls)->nodes.count; index++) {
        const TnNode *node = tn_part(controls, scopes_of(controls)->nodes.items[index]);
        TnFocusScope *scope =
            opening_of(node) ? tn_component(node, TN_COMPONENT_FOCUS_SCOPE) : NULL;
        const TnNode *before = scope ? tn_part(controls, scope->before) : NULL;
        // A dialog that goes hands its own `before` on instead.
        if (before && tn_is_inside(before, subtree) && !tn_is_inside(node, subtree) &&
            !tn_is_inside(tn_scope_of(controls, before), subtree)) {
            return scope;
        }
    }
    return NULL;
}

const TnNode *tn_scope_of(const TnControls *controls, const TnNode *node) {
    while (node && !tn_has(node, TN_COMPONENT_FOCUS_SCOPE)) {
        node = node->parent;
    }
    return node ? node : &controls->scene->stage;
}

// A press on nothing in particular has cleared the selection, and a direction brings it back.
static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    if (!tn_same_node(controls->input->selected, event->node)) {
        tn_focus(controls, tn_id_of(tn_first_selectable(node)));
    }
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnFocusScope *scope = tn_component(node, TN_COMPONENT_FOCUS_SCOPE);
    if (!tn_is_active_in_hierarchy(node) || tn_is_exiting(node)) {
        release(controls, node);
    } else if (!scope->opening) {
        const TnNode *outer = tn_open_scope(controls);
        if (outer && !tn_is_inside(node, outer)) {
            const TnNodeId id = tn_id_of(node);
            tn_close_popups(controls);
            if (tn_part_as(controls, id, TN_COMPONENT_FOCUS_SCOPE) != scope) {
                return; // it was part of one
            }
        }
        scope->opening = ++tn_navigation_of(controls)->scope_openings;
        tn_update_each(controls, scopes_of(controls), is_open, 0);
        tn_add_to_update_list(controls, scopes_of(controls), node);
        if (!holds_selection(controls, node)) {
            scope->before = controls->input->selected;
            tn_focus(controls, tn_id_of(tn_first_selectable(node)));
        }
    }
}

const TnControlClass tn_focus_scope_class = {
    .events = TN_EVENT_BIT(TN_EVENT_MOVE),
    .react = react,
    .reconcile = reconcile,
    .release = release,
};
