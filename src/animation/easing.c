#include "animation/easing.h"

#include "base/geometry.h"

static double cosine(double degrees) {
    double direction[2];
    tn_direction(degrees, direction);
    return direction[TN_X];
}

// A ball, played backwards: parabolas of one gravity, each twice as wide as the one before.
static double bounce_in(double t) {
    double left = 11 * t, width = 1;
    while (width < 8 && left > width) {
        left -= width;
        width *= 2;
    }
    return left * (width - left) / 16;
}

// The other two forms of a curve are made from this one.
static double ease_in(TnEase ease, double t) {
    switch (ease) {
    case TN_EASE_IN_QUAD:
        return t * t;
    case TN_EASE_IN_CUBIC:
        return t * t * t;
    case TN_EASE_IN_SINE:
        return 1 - cosine(90 * t);
    case TN_EASE_IN_BACK:
        return t * t * (t + 1.70158 * (t - 1)); // undershoots by a tenth
    case TN_EASE_IN_ELASTIC:
        return exp(log(1024) * (t - 1)) * cosine(1170 * (1 - t));
    default:
        return bounce_in(t);
    }
}

double tn_ease(TnEase ease, double t) {
    if (ease == TN_EASE_LINEAR || t <= 0 || t >= 1) {
        return t;
    }
    int form = (int)(ease - TN_EASE_IN_QUAD) % 3;
    TnEase curve = (TnEase)((int)ease - form);
    if (form == 2) {
        return t < 0.5 ? ease_in(curve, 2 * t) / 2 : 1 - ease_in(curve, 2 - 2 * t) / 2;
    }
    return form == 0 ? ease_in(curve, t) : 1 - ease_in(curve, 1 - t);
}

static double cubic(double first, double second, double end, double t) {
    return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t * end;
}

double tn_bezier(const double handles[4], double end, double x) {
    double t = 0.5, step = 0.25;
    for (int halving = 0; halving < 32; halving++) {
        t += cubic(handles[0], handles[2], 1, t) < x ? step : -step;
        step /= 2;
    }
    return cubic(handles[1], handles[3], end, x <= 0 || x >= 1 ? x : t);
}

typedef struct Damping {
    double decay;
    double excess; // positive if it creeps to its goal, and negative if it swings
    double ratio;  // squared; 1 between the two
} Damping;

static Damping damping_of(const TnSpring *spring) {
    double mass = spring->mass > 0 ? spring->mass : 1;
    double decay = spring->damping / (2 * mass), pull = spring->stiffness / mass;
    return (Damping){decay, decay * decay - pull, decay * decay / pull};
}

double tn_spring_duration(const TnSpring *spring) {
    Damping it = damping_of(spring);
    return (7.6 + 2.4 * tn_min(it.ratio, 1)) / (it.decay - sqrt(tn_max(it.excess, 0)));
}

void tn_spring_at(const TnSpring *spring, double time, double *left, double *drift) {
    Damping it = damping_of(spring);
    double rate = tn_max(sqrt(fabs(it.excess)), it.decay * 1e-4), even;
    if (it.excess > 0) {
        double slow = exp((rate - it.decay) * time), fast = exp((-rate - it.decay) * time);
        even = (slow + fast) / 2;
        *drift = (slow - fast) / (2 * rate);
    } else {
        double envelope = exp(-it.decay * time);
        even = envelope * cos(rate * time);
        *drift = envelope * sin(rate * time) / rate;
    }
    *left = even + it.decay * *drift;
}
