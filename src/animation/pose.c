// Blends an animator's states. Each fades in over those before it, and each layer over those below.
#include "animation/machine.h"

#include <string.h>

#define FOR_CURVES(curve, visit)                                                                   \
    for (uint32_t curve = (visit)->clip ? (visit)->clip->first_curve : 0;                          \
         (visit)->clip && curve < (visit)->clip->end_curve; curve++)

#define FOR_BLENDED(each, animation)                                                               \
    for (uint32_t at = 0; at < (animation)->blended.count; at++)                                   \
        for (TnHold *each = (animation)->blended.items[at].hold; each; each = NULL)

static double value_of(const TnMachine *machine, const TnMotion *motion, const TnVisit *visit,
                       uint32_t curve) {
    return tn_curve_sample(motion, visit->clip, curve, tn_clip_time(visit->clip, visit->elapsed),
                           tn_state_of(machine, visit)->speed < 0);
}

static double mix(const TnHold *hold, double from, double to, double share) {
    if (share >= 1 || tn_is_sprite_key(hold->key)) {
        return share >= 0.5 ? to : from;
    }
    return tn_lerp(from, to, share);
}

void tn_machine_drop_visit(const TnMachine *machine, const TnNode *node, TnLayerState *layer) {
    const TnMotion *motion = tn_motion(node);
    bool keeps_values = tn_state_of(machine, &layer->visits[1])->keeps_values;
    FOR_CURVES(curve, layer->visits) {
        TnHold *hold = tn_curve_hold(motion, curve);
        if (hold && keeps_values) {
            tn_hold_show(hold, value_of(machine, motion, layer->visits, curve));
            hold->rest = hold->shown;
            hold->resting_layer = layer;
        } else if (hold && !isnan(hold->rest) && hold->resting_layer != layer &&
                   !tn_is_sprite_key(hold->key)) {
            tn_hold_show(hold, hold->rest);
        } else if (hold) {
            tn_hold_release(hold);
        }
    }
    memmove(layer->visits, layer->visits + 1, --layer->count * sizeof(TnVisit));
}

static void gather(TnNode *node, const TnVisit *visit) {
    const TnMotion *motion = tn_motion(node);
    TnAnimation *animation = motion->animation;
    FOR_CURVES(curve, visit) {
        TnHold *hold = tn_curve_hold(motion, curve);
        hold = hold ? hold : tn_curve_rebind(node, visit->clip, curve);
        if (hold && hold->serial != animation->serial &&
            TN_RESERVE(animation->blended, animation->blended.count + 1)) {
            animation->blended.items[animation->blended.count++].hold = hold;
            tn_hold_refresh(hold);
            hold->serial = animation->serial;
            // Nothing but the component keeps a resting sprite alive.
            double rest = tn_is_sprite_key(hold->key) ? hold->shown : hold->rest;
            hold->value = isnan(hold->rest) ? hold->authored : rest;
        }
    }
}

static void blend_visit(const TnMachine *machine, const TnMotion *motion, const TnVisit *visit,
                        bool is_oldest) {
    const TnAnimation *animation = motion->animation;
    bool keeps_values = tn_state_of(machine, visit)->keeps_values;
    FOR_BLENDED(hold, animation) {
        hold->goal = keeps_values ? hold->value : hold->below;
    }
    FOR_CURVES(curve, visit) {
        TnHold *hold = tn_curve_hold(motion, curve);
        if (hold) {
            hold->goal = value_of(machine, motion, visit, curve);
        }
    }
    double share = is_oldest || visit->age >= visit->fade ? 1 : tn_max(visit->age / visit->fade, 0);
    FOR_BLENDED(hold, animation) {
        hold->value =
            mix(hold, hold->value, hold->goal, tn_is_stilled(animation, hold->key) ? 1 : share);
    }
}

void tn_machine_pose(const TnMachine *machine, TnNode *node) {
    const TnMotion *motion = tn_motion(node);
    const TnController *controller = machine->controller;
    TnAnimation *animation = motion->animation;
    animation->serial++;
    animation->blended.count = 0;
    for (uint32_t index = 0; index < controller->layers.count; index++) {
        for (uint32_t visit = 0; visit < machine->layers[index].count; visit++) {
            gather(node, &machine->layers[index].visits[visit]);
        }
    }
    for (uint32_t index = 0; index < controller->layers.count; index++) {
        FOR_BLENDED(hold, animation) {
            hold->below = hold->value;
        }
        for (uint32_t visit = 0; visit < machine->layers[index].count; visit++) {
            blend_visit(machine, motion, &machine->layers[index].visits[visit], visit == 0);
        }
        FOR_BLENDED(hold, animation) {
            hold->value =
                mix(hold, hold->below, hold->value, controller->layers.items[index].weight);
        }
    }
    FOR_BLENDED(hold, animation) {
        tn_hold_show(hold, hold->value);
    }
}
