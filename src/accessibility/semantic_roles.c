#include "accessibility/semantic_roles.h"

#include "accessibility/semantic_names.h"
#include "controls/selectable.h"
#include "navigation/selectable_walk.h"
#include "scene/dirty.h"

#define ROLE_BIT(name) (1U << TN_ACCESSIBLE_ROLE_##name)

// Any other role is named by what is inside the node, and has nothing inside it.
static const uint32_t container_roles = ROLE_BIT(GROUP) | ROLE_BIT(REGION) | ROLE_BIT(DIALOG) |
                                        ROLE_BIT(LIST) | ROLE_BIT(LIST_ITEM) | ROLE_BIT(LOG) |
                                        ROLE_BIT(ALERT) | ROLE_BIT(TABLE) | ROLE_BIT(ROW) |
                                        ROLE_BIT(CELL) | ROLE_BIT(COLUMN_HEADER);

// One that holds controls, or is the whole screen, is more than a button.
static bool acts_as_button(const TnNode *node) {
    bool is_button =
        node->extras && (node->extras->listens & TN_EVENT_BIT(TN_EVENT_POINTER_CLICK)) &&
        !tn_is_root(node) && !tn_accessibility_of(node)->role && !tn_accessibility_of(node)->live;
    for (const TnChunk *chunk = node->chunks; is_button && chunk; chunk = chunk->next) {
        is_button = !(chunk->contains & TN_CONTAINS_CONTROL);
    }
    return is_button;
}

static uint32_t control_role(const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    switch (selectable ? selectable->component.type : TN_COMPONENT_COUNT) {
    case TN_COMPONENT_BUTTON: // but not the one that closes a dropdown
        return selectable->state.owner.generation ? 0 : TN_ACCESSIBLE_ROLE_BUTTON;
    case TN_COMPONENT_TOGGLE:
        if (selectable->state.owner.generation) {
            return TN_ROLE_OPTION;
        }
        return ((const TnToggle *)selectable)->group.generation ? TN_ROLE_RADIO : TN_ROLE_CHECKBOX;
    case TN_COMPONENT_SLIDER:
        return TN_ROLE_SLIDER;
    case TN_COMPONENT_SCROLLBAR:
        return ((const TnScrollbar *)selectable)->owner.generation ? TN_ROLE_SCROLLBAR
                                                                   : TN_ROLE_SLIDER;
    case TN_COMPONENT_DROPDOWN:
        return TN_ROLE_COMBOBOX;
    case TN_COMPONENT_INPUT_FIELD:
        return TN_ROLE_FIELD;
    case TN_COMPONENT_SELECTABLE:
        return selectable->navigation_mode == TN_NAVIGATION_MODE_NONE ? 0
                                                                      : TN_ACCESSIBLE_ROLE_BUTTON;
    default:
        return acts_as_button(node) ? TN_ACCESSIBLE_ROLE_BUTTON : 0;
    }
}

uint32_t tn_container_role(const TnNode *node) {
    const TnAccessibility *notes = tn_accessibility_of(node);
    if (notes->role) {
        return container_roles >> notes->role & 1 ? notes->role : 0;
    }
    if (tn_has(node, TN_COMPONENT_FOCUS_SCOPE)) {
        return node->traits & TN_INTERNAL ? TN_ROLE_LISTBOX : TN_ACCESSIBLE_ROLE_DIALOG;
    }
    bool is_noted = notes->label.length || notes->description.length || notes->live;
    bool is_leaf =
        control_role(node) || tn_own_text(node) || (node->graphic && !node->chunks && !notes->live);
    return is_noted && !is_leaf ? TN_ACCESSIBLE_ROLE_GROUP : 0;
}

uint32_t tn_own_role(const TnNode *node, bool is_spoken_for) {
    const TnAccessibility *notes = tn_accessibility_of(node);
    uint32_t role = control_role(node);
    if (notes->role && !(container_roles >> notes->role & 1) && role != TN_ROLE_FIELD) {
        return notes->role;
    }
    if (role || is_spoken_for) {
        return role;
    }
    if (tn_view_needs_keys(node)) {
        return TN_ACCESSIBLE_ROLE_GROUP;
    }
    if (tn_own_text(node)) {
        return notes->live || (node->instance_row && tn_own_text(node)->text.length) ? TN_ROLE_TEXT
                                                                                     : 0;
    }
    return notes->label.length ? TN_ACCESSIBLE_ROLE_IMAGE : 0;
}
