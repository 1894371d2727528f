#include "input/hover.h"

#include <string.h>

#define NONE UINT32_MAX

static bool is_under(const TnNode *hit, const TnNode *handler) {
    while (hit && hit != handler) {
        hit = tn_pointer_parent(hit);
    }
    return hit != NULL;
}

// The innermost that the pointer has left. With nothing hit it is the first entered, as in uGUI.
static uint32_t next_to_exit(const TnInput *input, const TnPointer *pointer) {
    const TnNode *hit = tn_live(input, pointer->hit);
    uint32_t found = NONE, deepest = 0;
    for (uint32_t index = 0; index < pointer->hovered.count; index++) {
        const TnNode *node = tn_live(input, pointer->hovered.items[index]);
        if (!hit || !node) {
            return index;
        }
        if (node->depth > deepest && !is_under(hit, node)) {
            found = index;
            deepest = node->depth;
        }
    }
    return found;
}

// False if it had entered already, or memory has run out.
static bool note_entry(TnPointer *pointer, TnNodeId node) {
    if (!TN_RESERVE(pointer->hovered, pointer->hovered.count + 1)) {
        return false;
    }
    uint32_t index = 0;
    pointer->hovered.items[pointer->hovered.count] = node;
    while (!tn_same_node(pointer->hovered.items[index], node)) {
        index++;
    }
    bool is_new = index == pointer->hovered.count;
    pointer->hovered.count += is_new;
    return is_new;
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
        TnNodeId id = tn_id_of(node), above = tn_id_of(tn_pointer_parent(node));
        if (tn_handles(input, node, hover_bits) && note_entry(pointer, id)) {
            tn_send(input, id, TN_EVENT_POINTER_ENTER, &details);
        }
        node = tn_live(input, above);
    }
}
