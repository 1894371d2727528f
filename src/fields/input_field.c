// When an inputField is edited.
#include "fields/input_field.h"

#include "controls/selectable.h"
#include "fields/field_display.h"
#include "fields/field_editing.h"
#include "fields/field_rules.h"
#include "graphics/text_window.h"
#include "lists/list_rows.h"
#include "scene/dirty.h"

#include <stdlib.h>

#define LINES_PER_NOTCH 3

static void stop_editing(TnControls *controls, TnInputField *field) {
    tn_editing_of(controls)->edited = TN_NO_NODE;
    tn_editing_of(controls)->editor_is_stale = true;
    field->is_editing = field->is_leaving = false;
    field->draft.length = field->composed[0] = field->composed[1] = 0;
    field->scroll[TN_X] = field->scroll[TN_Y] = 0;
}

void tn_field_deactivate(TnControls *controls, TnNodeId id) {
    TnInputField *field = tn_part_as(controls, id, TN_COMPONENT_INPUT_FIELD);
    if (field && field->is_editing) {
        stop_editing(controls, field);
        tn_mark(tn_part(controls, id), TN_DIRTY_CONTROL);
        // A list's item that has been removed has nowhere to keep the text.
        if (!tn_row_is_dropped(tn_part(controls, id))) {
            tn_send(controls->input, id, TN_EVENT_END_EDIT, NULL);
        }
    }
}

static bool may_edit(const TnControls *controls, TnNodeId id) {
    const TnNode *node = tn_part(controls, id);
    return node && tn_has(node, TN_COMPONENT_INPUT_FIELD) && tn_is_interactable(node) &&
           tn_is_active_in_hierarchy(node);
}

void tn_field_activate(TnControls *controls, TnNodeId id) {
    if (may_edit(controls, id)) {
        tn_input_select(controls->input, id);
    }
    if (!tn_same_node(tn_editing_of(controls)->edited, id) &&
        tn_same_node(controls->input->selected, id)) {
        tn_field_deactivate(controls, tn_editing_of(controls)->edited);
    }
    if (!may_edit(controls, id) || !tn_same_node(controls->input->selected, id)) {
        return;
    }
    TnNode *node = tn_part(controls, id);
    TnInputField *field = tn_field_of(node);
    if (!field->is_editing || field->is_leaving) {
        tn_string_assign(&field->original, field->text.bytes, field->text.length);
    }
    if (!field->is_editing) {
        tn_field_select(node, 0, UINT32_MAX);
    }
    field->is_editing = true;
    field->is_leaving = false;
    tn_editing_of(controls)->edited = id;
}

static void submit(TnControls *controls, TnNode *node) {
    TnNodeId id = tn_id_of(node);
    tn_field_of(node)->is_leaving = true;
    tn_send(controls->input, id, TN_EVENT_SUBMIT, NULL);
    const TnInputField *field = tn_part_as(controls, id, TN_COMPONENT_INPUT_FIELD);
    if (field && field->is_leaving) {
        tn_field_deactivate(controls, id);
    }
}

static void revert(TnControls *controls, TnNode *node) {
    TnNodeId id = tn_id_of(node);
    const TnInputField *field = tn_field_of(node);
    if (!field->read_only) {
        tn_property_set_string(node, TN_INPUT_FIELD_TEXT, field->original.bytes,
                               field->original.length);
    }
    tn_controls_reconcile(controls);
    tn_field_deactivate(controls, id);
}

static bool takes_key(TnControls *controls, TnNode *node, TnEventType type) {
    const TnInputField *field = tn_field_of(node);
    if (type == TN_EVENT_MOVE || (type == TN_EVENT_CANCEL && !field->is_editing)) {
        return false;
    }
    if (!field->is_editing) {
        tn_field_activate(controls, tn_id_of(node));
    } else if (type == TN_EVENT_CANCEL) {
        revert(controls, node);
    } else if (tn_field_rules(field).line_type == TN_LINE_TYPE_MULTI_LINE_NEWLINE) {
        tn_field_type(controls, (TnString){"\n", 1, 0});
    } else {
        submit(controls, node);
    }
    return true;
}

static bool takes_move(TnControls *controls, TnNode *node, TnDirection direction, bool has_link) {
    (void)has_link;
    if (tn_field_of(node)->is_editing) {
        tn_field_move(controls, node, direction);
    }
    return tn_field_of(node)->is_editing;
}

// A finger that drags is left to scroll whatever the field is in.
static uint32_t passing_events(const TnNode *node) {
    const TnInputField *field = tn_field_of(node);
    bool has_lines = field->is_editing && tn_field_rules(field).line_type;
    return (field->has_mouse ? TN_EVENT_BIT(TN_EVENT_DRAG) : 0) |
           (has_lines ? TN_EVENT_BIT(TN_EVENT_SCROLL) : 0);
}

static bool is_pressed(const TnInput *input, TnNodeId id) {
    bool is_pressed = false;
    for (uint32_t slot = 0; slot < input->pointer_count; slot++) {
        is_pressed |= tn_same_node(input->pointers[slot].presses[0].press_target, id);
    }
    return is_pressed;
}

