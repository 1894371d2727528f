#include "animation/emitter.h"

#include "animation/cues.h"
#include "graphics/particles.h"
#include "layout/transform.h"
#include "scene/dirty.h"

#include <stdlib.h>

static TnSwarm *swarm_of(TnParticles *it) {
    it->swarm = it->swarm ? it->swarm : calloc(1, sizeof(TnSwarm));
    return it->swarm;
}

// From 0 up to 1.
static float next_random(uint32_t *state) {
    uint32_t bits = *state += 0x9E3779B9;
    bits = (bits ^ bits >> 16) * 0x85EBCA6B;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35;
    return (float)((bits ^ bits >> 16) >> 8) / (1 << 24);
}

static float within(const double range[2], uint32_t *state) {
    return (float)tn_lerp(range[0], range[1], next_random(state));
}

static TN_INLINE bool is_alive(const TnSwarm *swarm, const TnParticle *particle) {
    return (float)(swarm->clock - particle->birth) * particle->life_rate < 1 - 1e-6F;
}

// The same birth number always gives the same particle. False when memory runs out.
static bool give_birth(const TnNode *node, const TnParticles *it, double birth) {
    TnSwarm *swarm = it->swarm;
    uint32_t random = (uint32_t)it->seed * 0x632BE5AB + swarm->births++ * 0x01000193;
    float life = tn_maxf(within(it->lifetime, &random), 1e-6F), speed = within(it->speed, &random);
    float turns = (float)((it->angle + it->spread * (next_random(&random) - 0.5)) / 360);
    TnParticle particle = {birth, 1 / life, within(it->spin, &random) / 360, .origin = {0}};
    float end[2];
    for (int axis = 0; axis < 2; axis++) {
        particle.origin[axis] =
            (float)(node->size[axis] * (next_random(&random) - node->authored.pivot[axis]));
        particle.velocity[axis] = speed * tn_quick_sine(turns + (axis == TN_X ? 0.25F : 0));
        end[axis] = particle.origin[axis] + particle.velocity[axis] * life;
    }
    if (!is_alive(swarm, &particle) || swarm->particles.count >= (uint32_t)it->max_particles) {
        return true;
    }
    if (!TN_RESERVE(swarm->particles, swarm->particles.count + 1)) {
        return false;
    }
    if (!swarm->particles.count) {
        swarm->reach = TN_EMPTY_BOX;
        swarm->longest_life = 0;
        swarm->spins = false;
    }
    const float *start = particle.origin;
    TnBox path = {tn_minf(start[TN_X], end[TN_X]), tn_minf(start[TN_Y], end[TN_Y]),
                  tn_maxf(start[TN_X], end[TN_X]), tn_maxf(start[TN_Y], end[TN_Y])};
    swarm->reach = tn_box_union(swarm->reach, path);
    swarm->longest_life = tn_maxf(swarm->longest_life, life);
    swarm->spins |= particle.spin != 0;
    swarm->particles.items[swarm->particles.count++] = particle;
    return true;
}

static double rate_of(const TnControls *controls, const TnParticles *it) {
    return controls->scene->reduces_motion ? 0 : it->rate;
}

// They are born once layout has given the node its size. False when memory runs out.
static bool queue_burst(TnControls *controls, TnNode *node, TnParticles *it, uint32_t count) {
    const TnAnimation *animation = tn_animation_of(controls);
    TnBurst *burst = swarm_of(it) ? TN_PUSH(it->swarm->bursts) : NULL;
    if (burst) {
        it->swarm->last_rate = rate_of(controls, it);
        *burst = (TnBurst){animation->dt - tn_lag_at(animation, node), it->swarm->last_rate,
                           controls->scene->reduces_motion ? 0 : count};
        tn_add_to_update_list(controls, tn_use_module(controls, TN_MODULE_PARTICLES), node);
    }
    return burst;
}

