// SIMD values. Operators work on them everywhere; these are the steps that C has no operator for.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// For the loops that run once for each node or glyph: the first goes on their steps, and the second
// on their rare branches, whose registers and stack they would otherwise pay for.
#define TN_INLINE inline __attribute__((always_inline))
#define TN_NOINLINE __attribute__((noinline))

// The same as TN_INLINE, but for a step that the lean build calls instead, to be smaller.
#ifdef TN_LEAN
#define TN_HOT inline
#else
#define TN_HOT TN_INLINE
#endif

// An x and a y.
typedef double TnPair __attribute__((vector_size(16)));
typedef float TnFloats __attribute__((vector_size(16)));
typedef int32_t TnTruths __attribute__((vector_size(16))); // what comparing them gives

static TN_INLINE TnPair tn_pair(const double values[2]) {
    TnPair pair;
    memcpy(&pair, values, sizeof pair);
    return pair;
}

// A pair that was written one half at a time is slow to read back whole.
static TN_INLINE void tn_store_pair(double values[2], TnPair pair) {
    memcpy(values, &pair, sizeof pair);
}

#ifdef __wasm_simd128__

static TN_INLINE bool tn_all(TnTruths truths) {
    return wasm_i32x4_all_true((v128_t)truths);
}

static TN_INLINE TnPair tn_pair_floor(TnPair pair) {
    return (TnPair)wasm_f64x2_floor((v128_t)pair);
}

static TN_INLINE TnFloats tn_narrow(TnPair pair) {
    return (TnFloats)wasm_f32x4_demote_f64x2_zero((v128_t)pair);
}

static TN_INLINE TnFloats tn_least(TnFloats a, TnFloats b) {
    return (TnFloats)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}

static TN_INLINE TnFloats tn_greatest(TnFloats a, TnFloats b) {
    return (TnFloats)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}

#else

static TN_INLINE bool tn_all(TnTruths truths) {
    return truths[0] && truths[1] && truths[2] && truths[3];
}

static TN_INLINE TnPair tn_pair_floor(TnPair pair) {
    return (TnPair){floor(pair[0]), floor(pair[1])};
}

static TN_INLINE TnFloats tn_narrow(TnPair pair) {
    return (TnFloats){(float)pair[0], (float)pair[1]};
}

static TN_INLINE TnFloats tn_least(TnFloats a, TnFloats b) {
    for (int lane = 0; lane < 4; lane++) {
        a[lane] = b[lane] < a[lane] ? b[lane] : a[lane];
    }
    return a;
}

static TN_INLINE TnFloats tn_greatest(TnFloats a, TnFloats b) {
    return -tn_least(-a, -b);
}

#endif

// Each must lie from 0 to 255. Adding 2^23 leaves it, rounded, in the lowest byte of its float.
static TN_INLINE uint32_t tn_round_to_bytes(TnFloats values) {
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    const Bytes bytes = (Bytes)(values + 0x1p23F);
    return (uint32_t)((TnTruths)__builtin_shufflevector(bytes, bytes, 0, 4, 8, 12, 0, 4, 8, 12, 0,
                                                        4, 8, 12, 0, 4, 8, 12))[0];
}

// The first two lanes of one, then the first two of the other.
static TN_INLINE TnFloats tn_join(TnFloats first, TnFloats second) {
    return __builtin_shufflevector(first, second, 0, 1, 4, 5);
}
