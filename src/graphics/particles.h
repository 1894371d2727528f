// The living particles of one node. Each keeps how it was born; the rest follows from its age.
#pragma once

#include "graphics/graphic.h"

typedef struct TnParticle {
    double birth;    // on the swarm's clock
    float life_rate; // 1 over its lifetime
    float spin;      // in turns a second
    float origin[2], velocity[2];
} TnParticle;

// Particles that are to be born in the coming frame, `delay` seconds into it, and the stream's rate
// from then on.
typedef struct TnBurst {
    double delay, rate;
    uint32_t count;
} TnBurst;

typedef struct TnSwarm {
    TN_ARRAY(TnBurst) bursts;
    TN_ARRAY(TnParticle) particles; // oldest first
    double clock;
    double rate, last_rate; // of the stream: now, and once the bursts are over
    double stream;          // how much of the next particle the stream has gathered
    uint32_t births;
    // Of the particles born since there were none.
    TnBox reach;
    float longest_life;
    bool spins;

    bool is_active, has_target;
    float target[2]; // in the node's space
} TnSwarm;

// The sine of so many turns, to a thousandth. It calls nothing, as the C library's would.
static TN_INLINE float tn_quick_sine(float turns) {
    float x = turns - rintf(turns), y = 8 * x - 16 * x * fabsf(x);
    return y + 0.225F * (y * fabsf(y) - y);
}
