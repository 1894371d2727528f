#pragma once

#include "tenter.h"

// Maps 0 to 0 and 1 to 1. Back and elastic curves go outside that range on the way.
double tn_ease(TnEase ease, double t);

// The height at `x` of a cubic Bézier from (0, 0) to (1, `end`), with handles x1, y1, x2, y2.
double tn_bezier(const double handles[4], double end, double x);

// By then, it is within a two-thousandth of its journey from its goal.
double tn_spring_duration(const TnSpring *spring);

// After `time`, a spring is `*left` times its first distance from its goal, plus `*drift` times its
// first velocity.
void tn_spring_at(const TnSpring *spring, double time, double *left, double *drift);
