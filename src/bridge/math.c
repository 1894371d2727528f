// The C library's transcendental functions are JavaScript's Math here.
#include "bridge/bridge.h"

TN_IMPORT(sin) double host_sin(double radians);
TN_IMPORT(cos) double host_cos(double radians);
TN_IMPORT(atan2) double host_atan2(double y, double x);
TN_IMPORT(exp) double host_exp(double exponent);
TN_IMPORT(pow) double host_pow(double base, double exponent);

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
    return host_exp(exponent);
}

double pow(double base, double exponent) {
    return host_pow(base, exponent);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
