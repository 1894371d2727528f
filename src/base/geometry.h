// Boxes and affine maps. y points up.
#pragma once

#include "base/simd.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    TN_X,
    TN_Y
};

// The order of every four-sided inset, as in uGUI's Vector4 paddings.
enum {
    TN_LEFT,
    TN_BOTTOM,
    TN_RIGHT,
    TN_TOP
};

// Its four sides, in that order. A vector travels in a register, where a struct would be copied
// through the stack.
typedef float TnBox __attribute__((vector_size(16), aligned(4)));

// x' = a x + c y + tx, y' = b x + d y + ty. Doubles, so that the offset of a long list cancels
// against the position of its row exactly, before anything is rounded to a float.
typedef struct TnAffine {
    double a, b, c, d, tx, ty;
} TnAffine;

#define TN_EMPTY_BOX ((TnBox){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define TN_IDENTITY ((TnAffine){1, 0, 0, 1, 0, 0})
#define TN_RADIANS_PER_DEGREE 0.017453292519943295

// Comparisons rather than fmin and fmax, which are calls in WebAssembly.
static inline double tn_min(double a, double b) {
    return b < a ? b : a;
}

static inline double tn_max(double a, double b) {
    return b > a ? b : a;
}

static inline float tn_minf(float a, float b) {
    return b < a ? b : a;
}

static inline float tn_maxf(float a, float b) {
    return b > a ? b : a;
}

// NaN gives `low`, so the result is always safe to convert to an integer.
static inline double tn_clamp(double value, double low, double high) {
    return tn_min(high, tn_max(low, value));
}

static inline double tn_lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

// The value must lie within ±2^31. In WebAssembly a cast tests for that, at thrice the cost.
static TN_INLINE int32_t tn_floor_to_int(double value) {
    double shifted = floor(value) + 0x1.8p52;
    int64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    return (int32_t)bits;
}

static TN_HOT TnBox tn_box_between(TnPair low, TnPair high) {
    return tn_join(tn_narrow(low), tn_narrow(high));
}

static TN_HOT bool tn_box_is_empty(TnBox box) {
    return !(box[TN_LEFT] <= box[TN_RIGHT] && box[TN_BOTTOM] <= box[TN_TOP]);
}

static TN_HOT TnBox tn_box_union(TnBox a, TnBox b) {
    return __builtin_shufflevector(tn_least(a, b), tn_greatest(a, b), 0, 1, 6, 7);
}

static inline TnBox tn_box_intersection(TnBox a, TnBox b) {
    TnBox both = __builtin_shufflevector(tn_greatest(a, b), tn_least(a, b), 0, 1, 6, 7);
    return tn_box_is_empty(both) ? TN_EMPTY_BOX : both;
}

// Boxes that only touch do not overlap.
static TN_HOT bool tn_box_overlaps(TnBox a, TnBox b) {
    return tn_all(tn_join(a, b) < __builtin_shufflevector(a, b, 6, 7, 2, 3));
}

static TN_HOT bool tn_box_contains(TnBox outer, TnBox inner) {
    return tn_all(__builtin_shufflevector(outer, inner, 0, 1, 6, 7) <=
                  __builtin_shufflevector(outer, inner, 4, 5, 2, 3));
}

static inline bool tn_box_holds(TnBox box, const double point[2]) {
    return point[TN_X] >= box[TN_LEFT] && point[TN_X] <= box[TN_RIGHT] &&
           point[TN_Y] >= box[TN_BOTTOM] && point[TN_Y] <= box[TN_TOP];
}

static inline TnBox tn_box_grow(TnBox box, float x, float y) {
    return box + (TnBox){-x, -y, x, y};
}

// Millions of units down a list, floats are rounded by whole units.
static inline TnBox tn_box_allow_for_rounding(TnBox box) {
    const TnBox signs = {-1, -1, 1, 1}, reach = box * signs;
    const TnBox most = tn_greatest(reach, __builtin_shufflevector(reach, reach, 2, 3, 0, 1));
    return tn_box_is_empty(box) ? TN_EMPTY_BOX : box + most * 3e-7F * signs;
}

static TN_HOT TnBox tn_box_shift(TnBox box, float x, float y) {
    return box + (TnBox){x, y, x, y};
}

static TN_HOT TnBox tn_box_inset(TnBox box, const double insets[4]) {
    return box + tn_box_between(tn_pair(insets + TN_LEFT), -tn_pair(insets + TN_RIGHT));
}

static inline TnBox tn_box_round_out(TnBox box) {
    return (TnBox){floorf(box[TN_LEFT]), floorf(box[TN_BOTTOM]), ceilf(box[TN_RIGHT]),
                   ceilf(box[TN_TOP])};
}

static inline bool tn_affine_is_upright(const TnAffine *map) {
    return map->b == 0 && map->c == 0;
}

// How many times longer a step along the axis becomes.
static inline double tn_affine_stretch(const TnAffine *map, int axis) {
    return axis == TN_X ? sqrt(map->a * map->a + map->b * map->b)
                        : sqrt(map->c * map->c + map->d * map->d);
}

static inline double tn_affine_most_stretch(const TnAffine *map) {
    return tn_affine_is_upright(map)
               ? tn_max(fabs(map->a), fabs(map->d))
               : tn_max(tn_affine_stretch(map, TN_X), tn_affine_stretch(map, TN_Y));
}

// Whether it turns by other than a right angle.
static inline bool tn_affine_is_slanted(const TnAffine *map) {
    return !tn_affine_is_upright(map) && !(map->a == 0 && map->d == 0);
}

// Along both axes, for a map that is not slanted.
static inline bool tn_affine_has_scale(const TnAffine *map, double scale) {
    return fabs(fabs(map->a + map->b) - scale) + fabs(fabs(map->c + map->d) - scale) < scale * 1e-5;
}

// A value that is a hair above a power of two gives that power.
double tn_power_of_two_above(double value);

static inline void tn_affine_apply(const TnAffine *map, const double point[2], double mapped[2]) {
    double x = point[TN_X], y = point[TN_Y];
    mapped[TN_X] = map->a * x + map->c * y + map->tx;
    mapped[TN_Y] = map->b * x + map->d * y + map->ty;
}

// `inner` acts first.
TnAffine tn_affine_multiply(const TnAffine *outer, const TnAffine *inner);

// False for a map that flattens the plane.
bool tn_affine_invert(const TnAffine *map, TnAffine *inverse);

// The bounds of the mapped box.
TnBox tn_affine_box(const TnAffine *map, TnBox box);

// The unit vector at an angle. Exact at multiples of 90 degrees.
void tn_direction(double degrees, double direction[2]);

// Limits each corner radius to half of the shorter side.
void tn_fit_radii(const double radii[4], double width, double height, float fitted[4]);
