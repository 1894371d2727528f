#include "controls/cursor.h"

#include "controls/selectable.h"
#include "input/links.h"
#include "input/pointers.h"

int tn_cursor_for(const TnControls *controls, const TnPointer *pointer) {
    if (!pointer || !tn_pointer_is_on_ui(controls->input, pointer)) {
        return -1;
    }
    const TnPress *press = &pointer->presses[0];
    const TnNode *node = tn_part(controls, press->is_dragging ? press->drag_target : pointer->hit);
    if (tn_link_under(controls->input, pointer->hit, &pointer->latest).id) {
        return TN_CURSOR_STYLE_POINTER;
    }
    for (; node; node = node->parent) {
        const TnCursor *cursor = tn_enabled(node, TN_COMPONENT_CURSOR);
        if (cursor) {
            return cursor->style == TN_CURSOR_STYLE_GRAB && press->is_down
                       ? TN_CURSOR_STYLE_GRABBING
                       : cursor->style;
        }
        if (tn_selectable_of(node)) {
            return !tn_is_interactable(node)                ? TN_CURSOR_STYLE_NOT_ALLOWED
                   : tn_has(node, TN_COMPONENT_INPUT_FIELD) ? TN_CURSOR_STYLE_TEXT
                                                            : TN_CURSOR_STYLE_POINTER;
        }
    }
    return TN_CURSOR_STYLE_DEFAULT;
}
