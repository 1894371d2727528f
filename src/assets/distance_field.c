// Each pixel beside the edge works out from its coverage where the edge passes. Two sweeps then
// hand every other pixel the nearest of those places. Only pixels on either side of half coverage
// count as beside the edge, so noise in a browser's pixels leaves no mark.
#include "assets/distance_field.h"

#include "base/geometry.h"

#include <stdlib.h>

#define FAR 1e4F

// From a pixel's centre to the edge.
typedef struct Reach {
    float x, y;
} Reach;

static bool is_inside(const uint8_t *pixel) {
    return *pixel >= 128;
}

// How far a straight edge with that normal is from the centre of a pixel that it cuts `share` off.
static float depth_of_cut(float share, float major, float minor) {
    return share * 2 * major < minor ? (major + minor) / 2 - sqrtf(2 * major * minor * share)
                                     : (0.5F - share) * major;
}

static Reach seed(const uint8_t *at, int row) {
    bool inside = is_inside(at);
    if (is_inside(at - 1) == inside && is_inside(at + 1) == inside &&
        is_inside(at - row) == inside && is_inside(at + row) == inside) {
        return (Reach){FAR, FAR};
    }
    int falling = at[row + 1] - at[-row - 1], rising = at[-row + 1] - at[row - 1];
    float x = (float)(2 * (at[1] - at[-1]) + falling + rising) + 1e-3F;
    float y = (float)(2 * (at[row] - at[-row]) + falling - rising);
    float length = sqrtf(x * x + y * y);
    x /= length;
    y /= length;
    float depth = depth_of_cut((float)(inside ? 255 - *at : *at) / 255, tn_maxf(fabsf(x), fabsf(y)),
                               tn_minf(fabsf(x), fabsf(y)));
    depth = inside ? -depth : depth;
    return (Reach){x * depth, y * depth};
}

static TN_HOT void learn(Reach *reach, int row, int x, int y) {
    Reach other = {reach[y * row + x].x + (float)x, reach[y * row + x].y + (float)y};
    if (other.x * other.x + other.y * other.y < reach->x * reach->x + reach->y * reach->y) {
        *reach = other;
    }
}

// Downwards for a step of 1, and upwards for -1.
static void sweep(Reach *reaches, int width, int height, int step) {
    for (int y = step > 0 ? 1 : height - 2; y > 0 && y < height - 1; y += step) {
        Reach *line = reaches + (size_t)y * width;
        for (int x = 1; x < width - 1; x++) {
            learn(line + x, width, -1, 0);
            learn(line + x, width, -1, -step);
            learn(line + x, width, 0, -step);
            learn(line + x, width, 1, -step);
        }
        for (int x = width - 2; x > 0; x--) {
            learn(line + x, width, 1, 0);
        }
    }
}

static uint32_t encode(float texels_inside, int spread) {
    uint32_t level = (uint32_t)(tn_clamp(0.5 + texels_inside / (2.0 * spread), 0, 1) * 1020 + 0.5);
    uint32_t texel = 0;
    for (uint32_t channel = 0; channel < 4; channel++) {
        texel |= (level + channel) / 4 << channel * 8;
    }
    return texel;
}

bool tn_distance_field(const TnCoverage *coverage, int oversampling, int spread, uint32_t *texels) {
    const int width = coverage->width, height = coverage->height;
    Reach *reaches = calloc((size_t)width * height, sizeof(Reach));
    if (!reaches) {
        return false;
    }
    for (int y = 0, at = 0; y < height; y++) {
        for (int x = 0; x < width; x++, at++) {
            bool is_side = !x || !y || x == width - 1 || y == height - 1;
            reaches[at] = is_side ? (Reach){FAR, FAR} : seed(coverage->pixels + at, width);
        }
    }
    sweep(reaches, width, height, 1);
    sweep(reaches, width, height, -1);
    const int samples = oversampling * oversampling;
    for (int y = 0; y < height; y += oversampling) {
        for (int x = 0; x < width; x += oversampling) {
            float sum = 0;
            for (int sample = 0; sample < samples; sample++) {
                int at = (y + sample / oversampling) * width + x + sample % oversampling;
                float distance =
                    sqrtf(reaches[at].x * reaches[at].x + reaches[at].y * reaches[at].y);
                sum += is_inside(coverage->pixels + at) ? distance : -distance;
            }
            *texels++ = encode(sum / (float)(samples * oversampling), spread);
        }
    }
    free(reaches);
    return true;
}
