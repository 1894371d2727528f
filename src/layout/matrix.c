#include "layout/matrix.h"

#include <string.h>

TN_NOINLINE TnMatrix tn_matrix_from_affine(const TnAffine *map) {
    double depth = sqrt(fabs(map->a * map->d - map->b * map->c));
    return (TnMatrix){
        {{map->a, map->b}, {map->c, map->d}, {0, 0, depth}, {map->tx, map->ty, 0, 1}}};
}

TnAffine tn_matrix_flatten(const TnMatrix *matrix) {
    const double *x = matrix->columns[TN_X], *y = matrix->columns[TN_Y],
                 *origin = matrix->columns[TN_W];
    return (TnAffine){x[TN_X], x[TN_Y], y[TN_X], y[TN_Y], origin[TN_X], origin[TN_Y]};
}

TN_NOINLINE void tn_matrix_apply(const TnMatrix *matrix, const double point[4], double mapped[4]) {
    typedef double Column __attribute__((vector_size(32), aligned(8)));
    Column columns[4];
    memcpy(columns, matrix, sizeof columns);
    Column sum = columns[TN_X] * point[TN_X] + columns[TN_Y] * point[TN_Y] +
                 columns[TN_Z] * point[TN_Z] + columns[TN_W] * point[TN_W];
    memcpy(mapped, &sum, sizeof sum);
}

TN_NOINLINE TnMatrix tn_matrix_multiply(const TnMatrix *outer, const TnMatrix *inner) {
    TnMatrix product;
    for (int column = 0; column < 4; column++) {
        tn_matrix_apply(outer, inner->columns[column], product.columns[column]);
    }
    return product;
}

static double cofactor(const TnMatrix *matrix, int column, int row) {
    const double *next = matrix->columns[(column + 1) % 3],
                 *last = matrix->columns[(column + 2) % 3];
    return next[(row + 1) % 3] * last[(row + 2) % 3] - next[(row + 2) % 3] * last[(row + 1) % 3];
}

bool tn_matrix_invert(const TnMatrix *matrix, TnMatrix *inverse) {
    double determinant = 0;
    for (int row = 0; row < 3; row++) {
        determinant += matrix->columns[TN_X][row] * cofactor(matrix, TN_X, row);
    }
    *inverse = (TnMatrix){.columns[TN_W][TN_W] = 1};
    for (int index = 0; index < 9; index++) {
        int column = index / 3, row = index % 3;
        // NOLINTNEXTLINE(readability-suspicious-call-argument): the inverse takes the transpose
        double term = inverse->columns[column][row] = cofactor(matrix, row, column) / determinant;
        inverse->columns[TN_W][row] -= term * matrix->columns[TN_W][column];
    }
    return tn_matrix_is_finite(inverse);
}

TN_NOINLINE bool tn_matrix_is_finite(const TnMatrix *matrix) {
    bool is_finite = true;
    for (int index = 0; index < 16; index++) {
        is_finite &= fabs(matrix->columns[index / 4][index % 4]) < 1e30; // as a float, too
    }
    return is_finite;
}

double tn_length(const double vector[3]) {
    return sqrt(vector[TN_X] * vector[TN_X] + vector[TN_Y] * vector[TN_Y] +
                vector[TN_Z] * vector[TN_Z]);
}
