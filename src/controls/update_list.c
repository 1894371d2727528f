#include "controls/update_list.h"

#include "controls/controls.h"
#include "scene/extras.h"

#include <stdlib.h>

void tn_add_to_update_list(TnControls *controls, TnUpdateList *list, TnNode *node) {
    if (!list->bit) {
        list->next = controls->update_lists;
        list->bit = list->next ? list->next->bit << 1 : 1;
        controls->update_lists = list;
    }
    TnExtras *extras = tn_extras_of(node);
    if (extras && (extras->update_lists & list->bit)) {
        return;
    }
    TnNodeId *place = extras ? TN_PUSH(list->nodes) : NULL;
    if (place) {
        *place = tn_id_of(node);
        extras->update_lists |= list->bit;
    } else {
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
    }
}

void tn_update_each(TnControls *controls, TnUpdateList *list, TnUpdateFunction *update, double dt) {
    uint32_t kept = 0;
    // The list may grow, and move, under the calls.
    for (uint32_t index = 0; index < list->nodes.count; index++) {
        TnNodeId id = list->nodes.items[index];
        bool stays = tn_part(controls, id) && update(controls, tn_part(controls, id), dt);
        if (stays) {
            list->nodes.items[kept++] = id;
        } else if (tn_part(controls, id)) {
            tn_part(controls, id)->extras->update_lists &= ~list->bit;
        }
    }
    list->nodes.count = kept;
}

void tn_update_lists_free(TnControls *controls) {
    for (const TnUpdateList *list = controls->update_lists; list; list = list->next) {
        free(list->nodes.items);
    }
}
