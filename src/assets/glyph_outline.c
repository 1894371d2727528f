#include "assets/glyph_outline.h"

#include "base/geometry.h"

#include <stdlib.h>

#define SLANT 0.21

enum {
    // Above this many pixels, an edge that falls between two of them is no longer noticed.
    LARGEST_FITTED = 32
};

static stbtt_vertex_type to_units(double value) {
    return (stbtt_vertex_type)tn_clamp(floor(value + 0.5), INT16_MIN, INT16_MAX);
}

int tn_list_points(stbtt_vertex *vertex, TnOutlinePoint *points) {
    int count = 0;
    if (vertex->type == STBTT_vcurve || vertex->type == STBTT_vcubic) {
        points[count++] = &vertex->cx;
    }
    if (vertex->type == STBTT_vcubic) {
        points[count++] = &vertex->cx1;
    }
    points[count++] = &vertex->x;
    return count;
}

// Lists a contour's points, and moves `next` past it.
static int list_contour(const TnOutline *outline, int *next, TnOutlinePoint *points) {
    int count = 0;
    do {
        count += tn_list_points(&outline->vertices[(*next)++], points + count);
    } while (*next < outline->count && outline->vertices[*next].type != STBTT_vmove);
    return count;
}

// 1 if it goes anticlockwise round its ink, as CFF does, and a mirrored TrueType glyph.
static double turn_of(const TnOutline *outline) {
    double area = 0;
    for (int index = 1; index < outline->count; index++) {
        const stbtt_vertex *to = &outline->vertices[index], *from = to - 1;
        area += to->type == STBTT_vmove ? 0 : (double)(from->x + to->x) * (to->y - from->y);
    }
    return area < 0 ? -1 : 1;
}

// Moves the edges that face right, which widens every stem. A contour ends where it began.
static void embolden(const TnFace *face, double turn, TnOutlinePoint *points, int count) {
    double widening = TN_BOLD_WIDENING / face->ems_per_unit;
    for (int index = 0; index < count && count > 2; index++) {
        TnOutlinePoint before = points[index ? index - 1 : count - 2];
        TnOutlinePoint after = points[index + 1 < count ? index + 1 : 1];
        double facing = tn_clamp((after[TN_Y] - before[TN_Y]) * turn * 4 / widening, -1, 1);
        points[index][TN_X] = to_units(points[index][TN_X] + widening * (facing + 1) / 2);
    }
}

// Stretches the glyph upwards so that the tops of x and H lie between pixels, as hinting would.
static double fitted(const TnFace *face, double pixel, double y) {
    double low = 0, fitted_low = 0;
    for (int index = 0; index < 2 && y > 0 && face->fitted_heights[index] > low; index++) {
        double high = face->fitted_heights[index], fitted_high = floor(high / pixel + 0.75) * pixel;
        if (y <= high) {
            return tn_lerp(fitted_low, fitted_high, (y - low) / (high - low));
        }
        low = high;
        fitted_low = fitted_high;
    }
    return y - low + fitted_low;
}

static void bend(TnGlyphKey key, const TnOutline *outline, TnOutlinePoint *points) {
    double size = (double)key.size / TN_SIZE_STEPS, turn = turn_of(outline);
    for (int next = 0; next < outline->count;) {
        int count = list_contour(outline, &next, points);
        if (key.synthesized & TN_FONT_STYLE_BOLD) {
            embolden(key.face, turn, points, count);
        }
        for (int index = 0; index < count; index++) {
            TnOutlinePoint point = points[index];
            if (!key.spread && size <= LARGEST_FITTED) {
                double pixel = 1 / (size * key.face->ems_per_unit);
                point[TN_Y] = to_units(fitted(key.face, pixel, point[TN_Y]));
            }
            if (key.synthesized & TN_FONT_STYLE_ITALIC) {
                point[TN_X] = to_units(point[TN_X] + point[TN_Y] * SLANT);
            }
        }
    }
}

TnOutline tn_outline_of(TnGlyphKey key) {
    TnOutline outline = {0};
    if (tn_face_can_read(key.face, key.glyph)) {
        outline.count = tn_stb_glyph_shape(&key.face->info, (int)key.glyph, &outline.vertices);
    }
    size_t size = sizeof(TnOutlinePoint) * 3 * (size_t)outline.count;
    TnOutlinePoint *points = size ? tn_stb_allocate(size) : NULL;
    if (points) {
        bend(key, &outline, points);
    }
    free(points);
    return outline;
}
