#include "controls/selectable.h"

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    if (!tn_may_act(node, event)) {
        return;
    }
    if (event->type == TN_EVENT_SUBMIT) {
        tn_selectable_flash(controls, node);
    }
    TnNodeId owner = tn_selectable_of(node)->state.owner;
    tn_send(controls->input, event->node, TN_EVENT_CLICK, event);
    tn_choose_option(controls, owner, -1);
}

const TnControlClass tn_button_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_CLICK) | TN_EVENT_BIT(TN_EVENT_SUBMIT),
    .react = react,
};
