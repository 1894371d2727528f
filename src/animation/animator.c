#include "animation/animator.h"

#include "animation/cues.h"
#include "controls/selectable.h"

#include <stdlib.h>

enum {
    // Transitions that all hold may lead round in a circle.
    MOST_AT_ONCE = 8,
    MOST_STEPS = 1000
};

typedef struct Run {
    TnAnimation *animation;
    TnNode *node;
    TnMachine *machine;
    bool is_new;
} Run;

typedef struct Animators {
    TnUpdateList playing, late;
} Animators;

static Animators *state_of(const TnControls *controls) {
    return tn_module_state(controls, TN_MODULE_ANIMATOR);
}

static void release(TnControls *controls, TnNode *node) {
    (void)controls;
    TnAnimator *animator = tn_component(node, TN_COMPONENT_ANIMATOR);
    TnMachine *machine = animator->machine;
    if (machine) {
        tn_clips_release(node);
        tn_asset_release(machine->controller);
        tn_asset_release(machine->clips);
        free(machine);
        animator->machine = NULL;
    }
}

static void reset_parameters(TnMachine *machine) {
    for (uint32_t index = 0; index < machine->controller->parameters.count; index++) {
        machine->parameters[index] = machine->controller->parameters.items[index].value;
    }
}

TnMachine *tn_machine_of(TnNode *node) {
    TnAnimator *animator = tn_component(node, TN_COMPONENT_ANIMATOR);
    TnController *controller = animator ? animator->controller : NULL;
    if (animator && animator->machine && animator->machine->controller != controller) {
        release(NULL, node);
    }
    if (!controller || animator->machine) {
        return controller ? animator->machine : NULL;
    }
    uint32_t layers = controller->layers.count, parameters = controller->parameters.count;
    TnMachine *machine = animator->machine =
        calloc(1, sizeof(TnMachine) + layers * sizeof(TnLayerState) +
                      parameters * (sizeof(double) + sizeof(TnTriggerUse)));
    if (machine) {
        tn_asset_retain(controller);
        machine->controller = controller;
        machine->parameters = (double *)&machine->layers[layers];
        machine->uses = (TnTriggerUse *)&machine->parameters[parameters];
        reset_parameters(machine);
    }
    return machine;
}

uint32_t tn_machine_state(const TnMachine *machine, uint32_t layer) {
    const TnLayerState *state = &machine->layers[layer];
    return state->count ? state->visits[state->count - 1].state
                        : machine->controller->layers.items[layer].default_state;
}

static double length_of(const TnVisit *visit) {
    return visit->clip && visit->clip->duration > 0 ? visit->clip->duration : 1;
}

static void enter(const Run *run, const TnAnimatorTransition *transition) {
    TnMachine *machine = run->machine;
    const TnState *state = &machine->controller->states.items[transition->to];
    TnLayerState *layer = &machine->layers[state->layer];
    const TnAnimationClip *clip =
        state->has_clip ? tn_clip_named(machine->clips, state->clip.bytes, state->clip.length)
                        : NULL;
    uint32_t failed = transition->to;
    TnError error = clip              ? tn_clip_bind(run->animation, run->node, clip, &failed)
                    : state->has_clip ? TN_ERROR_NO_CLIP
                                      : TN_OK;
    if (error && !machine->has_reported) {
        machine->has_reported = true;
        tn_animation_fail(run->animation, run->node, error, failed);
    }
    if (layer->count == TN_MOST_FADES) {
        tn_machine_drop_visit(machine, run->node, layer);
    }
    TnVisit *visit = &layer->visits[layer->count++];
    *visit = (TnVisit){error == TN_ERROR_OUT_OF_MEMORY ? NULL : clip, transition->to,
                       .fade = transition->duration, .is_atomic = transition->is_atomic};
    visit->elapsed = transition->offset * length_of(visit);
    visit->sent_until = visit->elapsed - 2 * TN_INSTANT;
}

