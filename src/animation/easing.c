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
        return powf(1024, (float)t - 1) * cosine(1170 * (1 - t));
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
