#include "assets/font.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

static uint64_t read_u32(const uint8_t *bytes) {
    return (uint64_t)bytes[0] << 24 | (uint64_t)bytes[1] << 16 | (uint64_t)bytes[2] << 8 | bytes[3];
}

// stb_truetype trusts the table directory, so a cut-off download must be caught before it.
static bool tables_lie_inside(const uint8_t *bytes, uint32_t size, uint64_t start) {
    if (start + 12 > size) {
        return false;
    }
    uint64_t end = start + 12 + 16 * (read_u32(bytes + start + 4) >> 16);
    if (end > size) {
        return false;
    }
    for (uint64_t record = start + 12; record < end; record += 16) {
        if (read_u32(bytes + record + 8) + read_u32(bytes + record + 12) > size) {
            return false;
        }
    }
    return true;
}

static TnError open_file(stbtt_fontinfo *info, const uint8_t *bytes, uint32_t size) {
    if (size > TN_MAX_FILE_BYTES) {
        return TN_ERROR_FILE_TOO_LARGE;
    }
    if (size < 16) {
        return TN_ERROR_BAD_FONT;
    }
    if (memcmp(bytes, "wOF", 3) == 0) {
        return TN_ERROR_WEB_FONT;
    }
    int start = stbtt_GetFontOffsetForIndex(bytes, 0);
    bool is_whole = start >= 0 && tables_lie_inside(bytes, size, (uint64_t)start) &&
                    stbtt_InitFont(info, bytes, start) &&
                    isfinite(stbtt_ScaleForMappingEmToPixels(info, 1));
    return is_whole ? TN_OK : TN_ERROR_BAD_FONT;
}

static void read_metrics(TnFont *font) {
    int ascent, descent, line_gap, x0, y0, x1, y1;
    stbtt_GetFontVMetrics(&font->info, &ascent, &descent, &line_gap);
    stbtt_GetFontBoundingBox(&font->info, &x0, &y0, &x1, &y1);
    float scale = font->ems_per_unit = stbtt_ScaleForMappingEmToPixels(&font->info, 1);
    font->ascent = (float)ascent * scale;
    font->descent = (float)abs(descent) * scale;
    font->line_gap = (float)line_gap * scale;
    double vertical = tn_max(y1 - ascent, -abs(descent) - y0) * scale;
    // A glyph may be wider than the whole rectangle, and the browser's glyphs are not in this box.
    font->overhang = (float)tn_max(tn_max(vertical, (double)(x1 - x0) * scale), 2);
}

static void destroy_font(TnAsset *asset) {
    TnFont *font = (TnFont *)asset;
    tn_assets_forget(font->assets, font);
    font->assets->glyphs.has_dead_font = true;
    free(font->owned_bytes);
    free(font);
}

TnError tn_font_create(TnAssets *assets, const uint8_t *bytes, uint32_t size, void *owned_bytes,
                       TnFont **created) {
    TnFont *font = calloc(1, sizeof(TnFont));
    TnError error = font ? open_file(&font->info, bytes, size) : TN_ERROR_OUT_OF_MEMORY;
    if (error) {
        free(font);
        free(owned_bytes);
        return error;
    }
    font->asset = (TnAsset){1, destroy_font};
    font->assets = assets;
    font->owned_bytes = owned_bytes;
    read_metrics(font);
    *created = font;
    return TN_OK;
}

void tn_font_look_up(const TnFont *font, uint32_t code_point, TnCharacter *character) {
    int glyph = stbtt_FindGlyphIndex(&font->info, (int)code_point), advance, bearing;
    glyph = glyph > 0 && glyph < font->info.numGlyphs ? glyph : 0;
    stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, &bearing);
    *character = (TnCharacter){code_point, (uint32_t)glyph, (float)advance * font->ems_per_unit};
}