// Starts it afresh if it has been at rest, or its clips have been replaced. False if it cannot run.
static bool open_run(TnControls *controls, TnNode *node, Run *run) {
    TnMachine *machine = tn_has(node, TN_COMPONENT_ANIMATOR) ? tn_machine_of(node) : NULL;
    *run = (Run){tn_animation_of(controls), node, .machine = machine};
    if (!machine || !tn_may_animate(node) || !tn_motion_of(run->animation, node)) {
        if (machine && machine->is_running) {
            machine->is_running = false;
            reset_parameters(machine);
        }
        return false;
    }
    if (!machine->is_running || machine->clips != tn_clips_of(node)) {
        tn_clips_release(node);
        tn_asset_release(machine->clips);
        machine->clips = tn_clips_of(node);
        tn_asset_retain(machine->clips);
        machine->is_running = run->is_new = true;
        machine->has_reported = machine->is_late = false;
        machine->speed = 0;
        machine->selection_state = -1;
        for (uint32_t layer = 0; layer < machine->controller->layers.count; layer++) {
            machine->layers[layer].count = 0;
            enter(run, &(TnAnimatorTransition){.to = tn_machine_state(machine, layer)});
        }
    }
    return true;
}

// True if it has set a trigger.
static bool follow_selectable(TnMachine *machine, const TnNode *node) {
    const TnSelectable *selectable = tn_selectable_of(node);
    if (!selectable || selectable->transition != TN_TRANSITION_ANIMATION ||
        (int8_t)tn_selection_state(node) == machine->selection_state) {
        return false;
    }
    machine->selection_state = (int8_t)tn_selection_state(node);
    for (int state = 0; state <= TN_STATE_DISABLED; state++) {
        uint32_t trigger = machine->controller->selectable_triggers[state];
        if (trigger) {
            machine->parameters[trigger - 1] = state == machine->selection_state;
        }
    }
    return true;
}

static double speed_of(const TnNode *node) {
    return ((const TnAnimator *)tn_component(node, TN_COMPONENT_ANIMATOR))->speed;
}

static void pass_in_visit(const TnMachine *machine, TnVisit *visit, double dt) {
    visit->age += dt;
    visit->elapsed += dt * fabs(tn_state_of(machine, visit)->speed);
}

// Has it run from the moment of a change, to which it is wound back if it is past that.
static void keep_running(const Run *run, bool has_changed) {
    TnControls *controls = run->animation->controls;
    TnMachine *machine = run->machine;
    Animators *animators = tn_use_module(controls, TN_MODULE_ANIMATOR);
    tn_add_to_update_list(controls, &animators->playing, run->node);
    if (!has_changed || !controls->is_in_frame) {
        return;
    }
    const double owed = machine->is_late ? machine->lag : 0;
    machine->lag = tn_max(tn_lag_at(run->animation, run->node), owed);
    machine->is_late = true;
    tn_add_to_update_list(controls, &animators->late, run->node);
    const double back = (machine->lag - owed) * machine->speed;
    if (back > 0) {
        tn_recall_events(run->animation, machine, machine->lag);
    }
    for (uint32_t layer = 0; back > 0 && layer < machine->controller->layers.count; layer++) {
        for (uint32_t index = 0; index < machine->layers[layer].count; index++) {
            TnVisit *visit = &machine->layers[layer].visits[index];
            pass_in_visit(machine, visit, -back);
            visit->sent_until = visit->elapsed;
        }
    }
}

static void reconcile(TnControls *controls, TnNode *node) {
    Run run;
    if (open_run(controls, node, &run)) {
        keep_running(
            &run, follow_selectable(run.machine, node) || run.is_new ||
                      (run.machine->speed != speed_of(node) && tn_lag_at(run.animation, node) > 0));
    }
}

void tn_animator_put(TnControls *controls, TnNode *node, uint32_t parameter, double value) {
    tn_machine_of(node)->parameters[parameter] = value;
    Run run;
    if (open_run(controls, node, &run)) {
        follow_selectable(run.machine, node);
        keep_running(&run, true);
    }
}

void tn_animator_go_to(TnControls *controls, TnNode *node, uint32_t state, double fade) {
    Run run;
    if (open_run(controls, node, &run)) {
        keep_running(&run, true);
        enter(&run, &(TnAnimatorTransition){.to = state, .duration = fade});
    }
}

static bool conditions_hold(const TnMachine *machine, const TnAnimatorTransition *transition) {
    for (uint32_t index = 0; index < transition->condition_count; index++) {
        TnCondition it = machine->controller->conditions.items[transition->first_condition + index];
        double value = machine->uses[it.parameter].by_layer ? 0 : machine->parameters[it.parameter];
        const bool results[] = {value == it.value, value != it.value, value > it.value,
                                it.value > value};
        if (!results[it.comparison]) {
            return false;
        }
    }
    return true;
}

