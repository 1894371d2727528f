#include "fields/field_editing.h"

#include "fields/field_rules.h"
#include "graphics/text_window.h"
#include "layout/transform.h"
#include "scene/dirty.h"

#include <stdlib.h>

TnNode *tn_field_window(TnControls *controls, const TnNode *node) {
    TnNode *window = tn_part(controls, tn_field_of(node)->shown_in);
    tn_layout_settle(controls->layout, controls->scene);
    return window && tn_field_shown_in(window) == tn_field_of(node) ? window : NULL;
}

void tn_field_select(TnNode *node, uint32_t anchor, uint32_t caret) {
    TnInputField *field = tn_field_of(node);
    field->anchor = anchor;
    field->caret = caret;
    field->goal_x = NAN;
    field->blink_time = 0;
    field->hides_caret = field->was_wheeled = false;
    tn_mark(node, TN_DIRTY_CONTROL);
}

static uint32_t selection_end(const TnInputField *field, bool is_later) {
    return (field->anchor > field->caret) == is_later ? field->anchor : field->caret;
}

static uint32_t selection_offset(const TnInputField *field, bool is_later) {
    return tn_offset_of_index(&field->text, selection_end(field, is_later));
}

void tn_field_accept(const TnControls *controls, const TnInputField *field, TnString typed,
                     TnString *accepted) {
    tn_field_filter(controls, field, &field->text, selection_offset(field, false),
                    selection_offset(field, true), typed, accepted);
}

// Between byte offsets. Gives the index after what was let in.
static uint32_t replace(const TnControls *controls, TnNode *node, uint32_t from, uint32_t to,
                        TnString typed) {
    TnInputField *field = tn_field_of(node);
    TnString joined = {0};
    bool fits = tn_string_assign(&joined, field->text.bytes, from);
    tn_field_filter(controls, field, &field->text, from, to, typed, &joined);
    uint32_t end = fits ? tn_utf8_count(joined.bytes, joined.length) : 0;
    if (fits && !field->read_only &&
        (to == field->text.length ||
         tn_string_append(&joined, field->text.bytes + to, field->text.length - to))) {
        tn_property_set_string(node, TN_INPUT_FIELD_TEXT, joined.bytes, joined.length);
    }
    field->was_typed = true;
    free(joined.bytes);
    return end;
}

// To the next boundary between the characters that a reader sees, or with a `step` of -1 the last.
static uint32_t step_from(TnControls *controls, const TnNode *node, uint32_t index, int step) {
    const TnNode *window = tn_field_window(controls, node);
    TnGraphicContext *context = controls->layout->graphics;
    const TnGlyphs *glyphs = window ? tn_glyphs_of(&context->typesetter, context->assets, window,
                                                   (TnText *)window->graphic)
                                    : NULL;
    if (step < 0 && index == 0) {
        return 0;
    }
    do {
        index += (uint32_t)step;
    } while (glyphs && index > 0 && index < glyphs->all.count &&
             glyphs->all.items[index].mark.continues);
    return index;
}

static void type_run(TnControls *controls, TnNode *node, TnString run, bool erases) {
    TnInputField *field = tn_field_of(node);
    if (erases && field->anchor == field->caret) {
        field->anchor = step_from(controls, node, field->caret, -1);
    }
    uint32_t end =
        replace(controls, node, selection_offset(field, false), selection_offset(field, true), run);
    field->draft.length = field->composed[0] = field->composed[1] = 0;
    tn_field_select(node, end, end);
}

bool tn_field_type(TnControls *controls, TnString typed) {
    const TnInputField *field =
        tn_part_as(controls, tn_editing_of(controls)->edited, TN_COMPONENT_INPUT_FIELD);
    bool is_taken = field != NULL;
    for (uint32_t start = 0, end = 0; field && !field->read_only && start < typed.length;
         start = end) {
        while (end < typed.length && typed.bytes[end] != '\b') {
            end++;
        }
        bool erases = end == start;
        type_run(controls, tn_part(controls, tn_editing_of(controls)->edited),
                 (TnString){typed.bytes + start, end - start, 0}, erases);
        end += erases;
        tn_controls_reconcile(controls); // the next backspace goes by what is shown
        field = tn_part_as(controls, tn_editing_of(controls)->edited, TN_COMPONENT_INPUT_FIELD);
    }
    return is_taken;
}

