#include "base/geometry.h"

TnAffine tn_affine_multiply(const TnAffine *outer, const TnAffine *inner) {
    return (TnAffine){
        .a = outer->a * inner->a + outer->c * inner->b,
        .b = outer->b * inner->a + outer->d * inner->b,
        .c = outer->a * inner->c + outer->c * inner->d,
        .d = outer->b * inner->c + outer->d * inner->d,
        .tx = outer->a * inner->tx + outer->c * inner->ty + outer->tx,
        .ty = outer->b * inner->tx + outer->d * inner->ty + outer->ty,
    };
}

bool tn_affine_invert(const TnAffine *map, TnAffine *inverse) {
    double scale = 1 / (map->a * map->d - map->b * map->c);
    *inverse = (TnAffine){map->d * scale, -map->b * scale, -map->c * scale, map->a * scale, 0, 0};
    inverse->tx = -(inverse->a * map->tx + inverse->c * map->ty);
    inverse->ty = -(inverse->b * map->tx + inverse->d * map->ty);
    return isfinite(scale);
}

TnBox tn_affine_box(const TnAffine *map, TnBox box) {
    if (tn_box_is_empty(box)) {
        return TN_EMPTY_BOX;
    }
    double x = ((double)box[TN_LEFT] + box[TN_RIGHT]) / 2,
           half_width = ((double)box[TN_RIGHT] - box[TN_LEFT]) / 2;
    double y = ((double)box[TN_BOTTOM] + box[TN_TOP]) / 2,
           half_height = ((double)box[TN_TOP] - box[TN_BOTTOM]) / 2;
    double center_x = map->a * x + map->c * y + map->tx;
    double center_y = map->b * x + map->d * y + map->ty;
    double reach_x = fabs(map->a) * half_width + fabs(map->c) * half_height;
    double reach_y = fabs(map->b) * half_width + fabs(map->d) * half_height;
    return (TnBox){(float)(center_x - reach_x), (float)(center_y - reach_y),
                   (float)(center_x + reach_x), (float)(center_y + reach_y)};
}

void tn_direction(double degrees, double direction[2]) {
    double quarters = floor(degrees / 90 + 0.5);
    double rest = (degrees - quarters * 90) * TN_RADIANS_PER_DEGREE;
    double x = cos(rest), y = sin(rest);
    const double turned[4] = {x, -y, -x, y};
    int quarter = (int)tn_clamp(quarters - floor(quarters / 4) * 4, 0, 3);
    direction[TN_X] = turned[quarter];
    direction[TN_Y] = turned[(quarter + 3) % 4];
}

void tn_fit_radii(const double radii[4], double width, double height, float fitted[4]) {
    // The shader picks a radius by quadrant, so none may reach past the middle.
    for (int corner = 0; corner < 4; corner++) {
        fitted[corner] = (float)tn_min(radii[corner], tn_min(width, height) / 2);
    }
}

double tn_power_of_two_above(double value) {
    int exponent;
    frexp(tn_clamp(value, 1e-9, 1e9) * 0.999, &exponent);
    return ldexp(1, exponent);
}