static void use_triggers(TnMachine *machine, const TnAnimatorTransition *transition) {
    const TnController *controller = machine->controller;
    for (uint32_t index = 0; index < transition->condition_count; index++) {
        uint32_t used = controller->conditions.items[transition->first_condition + index].parameter;
        if (controller->parameters.items[used].is_trigger) {
            machine->uses[used] = (TnTriggerUse){true, true};
        }
    }
}

// Seconds until the exit time. In a loop, one below 1 comes round again in each play.
static double wait_for(const TnMachine *machine, const TnVisit *visit,
                       const TnAnimatorTransition *transition) {
    double length = length_of(visit), left = transition->exit_time * length - visit->elapsed;
    if (left < -TN_INSTANT && transition->exit_time < 1 && visit->clip &&
        tn_clip_repeats(visit->clip)) {
        left -= floor(left / length) * length;
    }
    return transition->has_exit_time && left > TN_INSTANT
               ? left / fabs(tn_state_of(machine, visit)->speed)
               : 0;
}

// The transition that fires first, as the parameters stand, and in `*wait` how soon. `*is_timed`
// is set if any exit time is still to come, since time must then go on.
static const TnAnimatorTransition *next_transition(const TnMachine *machine, const TnVisit *visit,
                                                   double *wait, bool *is_timed) {
    const TnController *controller = machine->controller;
    const TnAnimatorTransition *next = NULL;
    uint32_t layer = tn_state_of(machine, visit)->layer;
    *wait = INFINITY;
    for (uint32_t index = 0; index < controller->transitions.count; index++) {
        const TnAnimatorTransition *each = &controller->transitions.items[index];
        bool is_any = each->from == TN_ANY_STATE;
        bool applies = is_any ? controller->states.items[each->to].layer == layer &&
                                    (each->to_self || each->to != visit->state)
                              : each->from == visit->state &&
                                    !(visit->is_atomic && visit->age < visit->fade - TN_INSTANT);
        double time = applies ? wait_for(machine, visit, each) : INFINITY;
        bool wins = time < *wait || (time == *wait && is_any && next && next->from != TN_ANY_STATE);
        *is_timed |= time > 0 && isfinite(time);
        if (wins && conditions_hold(machine, each)) {
            next = each;
            *wait = time;
        }
    }
    return next;
}

// Both spans are in the animator's own seconds. `left` of the frame comes after `dt`.
static void pass_time(const Run *run, TnLayerState *layer, double dt, double left) {
    const double speed = tn_max(speed_of(run->node), TN_INSTANT);
    // Booleans change over in the middle of a cross-fade.
    const TnVisit *newest = &layer->visits[layer->count - 1];
    const double past_middle = newest->age + dt - newest->fade / 2;
    for (uint32_t index = 0; index < layer->count; index++) {
        TnVisit *visit = &layer->visits[index];
        const double pace = tn_state_of(run->machine, visit)->speed * speed;
        pass_in_visit(run->machine, visit, dt);
        if (visit->clip && visit->elapsed > visit->sent_until) {
            const TnStretch stretch = {visit->sent_until, visit->elapsed, left / speed,
                                       fabs(pace),        pace < 0,       run->machine};
            tn_queue_events(run->node, visit->clip, &stretch);
            tn_note_switches(run->node, visit->clip, &stretch);
            visit->sent_until = visit->elapsed;
        }
        if (visit->clip && layer->count > 1 && past_middle >= 0 && past_middle <= dt) {
            tn_note_switches(
                run->node, visit->clip,
                &(TnStretch){.from = -1, .lag = (left + past_middle) / speed, .pace = INFINITY});
        }
    }
    // Those under a state that has faded in no longer show.
    for (uint32_t index = layer->count - 1; index > 0; index--) {
        if (layer->visits[index].age >= layer->visits[index].fade - TN_INSTANT) {
            while (index-- > 0) {
                tn_machine_drop_visit(run->machine, run->node, layer);
            }
            break;
        }
    }
}

static bool is_playing(const Run *run, const TnVisit *visit) {
    const TnAnimationClip *clip = visit->clip;
    return clip && clip->changes && tn_state_of(run->machine, visit)->speed != 0 &&
           (tn_clip_repeats(clip) ? !tn_loop_rests(run->node, run->machine->clips, clip)
                                  : visit->elapsed < clip->duration - TN_INSTANT);
}

