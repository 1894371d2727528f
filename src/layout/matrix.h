// 4×4 matrices, column by column as GL has them.
#pragma once

#include "base/geometry.h"

typedef struct TnMatrix {
    double columns[4][4];
} TnMatrix;

enum {
    TN_Z = 2,
    TN_W = 3
};

// Depth is scaled by the geometric mean of the two axes, so a uniform scale stays uniform.
TnMatrix tn_matrix_from_affine(const TnAffine *map);

// What the matrix does to its x-y plane, seen along z.
TnAffine tn_matrix_flatten(const TnMatrix *matrix);

// `inner` acts first.
TnMatrix tn_matrix_multiply(const TnMatrix *outer, const TnMatrix *inner);

// `mapped` may be `point`.
void tn_matrix_apply(const TnMatrix *matrix, const double point[4], double mapped[4]);

// For a matrix with no perspective. False if it flattens space.
bool tn_matrix_invert(const TnMatrix *matrix, TnMatrix *inverse);

bool tn_matrix_is_finite(const TnMatrix *matrix);

// Of a vector's first three terms.
double tn_length(const double vector[3]);
