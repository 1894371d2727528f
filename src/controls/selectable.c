#include "controls/selectable.h"

#include "controls/module.h"
#include "controls/transition.h"
#include "scene/dirty.h"

TnSelectable *tn_selectable_of(const TnNode *node) {
    for (TnComponent *each = node ? node->authored.component.next : NULL; each; each = each->next) {
        if (each->enabled && tn_family(each) == TN_FAMILY_SELECTABLE) {
            return (TnSelectable *)each;
        }
    }
    return NULL;
}

const TnNode *tn_disabling_group(const TnNode *node) {
    for (; node; node = node->parent) {
        const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
        if (group && (!group->interactable || group->ignore_parent_groups)) {
            return group->interactable ? NULL : node;
        }
    }
    return NULL;
}

bool tn_is_interactable(const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    return selectable && selectable->interactable && !tn_disabling_group(node);
}

bool tn_is_reachable(const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    return selectable && selectable->navigation_mode != TN_NAVIGATION_MODE_NONE &&
           tn_is_interactable(node);
}

bool tn_shows_controls(const TnNode *node) {
    return (node->contains & TN_CONTAINS_CONTROL) && (node->traits & TN_ACTIVE) &&
           !tn_plays_exit(node) &&
           tn_component(node, TN_COMPONENT_CANVAS) == tn_enabled(node, TN_COMPONENT_CANVAS);
}

TnSelectionState tn_selection_state(const TnNode *node) {
    if (!tn_is_interactable(node)) {
        return TN_STATE_DISABLED;
    }
    const TnSelectableState *state = &tn_selectable_of(node)->state;
    if (state->pointers_down || state->submit_time_left > 0) {
        return TN_STATE_PRESSED;
    }
    // uGUI's transitions show a selected control as selected even under a pointer. The tween shows
    // whichever of the two changes the scale more.
    const TnSelectable *it = tn_selectable_of(node);
    bool shows_hover = it->transition == TN_TRANSITION_TWEEN &&
                       fabs(it->scales_highlighted_scale - 1) > fabs(it->scales_selected_scale - 1);
    if (state->is_selected && !(shows_hover && state->pointers_inside)) {
        return TN_STATE_SELECTED;
    }
    return state->pointers_inside ? TN_STATE_HIGHLIGHTED : TN_STATE_NORMAL;
}

uint32_t tn_selectable_events(const TnSelectable *selectable) {
    return TN_EVENT_BIT(TN_EVENT_POINTER_ENTER) | TN_EVENT_BIT(TN_EVENT_POINTER_EXIT) |
           TN_EVENT_BIT(TN_EVENT_POINTER_DOWN) | TN_EVENT_BIT(TN_EVENT_POINTER_UP) |
           TN_EVENT_BIT(TN_EVENT_SELECT) | TN_EVENT_BIT(TN_EVENT_DESELECT) |
           TN_EVENT_BIT(TN_EVENT_MOVE) |
           (selectable->state.owner.generation ? TN_EVENT_BIT(TN_EVENT_CANCEL) : 0);
}

static void count(uint8_t *pointers, bool arrives) {
    *pointers = arrives ? *pointers + 1 : *pointers - (*pointers > 0);
}

// False if the event says nothing about the state.
static bool note(TnSelectableState *state, const TnEvent *event) {
    switch (event->type) {
    case TN_EVENT_POINTER_ENTER:
    case TN_EVENT_POINTER_EXIT:
        count(&state->pointers_inside, event->type == TN_EVENT_POINTER_ENTER);
        return true;
    case TN_EVENT_POINTER_DOWN:
    case TN_EVENT_POINTER_UP:
        if (event->pointer.button == 0) {
            count(&state->pointers_down, event->type == TN_EVENT_POINTER_DOWN);
        }
        return event->pointer.button == 0;
    case TN_EVENT_SELECT:
    case TN_EVENT_DESELECT:
        state->is_selected = event->type == TN_EVENT_SELECT;
        return true;
    default:
        return false;
    }
}

void tn_selectable_react(TnControls *controls, TnNode *node, const TnEvent *event) {
    if (event->type == TN_EVENT_POINTER_DOWN && tn_may_act(node, event) &&
        tn_selectable_of(node)->navigation_mode != TN_NAVIGATION_MODE_NONE) {
        tn_input_select(controls->input, event->node);
    }
    TnSelectable *selectable = tn_selectable_of(tn_part(controls, event->node));
    if (!selectable) {
        return;
    }
    if (note(&selectable->state, event) && tn_is_interactable(node)) {
        tn_transition_begin(controls, node);
    } else if (event->type == TN_EVENT_MOVE) {
        TN_FOR_MODULES (module, controls, move_selection) {
            module->move_selection(controls, node, (TnDirection)event->index);
        }
    } else if (event->type == TN_EVENT_CANCEL) {
        tn_choose_option(controls, selectable->state.owner, -1);
    }
}

void tn_selectable_reconcile(TnControls *controls, TnNode *node) {
    TnSelectable *selectable = tn_selectable_of(node);
    TnSelectableState *state = &selectable->state;
    bool is_interactable = tn_is_interactable(node), is_active = tn_is_active_in_hierarchy(node);
    bool holds_selection = tn_same_node(controls->input->selected, tn_id_of(node));
    bool must_let_go =
        holds_selection && (!is_active || (!selectable->interactable && state->was_interactable));
    state->is_selected = holds_selection && !must_let_go;
    if (!state->is_ready || !is_active) {
        tn_transition_jump(controls, node);
    } else if (is_interactable != state->was_interactable ||
               tn_transition_is_stale(controls, node)) {
        tn_transition_begin(controls, node);
    }
    state->was_interactable = is_interactable;
    state->is_ready = true;
    if (must_let_go) {
        TN_FOR_MODULES (module, controls, lose_selection) {
            module->lose_selection(controls, node);
        }
        tn_input_select(controls->input, TN_NO_NODE);
    }
}

void tn_selectable_release(TnControls *controls, TnNode *node, TnSelectable *selectable) {
    tn_transition_clear(controls, node, selectable);
    selectable->state =
        (TnSelectableState){.owner = selectable->state.owner, .option = selectable->state.option};
}

void tn_selectable_flash(TnControls *controls, TnNode *node) {
    TnSelectable *selectable = tn_selectable_of(node);
    selectable->state.submit_time_left = (float)selectable->colors_fade_duration;
    tn_transition_begin(controls, node);
}

void tn_choose_option(TnControls *controls, TnNodeId owner, int32_t option) {
    const TnSelectable *selectable = tn_selectable_of(tn_part(controls, owner));
    if (selectable && tn_control_classes[selectable->component.type]->choose) {
        tn_control_classes[selectable->component.type]->choose(controls, owner, option);
    }
}

static bool animate(TnControls *controls, TnNode *node, double dt) {
    TnSelectable *selectable = tn_selectable_of(node);
    if (!selectable) {
        return false;
    }
    const TnControlClass *control = tn_control_classes[selectable->component.type];
    bool goes_on = tn_transition_step(controls, node, dt);
    if (selectable->state.submit_time_left > 0) {
        selectable->state.submit_time_left -= (float)dt;
        if (selectable->state.submit_time_left <= 0) {
            tn_transition_begin(controls, node);
        }
        goes_on = true;
    }
    return (control->animate && control->animate(controls, node, dt)) || goes_on;
}

void tn_selectables_animate(TnControls *controls, double dt) {
    tn_update_each(controls, &controls->animating, animate, dt);
}

const TnControlClass tn_selectable_class = {0};