static bool is_inside_character(const TnString *string, uint32_t offset) {
    return offset < string->length && (string->bytes[offset] & 0xC0) == 0x80;
}

// Only what differs from the text is held to the rules, so a full field loses the new characters
// and not its last ones.
void tn_field_take(const TnControls *controls, TnNode *node, TnString value) {
    TnInputField *field = tn_field_of(node);
    const TnString *old = &field->text;
    uint32_t caret = tn_offset_of_index(&value, selection_end(field, true));
    uint32_t from = 0, to = old->length, end = value.length;
    for (; to > 0 && end > caret && old->bytes[to - 1] == value.bytes[end - 1]; to--) {
        end--;
    }
    for (; is_inside_character(old, to) && end < value.length; to++) {
        end++;
    }
    while (from < to && from < end && old->bytes[from] == value.bytes[from]) {
        from++;
    }
    while (from > 0 && is_inside_character(&value, from)) {
        from--;
    }
    uint32_t after =
        replace(controls, node, from, to, (TnString){value.bytes + from, end - from, 0});
    bool was_altered = !tn_string_equals(&field->text, value.bytes, value.length);
    bool is_draft = was_altered && field->composed[0] < field->composed[1] && !field->read_only;
    tn_string_assign(&field->draft, value.bytes, is_draft ? value.length : 0);
    if (was_altered && !is_draft) {
        tn_field_select(node, after, after);
    }
}

static void move_across_lines(TnControls *controls, TnNode *node, int step) {
    TnInputField *field = tn_field_of(node);
    const TnNode *window = tn_field_window(controls, node);
    uint32_t index = field->caret;
    double goal = field->goal_x;
    if (window && tn_field_rules(field).line_type) {
        TnGraphicContext *context = controls->layout->graphics;
        TnBox caret = tn_window_caret(context, window);
        double pitch =
            (caret[TN_TOP] - caret[TN_BOTTOM]) * ((const TnText *)window->graphic)->line_spacing;
        double middle = (caret[TN_BOTTOM] + caret[TN_TOP]) / 2;
        goal = isnan(goal) ? caret[TN_LEFT] : goal;
        index = tn_window_index_at(context, window, (double[2]){goal, middle - step * pitch});
        index = index == tn_window_index_at(context, window, (double[2]){goal, middle})
                    ? field->caret
                    : index;
    }
    if (index == field->caret) { // there is no further line
        index = step < 0 ? 0 : UINT32_MAX;
    }
    tn_field_select(node, index, index);
    field->goal_x = goal;
}

void tn_field_move(TnControls *controls, TnNode *node, TnDirection direction) {
    const TnInputField *field = tn_field_of(node);
    int step = direction == TN_LEFTWARDS || direction == TN_UPWARDS ? -1 : 1;
    if (direction >= TN_UPWARDS) {
        move_across_lines(controls, node, step);
        return;
    }
    uint32_t index = field->anchor == field->caret ? step_from(controls, node, field->caret, step)
                                                   : selection_end(field, step > 0);
    tn_field_select(node, index, index);
}

static void select_word(TnNode *node, const TnString *shown, uint32_t index) {
    uint32_t from = tn_offset_of_index(shown, index), to = from;
    while (from > 0 && (uint8_t)shown->bytes[from - 1] > ' ') {
        from--;
    }
    while (to < shown->length && (uint8_t)shown->bytes[to] > ' ') {
        to++;
    }
    if (shown->length) {
        tn_field_select(node, tn_utf8_count(shown->bytes, from), tn_utf8_count(shown->bytes, to));
    }
}

void tn_field_point(TnControls *controls, TnNode *node, const TnPointerInput *at, int32_t clicks) {
    const TnNode *window = tn_field_window(controls, node);
    double local[2];
    if (clicks > 2 || !window || !tn_to_local(window, (double[2]){at->x, at->y}, local)) {
        tn_field_select(node, 0, UINT32_MAX);
        return;
    }
    uint32_t index = tn_window_index_at(controls->layout->graphics, window, local);
    if (clicks == 2) {
        select_word(node, &((const TnText *)window->graphic)->text, index);
    } else {
        tn_field_select(node, clicks ? index : tn_field_of(node)->anchor, index);
    }
}
