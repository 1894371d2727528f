#include "input/input.h"

#include "input/event_trigger.h"
#include "scene/extras.h"

// Handlers that keep triggering one another are cut off here, well before the stack ends.
enum {
    DEEPEST_EVENT = 64
};

static uint32_t listened_events(const TnNode *node) {
    return (node->extras ? node->extras->listens : 0) | tn_triggering_events(node);
}

bool tn_handles(const TnInput *input, const TnNode *node, uint32_t event_bits) {
    return (listened_events(node) | input->reactor.events_of(node)) & event_bits;
}

TnNode *tn_nearest_handler(const TnInput *input, TnNodeId from, TnEventType type) {
    TnNode *node = tn_live(input, from);
    while (node && !tn_handles(input, node, TN_EVENT_BIT(type))) {
        node = type == TN_EVENT_CANCEL ? tn_parent_of(node) : tn_pointer_parent(node);
    }
    return node;
}

void tn_send(TnInput *input, TnNodeId id, TnEventType type, const TnEvent *details) {
    TnNode *node = tn_live(input, id);
    if (!node || input->depth >= DEEPEST_EVENT) {
        return;
    }
    TnEvent event = details ? *details : (TnEvent){0};
    event.type = type;
    event.node = id;
    input->depth++;
    if (input->reactor.events_of(node) & TN_EVENT_BIT(type)) {
        input->reactor.react(input->reactor.controls, node, &event);
        node = tn_live(input, id);
    }
    if (node && ((listened_events(node) | input->overheard) & TN_EVENT_BIT(type)) &&
        input->callback) {
        input->callback(input->ui, &event, input->user);
    }
    input->depth--;
}

void tn_input_select(TnInput *input, TnNodeId node) {
    TnNodeId old = input->selected;
    if (tn_same_node(old, node) || tn_is_exiting(tn_live(input, node))) {
        return;
    }
    input->selected = node;
    input->returned = TN_NO_NODE;
    tn_send(input, old, TN_EVENT_DESELECT, NULL);
    // That handler may have selected something else.
    if (tn_same_node(input->selected, node)) {
        tn_send(input, node, TN_EVENT_SELECT, NULL);
    }
}

TnNode *tn_key_target(const TnInput *input) {
    TnNode *node = tn_live(input, input->selected);
    return node && tn_is_active_in_hierarchy(node)
               ? node
               : input->reactor.open_scope(input->reactor.controls);
}

bool tn_input_key(TnInput *input, TnEventType type, TnDirection direction) {
    TnNode *node = tn_key_target(input);
    if (input->reactor.takes_key(input->reactor.controls, node, type)) {
        input->shows_focus = true;
        return true;
    }
    node = type == TN_EVENT_CANCEL ? tn_nearest_handler(input, tn_id_of(node), type) : node;
    if (!node || !tn_handles(input, node, TN_EVENT_BIT(type))) {
        return false;
    }
    input->shows_focus = true;
    tn_layout_settle(input->layout, input->scene);
    tn_send(input, tn_id_of(node), type, &(TnEvent){.index = (int32_t)direction});
    return true;
}

TnError tn_node_listen(TnNode *node, TnEventType type, bool listens) {
    if (!TN_HAS_PINCH && listens && type == TN_EVENT_PINCH) {
        return TN_ERROR_NOT_IN_BUILD;
    }
    TnExtras *extras = tn_extras_of(node);
    if (extras) {
        extras->listens = (extras->listens & ~TN_EVENT_BIT(type)) | (uint32_t)listens << type;
    }
    return extras ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}
