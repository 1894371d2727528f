// JavaScript's Math stands in for the C library's, whose tables would add 5 kB to the download.
#include "bridge/bridge.h"

TN_IMPORT(sin) double host_sin(double radians);
TN_IMPORT(cos) double host_cos(double radians);
TN_IMPORT(pow) double host_pow(double base, double exponent);
TN_IMPORT(atan2) double host_atan2(double y, double x);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
double sin(double radians) {
    return host_sin(radians);
}

double cos(double radians) {
    return host_cos(radians);
}

double atan2(double y, double x) {
    return host_atan2(y, x);
}

double exp(double exponent) {
    return host_pow(2.718281828459045, exponent);
}

// Sizes and scales are far too small for their squares to overflow.
double hypot(double x, double y) {
    return sqrt(x * x + y * y);
}

float powf(float base, float exponent) {
    return (float)host_pow(base, exponent);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