// True if it needs more frames.
static bool advance_layer(const Run *run, TnLayerState *layer, double dt) {
    TnMachine *machine = run->machine;
    int at_once = 0;
    for (int step = 0;; step++) {
        const TnVisit *visit = &layer->visits[layer->count - 1];
        double wait, fade_left = visit->fade - visit->age;
        bool is_timed = false;
        const TnAnimatorTransition *next = next_transition(machine, visit, &wait, &is_timed);
        if (at_once >= MOST_AT_ONCE || step >= MOST_STEPS) {
            pass_time(run, layer, dt, 0);
            return true;
        }
        double span = tn_min(wait, layer->count > 1 ? tn_max(fade_left, 0) : INFINITY);
        if (span > dt + TN_INSTANT) {
            pass_time(run, layer, dt, 0);
            return is_timed || layer->count > 1 || is_playing(run, layer->visits);
        }
        dt = tn_max(dt - span, 0);
        pass_time(run, layer, span, dt);
        at_once = span > 0 ? 0 : at_once;
        if (next && span == wait) {
            at_once++;
            use_triggers(machine, next);
            enter(run, next);
        }
    }
}

static bool advance(TnControls *controls, TnNode *node, double dt) {
    Run run;
    if (!open_run(controls, node, &run)) {
        return false;
    }
    double speed = speed_of(node);
    TnMachine *machine = run.machine;
    bool goes_on = false;
    for (uint32_t layer = 0; layer < machine->controller->layers.count; layer++) {
        for (uint32_t index = 0; index < machine->controller->parameters.count; index++) {
            machine->uses[index].by_layer = false;
        }
        goes_on |= advance_layer(&run, &machine->layers[layer], dt * speed);
    }
    for (uint32_t index = 0; index < machine->controller->parameters.count; index++) {
        if (machine->uses[index].by_any) {
            machine->parameters[index] = 0;
        }
        machine->uses[index] = (TnTriggerUse){0};
    }
    tn_machine_pose(machine, node);
    machine->is_late = false;
    machine->speed = goes_on ? speed : 0;
    return machine->speed > 0;
}

static TnMachine *late_machine(const TnNode *node) {
    const TnAnimator *animator = tn_enabled(node, TN_COMPONENT_ANIMATOR);
    return animator && animator->machine && animator->machine->is_late ? animator->machine : NULL;
}

static bool catch_up(TnControls *controls, TnNode *node, double dt) {
    (void)dt;
    const TnMachine *machine = late_machine(node);
    if (machine) {
        advance(controls, node, machine->lag);
    }
    return false;
}

static bool stay_behind(TnControls *controls, TnNode *node, double dt) {
    (void)controls, (void)dt;
    TnMachine *machine = late_machine(node);
    if (machine) {
        machine->is_late = false;
        machine->speed = 0;
    }
    return false;
}

bool tn_animators_catch_up(TnControls *controls, bool may_run) {
    TnUpdateList *late = &state_of(controls)->late;
    if (!late->nodes.count) {
        return false;
    }
    tn_animation_of(controls)->is_catching_up = true;
    tn_update_each(controls, late, may_run ? catch_up : stay_behind, 0);
    tn_animation_of(controls)->is_catching_up = false;
    return true;
}

const TnControlClass tn_animator_class = {.reconcile = reconcile, .release = release};

static void animate(TnControls *controls, double dt) {
    tn_animation_of(controls)->dt = dt;
    tn_update_each(controls, &state_of(controls)->playing, advance, dt);
}

// Those of new rows are about to be drawn.
static bool follow_layout(TnControls *controls) {
    const bool has_run = tn_animators_catch_up(controls, true);
    tn_send_events(tn_animation_of(controls));
    return has_run;
}

static bool needs_frame(const TnControls *controls) {
    return state_of(controls)->playing.nodes.count;
}

static void restart(TnControls *controls, TnNode *node) {
    tn_restart_control(controls, node, TN_COMPONENT_ANIMATOR);
}

const TnModule tn_animator_module = {
    .state_size = sizeof(Animators),
    .animate = animate,
    .follow_layout = follow_layout,
    .needs_frame = needs_frame,
    .restart = restart,
};