static void follow_pointer(TnControls *controls, TnNode *node, const TnEvent *event) {
    bool drags = event->type == TN_EVENT_DRAG;
    // A finger may be about to scroll, so it opens the keyboard only with a tap.
    if (!tn_may_act(node, event) ||
        event->pointer.is_touch != (event->type == TN_EVENT_POINTER_CLICK)) {
        return;
    }
    if (!drags) {
        tn_field_activate(controls, event->node);
    }
    // A hand that shakes during a double click must not undo its selection.
    if (tn_same_node(tn_editing_of(controls)->edited, event->node) &&
        !(drags && event->index > 1)) {
        tn_field_point(controls, node, &event->pointer, drags ? 0 : event->index);
    }
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    TnInputField *field = tn_field_of(node);
    const TnText *text = tn_part_as(controls, field->shown_in, TN_COMPONENT_TEXT);
    switch (event->type) {
    case TN_EVENT_POINTER_ENTER:
        field->has_mouse = !event->pointer.is_touch;
        break;
    case TN_EVENT_SELECT:
        if (field->should_activate_on_select && !event->index &&
            !is_pressed(controls->input, event->node) &&
            tn_same_node(controls->input->selected, event->node)) {
            tn_field_activate(controls, event->node);
        }
        break;
    case TN_EVENT_DESELECT:
        tn_field_deactivate(controls, event->node);
        break;
    case TN_EVENT_SCROLL:
        field->scroll[TN_Y] += event->value[TN_Y] * LINES_PER_NOTCH * (text ? text->font_size : 0);
        field->was_wheeled = true;
        tn_mark(node, TN_DIRTY_CONTROL);
        break;
    default:
        follow_pointer(controls, node, event);
    }
}

// Gives whether the text has changed since it was last vetted.
static bool vet_text(const TnControls *controls, TnInputField *field) {
    TnString vetted = {0};
    // Room first, so that a lack of memory cannot pass for refused characters.
    if (tn_string_assign(&vetted, field->text.bytes, field->text.length)) {
        vetted.length = 0;
        tn_field_filter(controls, field, &(TnString){0}, 0, 0, field->text, &vetted);
        tn_string_assign(&field->text, vetted.bytes, vetted.length);
    }
    free(vetted.bytes);
    bool has_changed = !tn_string_equals(&field->known, field->text.bytes, field->text.length);
    if (has_changed && !field->was_typed) {
        bool was_at_end = tn_offset_of_index(&field->known, field->caret) == field->known.length;
        field->anchor = field->caret = was_at_end ? UINT32_MAX : field->caret;
        field->draft.length = field->composed[0] = field->composed[1] = 0;
    }
    field->was_typed = false;
    tn_string_assign(&field->known, field->text.bytes, field->text.length);
    return has_changed;
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnInputField *field = tn_field_of(node);
    TnNodeId id = tn_id_of(node);
    tn_use_module(controls, TN_MODULE_EDITING);
    bool notifies = vet_text(controls, field) && field->selectable.state.is_ready;
    uint32_t count = tn_utf8_count(tn_field_value(field)->bytes, tn_field_value(field)->length);
    field->anchor = field->anchor < count ? field->anchor : count;
    field->caret = field->caret < count ? field->caret : count;
    tn_field_show(controls, field, count);
    if (field->is_editing) {
        tn_editing_of(controls)->editor_is_stale = true;
        tn_add_to_update_list(controls, &controls->animating, node);
    }
    if (notifies) {
        tn_notify_value(controls, node, TN_INPUT_FIELD_TEXT, 0);
    }
    if (!may_edit(controls, id) || !tn_same_node(controls->input->selected, id)) {
        tn_field_deactivate(controls, id);
    }
}

static void release(TnControls *controls, TnNode *node) {
    TnInputField *field = tn_field_of(node);
    if (field->is_editing) {
        stop_editing(controls, field);
    }
    tn_field_lend_text(controls, field, TN_NO_NODE);
    free(field->known.bytes);
    free(field->original.bytes);
    free(field->draft.bytes);
    field->known = field->original = field->draft = (TnString){0};
}

const TnControlClass tn_input_field_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_ENTER) | TN_EVENT_BIT(TN_EVENT_POINTER_DOWN) |
              TN_EVENT_BIT(TN_EVENT_POINTER_CLICK) | TN_EVENT_BIT(TN_EVENT_SELECT) |
              TN_EVENT_BIT(TN_EVENT_DESELECT),
    .passing_events = passing_events,
    .react = react,
    .reconcile = reconcile,
    .release = release,
    .animate = tn_field_blink,
    .takes_move = takes_move,
    .takes_key = takes_key,
    .controlled_channels = tn_field_controlled_channels,
};

// Not from inside an event: on the way from one field to the next, a keyboard would close.
static void refresh_editor(TnControls *controls) {
    const TnEditing *editing = tn_editing_of(controls);
    if (editing->editor_is_stale && !controls->input->depth && editing->refresh_editor) {
        editing->refresh_editor();
    }
}

const TnModule tn_editing_module = {.state_size = sizeof(TnEditing), .reconciled = refresh_editor};
