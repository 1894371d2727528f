// An animator's parameters, states and transitions. Like clips, they never change once built.
#pragma once

#include "base/array.h"
#include "base/asset.h"
#include "base/host.h"
#include "base/utf8.h"
#include "tenter.h"

typedef struct TnState {
    TnString clip;
    double speed;
    uint32_t layer;
    bool has_clip, keeps_values;
} TnState;

typedef struct TnController {
    TnAsset asset;
    const TnHost *host;
    TN_ARRAY(TnParameter) parameters;
    TN_ARRAY(TnAnimatorLayer) layers;
    TN_ARRAY(TnState) states;
    TN_ARRAY(TnAnimatorTransition) transitions;
    TN_ARRAY(TnCondition) conditions;
    uint32_t selectable_triggers[5];
} TnController;

// NULL when memory runs out.
TnController *tn_controller_create(const TnHost *host);

// False when memory runs out.
bool tn_controller_add_state(TnController *controller, const TnAnimatorState *state,
                             uint32_t clip_length);

// Appends to any of its other arrays. False when memory runs out.
#define TN_APPEND(array, item)                                                                     \
    (TN_RESERVE(array, (array).count + 1) && ((array).items[(array).count++] = (item), true))
