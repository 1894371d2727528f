#include "animation/controller.h"

#include <stdlib.h>

static void destroy(TnAsset *asset) {
    TnController *controller = (TnController *)asset;
    if (controller->host->forget) {
        controller->host->forget(controller);
    }
    for (uint32_t index = 0; index < controller->states.count; index++) {
        free(controller->states.items[index].clip.bytes);
    }
    free(controller->parameters.items);
    free(controller->layers.items);
    free(controller->states.items);
    free(controller->transitions.items);
    free(controller->conditions.items);
    free(controller);
}

TnController *tn_controller_create(const TnHost *host) {
    TnController *controller = malloc(sizeof(TnController));
    if (controller) {
        *controller = (TnController){.asset = {1, destroy}, .host = host};
    }
    return controller;
}

bool tn_controller_add_state(TnController *controller, const TnAnimatorState *state,
                             uint32_t clip_length) {
    TnState *added = TN_PUSH(controller->states);
    if (added) {
        *added = (TnState){{0}, state->speed, state->layer, state->clip, state->keeps_values};
    }
    return added && (!state->clip || tn_string_assign(&added->clip, state->clip, clip_length));
}
