#include "controls/toggle.h"

#include "controls/recycler.h"
#include "controls/transition.h"
#include "scene/dirty.h"

#define FADE_SECONDS 0.1

static TnToggle *toggle_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_TOGGLE);
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    const TnToggle *toggle = toggle_of(node);
    if (!tn_may_act(node, event)) {
        return;
    }
    if (toggle->selectable.state.owner.generation) {
        tn_choose_option(controls, toggle->selectable.state.owner, toggle->selectable.state.option);
    } else {
        tn_put_number(node, TN_TOGGLE_IS_ON, !toggle->is_on);
    }
}

static void show_check(TnControls *controls, TnToggle *toggle, TnNodeId graphic) {
    if (!tn_same_node(toggle->faded, graphic)) {
        tn_fade_graphic(tn_part(controls, toggle->faded), 1);
        toggle->faded = graphic;
    }
    tn_fade_graphic(tn_part(controls, graphic), toggle->check_alpha);
}

static bool animate(TnControls *controls, TnNode *node, double dt) {
    TnToggle *toggle = toggle_of(node);
    toggle->check_alpha =
        (float)tn_clamp(toggle->check_alpha + (toggle->is_on ? dt : -dt) / FADE_SECONDS, 0, 1);
    show_check(controls, toggle, toggle->graphic);
    return toggle->check_alpha != (float)toggle->is_on;
}

// Has the group check that one of its toggles is on.
static void alert_group(TnControls *controls, TnNodeId group) {
    if (tn_part_as(controls, group, TN_COMPONENT_TOGGLE_GROUP)) {
        tn_mark(tn_part(controls, group), TN_DIRTY_CONTROL);
    }
}

// The toggle that is on in the group, or NULL.
static TnNode *toggle_that_is_on(const TnControls *controls, TnNodeId group_id) {
    const TnToggleGroup *group = tn_part_as(controls, group_id, TN_COMPONENT_TOGGLE_GROUP);
    const TnToggle *toggle = group ? tn_part_as(controls, group->on, TN_COMPONENT_TOGGLE) : NULL;
    return toggle && toggle->was_on && tn_same_node(toggle->group, group_id)
               ? tn_part(controls, group->on)
               : NULL;
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnToggle *toggle = toggle_of(node);
    TnNodeId id = tn_id_of(node);
    TnToggleGroup *group = tn_part_as(controls, toggle->group, TN_COMPONENT_TOGGLE_GROUP);
    TnNode *other = toggle_that_is_on(controls, toggle->group);
    bool is_ready = toggle->selectable.state.is_ready,
         notifies = is_ready && toggle->is_on != toggle->was_on;
    if (!tn_same_node(toggle->joined, toggle->group)) {
        alert_group(controls, toggle->joined);
        alert_group(controls, toggle->joined = toggle->group);
    }
    // As in uGUI, the only one that is on stays on, and says so again.
    bool shows_another_item = tn_is_rebinding(controls, node);
    toggle->is_on |= group && other == node && !group->allow_switch_off && !shows_another_item;
    bool is_on = toggle->was_on = toggle->is_on;
    if (is_ready && !shows_another_item && toggle->toggle_transition == TN_TOGGLE_TRANSITION_FADE &&
        tn_is_active_in_hierarchy(node)) {
        tn_add_to_update_list(controls, &controls->animating, node);
    } else {
        toggle->check_alpha = is_on;
    }
    show_check(controls, toggle, toggle->graphic);
    if (group && is_on && other != node) {
        group->on = id;
        if (other) {
            toggle_of(other)->is_on = false;
            reconcile(controls, other);
        }
    }
    if (notifies && tn_part(controls, id)) {
        tn_notify_value(controls, node, TN_TOGGLE_IS_ON, is_on);
    }
}

static void release(TnControls *controls, TnNode *node) {
    TnToggle *toggle = toggle_of(node);
    show_check(controls, toggle, TN_NO_NODE);
    alert_group(controls, toggle->joined);
    toggle->joined = TN_NO_NODE;
}

const TnControlClass tn_toggle_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_CLICK) | TN_EVENT_BIT(TN_EVENT_SUBMIT),
    .react = react,
    .reconcile = reconcile,
    .release = release,
    .animate = animate,
};

static bool is_member(const TnNode *node, TnNodeId group) {
    const TnToggle *toggle = tn_enabled(node, TN_COMPONENT_TOGGLE);
    return toggle && tn_same_node(toggle->group, group);
}

static TnNode *first_member(const TnNode *node, const TnNode *searched, TnNodeId group) {
    TN_FOR_CHILDREN (child, node) {
        if (child == searched || !(child->contains & TN_CONTAINS_CONTROL)) {
            continue;
        }
        TnNode *found = is_member(child, group) ? child : first_member(child, NULL, group);
        if (found) {
            return found;
        }
    }
    return NULL;
}

bool tn_holds_toggle_of(const TnNode *node, TnNodeId group) {
    return is_member(node, group) || first_member(node, NULL, group);
}

static void reconcile_group(TnControls *controls, TnNode *node) {
    TnToggleGroup *group = tn_component(node, TN_COMPONENT_TOGGLE_GROUP);
    bool needs_one_on = !group->allow_switch_off && !toggle_that_is_on(controls, tn_id_of(node));
    // A toggle that is on may be further back in the queue, so the group goes round once more.
    group->has_waited = needs_one_on && !group->has_waited;
    if (group->has_waited) {
        tn_mark(node, TN_DIRTY_CONTROL);
    }
    // In a list, the item that is on may have no node.
    if (group->has_waited || !needs_one_on ||
        (controls->recycler && controls->recycler->spans_list(controls, node))) {
        return;
    }
    // Its toggles are most likely near it.
    TnNode *member = NULL;
    for (const TnNode *from = node, *searched = NULL; from && !member;
         searched = from, from = from->parent) {
        member = first_member(from, searched, tn_id_of(node));
    }
    if (member) {
        toggle_of(member)->is_on = true;
        tn_mark(member, TN_DIRTY_CONTROL);
    }
}

const TnControlClass tn_toggle_group_class = {.reconcile = reconcile_group};
