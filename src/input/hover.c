#include "input/hover.h"

#include <string.h>

#define NONE UINT32_MAX

// The innermost that the pointer has left. With nothing hit it is the first entered, as in uGUI.
static uint32_t next_to_exit(const TnInput *input, const TnPointer *pointer) {
    const TnNode *hit = tn_live(input, pointer->hit);
    uint32_t found = NONE, deepest = 0;
    for (uint32_t index = 0; index < pointer->hovered.count; index++) {
        const TnNode *node = tn_live(input, pointer->hovered.items[index]);
        if (!hit || !node) {
            return index;
        }
        if (node->depth > deepest && !tn_is_inside(hit, node)) {
            found = index;
            deepest = node->depth;
        }
    }
    return found;
}

static bool has_entered(const TnPointer *pointer, TnNodeId node) {
    for (uint32_t index = 0; index < pointer->hovered.count; index++) {
        if (tn_same_node(pointer->hovered.items[index], node)) {
            return true;
        }
    }
    return false;
}

void tn_update_hover(TnInput *input, TnPointer *pointer) {
    const uint32_t hover_bits =
        TN_EVENT_BIT(TN_EVENT_POINTER_ENTER) | TN_EVENT_BIT(TN_EVENT_POINTER_EXIT);
    const TnEvent details = {.hit = pointer->hit, .pointer = pointer->latest};
    for (uint32_t index; (index = next_to_exit(input, pointer)) != NONE;) {
        TnNodeId *left = &pointer->hovered.items[index], node = *left;
        memmove(left, left + 1, (--pointer->hovered.count - index) * sizeof *left);
        tn_send(input, node, TN_EVENT_POINTER_EXIT, &details);
    }
    for (const TnNode *node = tn_live(input, pointer->hit); node;) {
        TnNodeId id = tn_id_of(node), above = tn_id_of(tn_parent_of(node));
        bool enters = tn_handles(input, node, hover_bits) && !has_entered(pointer, id);
        TnNodeId *place = enters ? TN_PUSH(pointer->hovered) : NULL;
        if (place) {
            *place = id;
            tn_send(input, id, TN_EVENT_POINTER_ENTER, &details);
        }
        node = tn_live(input, above);
    }
}