TnError tn_emitter_burst(TnControls *controls, TnNode *node, uint32_t count) {
    TnParticles *it = tn_enabled(node, TN_COMPONENT_PARTICLES);
    const bool is_wanted = it && count && !controls->scene->reduces_motion && tn_may_animate(node);
    return !is_wanted || queue_burst(controls, node, it, count) ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

void tn_emitter_clear(TnNode *node) {
    const TnParticles *it = tn_component(node, TN_COMPONENT_PARTICLES);
    if (it->swarm) {
        it->swarm->particles.count = it->swarm->bursts.count = 0;
        it->swarm->rate = it->swarm->last_rate;
        tn_mark(node, TN_DIRTY_MESH | TN_DIRTY_BOUNDS);
    }
}

uint32_t tn_emitter_count(const TnNode *node) {
    const TnParticles *it = tn_component(node, TN_COMPONENT_PARTICLES);
    return it->swarm ? it->swarm->particles.count : 0;
}

static void aim(const TnControls *controls, const TnNode *node, const TnParticles *it) {
    const TnNode *target = tn_part(controls, it->target);
    double point[2], local[2];
    if (target) {
        TnRect rect = tn_node_local_rect(target);
        tn_to_display(target, (double[2]){rect.x + rect.width / 2, rect.y + rect.height / 2},
                      point);
    }
    it->swarm->has_target = target && tn_to_local(node, point, local);
    for (int axis = 0; axis < 2; axis++) {
        it->swarm->target[axis] = it->swarm->has_target ? (float)local[axis] : 0;
    }
}

// The oldest mostly die first, so survivors are moved in long stretches.
static void bury(TnSwarm *swarm) {
    TnParticle *kept = swarm->particles.items, *next = kept;
    const TnParticle *end = kept + swarm->particles.count;
    while (next < end) {
        const TnParticle *first = next;
        while (next < end && is_alive(swarm, next)) {
            next++;
        }
        if (kept != first) {
            memmove(kept, first, (size_t)(next - first) * sizeof *first);
        }
        kept += next - first;
        next += next < end;
    }
    swarm->particles.count = (uint32_t)(kept - swarm->particles.items);
}

// For the `dt` seconds up to `end`.
static bool run_stream(const TnNode *node, const TnParticles *it, double end, double dt) {
    TnSwarm *swarm = it->swarm;
    swarm->stream += swarm->rate * dt;
    double due = floor(swarm->stream + 1e-6);
    swarm->stream -= due;
    // After a long step, most would be dead already.
    double most = ceil(swarm->rate * tn_max(it->lifetime[0], it->lifetime[1])) + 1;
    uint32_t count = (uint32_t)tn_min(due, tn_min(most, it->max_particles));
    swarm->births += (uint32_t)tn_min(due - count, 1e9);
    bool has_room = true;
    while (count-- && has_room) {
        has_room = give_birth(node, it, end - tn_max(swarm->stream + count, 0) / swarm->rate);
    }
    return has_room;
}

static bool advance(TnControls *controls, TnNode *node, double dt) {
    const TnParticles *it = tn_enabled(node, TN_COMPONENT_PARTICLES);
    TnSwarm *swarm = it ? it->swarm : NULL;
    if (!swarm || !swarm->is_active) {
        return false;
    }
    bool had_any = swarm->particles.count, has_room = true;
    double before = swarm->clock, passed = 0;
    swarm->clock += dt;
    if (had_any) {
        bury(swarm);
    }
    for (uint32_t index = 0; index <= swarm->bursts.count; index++) {
        const TnBurst burst = index < swarm->bursts.count ? swarm->bursts.items[index]
                                                          : (TnBurst){dt, swarm->rate, 0};
        const double delay = tn_min(burst.delay, dt), span = tn_max(delay - passed, 0);
        passed += span;
        has_room = has_room && run_stream(node, it, before + passed, span);
        swarm->rate = burst.rate;
        for (uint32_t born = 0; born < burst.count && has_room; born++) {
            has_room = give_birth(node, it, before + delay);
        }
    }
    swarm->bursts.count = 0;
    if (!has_room) {
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
    }
    if (had_any || swarm->particles.count) {
        aim(controls, node, it);
        tn_mark(node, TN_DIRTY_MESH | TN_DIRTY_BOUNDS);
    }
    return swarm->rate > 0 || swarm->particles.count;
}

static void release(TnControls *controls, TnNode *node) {
    (void)controls;
    TnParticles *it = tn_component(node, TN_COMPONENT_PARTICLES);
    tn_emitter_clear(node);
    if (it->swarm) {
        free(it->swarm->particles.items);
        free(it->swarm->bursts.items);
        free(it->swarm);
        it->swarm = NULL;
    }
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnParticles *it = tn_component(node, TN_COMPONENT_PARTICLES);
    if (!tn_may_animate(node)) {
        release(controls, node);
        return;
    }
    const bool is_new = !it->swarm || !it->swarm->is_active;
    if (!is_new && it->swarm->last_rate == rate_of(controls, it)) {
        return;
    }
    if (queue_burst(controls, node, it, is_new ? it->burst : 0)) {
        it->swarm->is_active = true;
    } else {
        tn_controls_fail(controls, node, TN_ERROR_OUT_OF_MEMORY);
    }
}

const TnControlClass tn_particles_control_class = {.reconcile = reconcile, .release = release};

static void after_layout(TnControls *controls, double dt) {
    tn_update_each(controls, tn_module_state(controls, TN_MODULE_PARTICLES), advance, dt);
}

static bool needs_frame(const TnControls *controls) {
    const TnUpdateList *playing = tn_module_state(controls, TN_MODULE_PARTICLES);
    return playing->nodes.count;
}

static void restart(TnControls *controls, TnNode *node) {
    tn_restart_control(controls, node, TN_COMPONENT_PARTICLES);
}

const TnModule tn_particles_module = {
    .state_size = sizeof(TnUpdateList),
    .after_layout = after_layout,
    .needs_frame = needs_frame,
    .restart = restart,
};
