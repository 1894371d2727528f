#include "assets/glyph_image.h"

#include "assets/distance_field.h"
#include "assets/glyph_outline.h"
#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

enum {
    // A distance field up to this size is worked out from a picture of twice the size.
    LARGEST_OVERSAMPLED = 64,
    // In pixels. Filling an outline takes time and memory in proportion to its length.
    LONGEST_OUTLINE = 1 << 18,
};

// In pixels from the pen, with y down.
typedef struct Trace {
    TnBox box;
    float scale, x, y, length;
} Trace;

static void trace_to(Trace *trace, TnOutlinePoint point, bool draws) {
    float x = (float)point[TN_X] * trace->scale, y = (float)-point[TN_Y] * trace->scale;
    trace->box = tn_box_union(trace->box, (TnBox){x, y, x, y});
    trace->length += draws ? fabsf(x - trace->x) + fabsf(y - trace->y) : 0;
    trace->x = x;
    trace->y = y;
}

static TnBox box_of_outline(TnGlyphKey key) {
    TnOutline outline = tn_outline_of(key);
    Trace trace = {TN_EMPTY_BOX, .scale = key.face->ems_per_unit * tn_glyph_size(key)};
    for (int index = 0; index < outline.count; index++) {
        TnOutlinePoint points[3];
        for (int at = 0, count = tn_list_points(&outline.vertices[index], points); at < count;
             at++) {
            trace_to(&trace, points[at], outline.vertices[index].type != STBTT_vmove);
        }
    }
    free(outline.vertices);
    return trace.length <= LONGEST_OUTLINE ? trace.box : TN_EMPTY_BOX;
}

static TnBox box_of_cluster(const TnTextHost *host, TnGlyphKey key) {
    int32_t box[4] = {0};
    host->measure_cluster(key.glyph, tn_glyph_size(key), box);
    return (TnBox){(float)box[0], (float)box[1], (float)box[2], (float)box[3]};
}

TnAtlasGlyph tn_glyph_measure(const TnTextHost *host, TnGlyphKey key) {
    TnBox box = TN_HAS_FONT_FILES && key.face ? box_of_outline(key) : box_of_cluster(host, key);
    bool is_in_range = tn_box_contains((TnBox){-30000, -30000, 30000, 30000}, box);
    if (!(box[TN_LEFT] < box[TN_RIGHT] && box[TN_BOTTOM] < box[TN_TOP] && is_in_range)) {
        return (TnAtlasGlyph){.key = key};
    }
    float frame = (float)key.spread + 1;
    box = tn_box_shift(box, (float)key.phase / TN_GLYPH_PHASES, 0);
    box = tn_box_grow(tn_box_round_out(box), frame, frame);
    // A freak glyph that is larger than a page is cropped to one.
    const float most = TN_PAGE_SIZE;
    return (TnAtlasGlyph){
        .key = key,
        .left = (int16_t)box[TN_LEFT],
        .top = (int16_t)box[TN_BOTTOM],
        .width = (uint16_t)tn_minf(box[TN_RIGHT] - box[TN_LEFT], most),
        .height = (uint16_t)tn_minf(box[TN_TOP] - box[TN_BOTTOM], most),
    };
}

// False when memory runs out.
static bool cover(const TnTextHost *host, const TnAtlasGlyph *glyph, int zoom,
                  TnCoverage *coverage) {
    float size = tn_glyph_size(glyph->key) * (float)zoom, pen = tn_glyph_pen(glyph) * (float)zoom;
    memset(coverage->pixels, 0, (size_t)coverage->width * coverage->height);
    if (!TN_HAS_FONT_FILES || !glyph->key.face) {
        host->read_cluster(glyph->key.glyph, size, pen, -glyph->top * zoom, coverage->width,
                           coverage->height, coverage->pixels);
        return true;
    }
    uint32_t failures = tn_stb_failures();
    TnOutline outline = tn_outline_of(glyph->key);
    float scale = glyph->key.face->ems_per_unit * size;
    stbtt__bitmap bitmap = {coverage->width, coverage->height, coverage->width, coverage->pixels};
    tn_stb_rasterize(&bitmap, outline.vertices, outline.count, scale, pen, glyph->top * zoom);
    free(outline.vertices);
    return tn_stb_failures() == failures;
}

static bool draw_field(const TnTextHost *host, const TnAtlasGlyph *glyph, uint32_t *texels) {
    int zoom = tn_glyph_size(glyph->key) <= LARGEST_OVERSAMPLED ? 2 : 1;
    TnCoverage coverage = {NULL, glyph->width * zoom, glyph->height * zoom};
    coverage.pixels = malloc((size_t)coverage.width * coverage.height);
    if (!coverage.pixels) {
        return false;
    }
    bool is_drawn = cover(host, glyph, zoom, &coverage) &&
                    tn_distance_field(&coverage, zoom, glyph->key.spread, texels);
    free(coverage.pixels);
    return is_drawn;
}

bool tn_glyph_draw(const TnTextHost *host, const TnAtlasGlyph *glyph, uint32_t *texels) {
    if (glyph->key.spread) {
        return draw_field(host, glyph, texels);
    }
    // Coverage is drawn into the front of the buffer, then widened in place from the back.
    TnCoverage coverage = {(uint8_t *)texels, glyph->width, glyph->height};
    bool is_drawn = cover(host, glyph, 1, &coverage);
    for (size_t count = (size_t)glyph->width * glyph->height; count-- > 0;) {
        texels[count] = coverage.pixels[count] * 0x01010101U;
    }
    return is_drawn;
}
