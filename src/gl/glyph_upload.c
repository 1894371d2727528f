#include "gl/glyph_upload.h"

#include "assets/glyph_image.h"
#include "gl/state.h"

#include <stdlib.h>
#include <string.h>

// The part of a shelf that holds its new glyphs.
typedef struct Strip {
    const TnGlyphCache *cache;
    const TnAtlasGlyph *last;
    int x, y, page, width, height;
    uint32_t count;
} Strip;

// `number` is one more than a glyph's index. NULL unless that glyph is still to be uploaded.
static const TnAtlasGlyph *new_glyph(const TnGlyphCache *cache, uint32_t number) {
    return number > cache->uploaded_count ? &cache->glyphs.items[number - 1] : NULL;
}

static Strip strip_of(const TnGlyphCache *cache, const TnShelf *shelf) {
    Strip strip = {cache, new_glyph(cache, shelf->last), .y = shelf->spot.y,
                   .page = shelf->spot.page};
    for (const TnAtlasGlyph *glyph = strip.last; glyph; glyph = new_glyph(cache, glyph->previous)) {
        strip.x = glyph->spot.x;
        strip.width += glyph->width;
        strip.height = glyph->height > strip.height ? glyph->height : strip.height;
        strip.count++;
    }
    return strip;
}

static bool upload_from_host(const TnTextHost *host, const Strip *strip) {
    TnClusterImage *images = malloc(strip->count * sizeof(TnClusterImage));
    if (!images) {
        return false;
    }
    TnClusterImage *image = images;
    for (const TnAtlasGlyph *glyph = strip->last; glyph;
         glyph = new_glyph(strip->cache, glyph->previous)) {
        *image++ =
            (TnClusterImage){glyph->key.glyph, tn_glyph_size(glyph->key), tn_glyph_pen(glyph),
                             -glyph->top,      glyph->spot.x - strip->x,  glyph->width,
                             glyph->height};
    }
    host->upload_clusters(images, strip->count, strip->x, strip->y, strip->page, strip->width,
                          strip->height);
    free(images);
    return true;
}

static bool upload_from_memory(const TnTextHost *host, const Strip *strip) {
    // A glyph that is alone is drawn in place. Others are drawn after the strip, and copied into
    // it.
    const size_t area = (size_t)strip->width * strip->height, apart = strip->count > 1 ? area : 0;
    // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): no strip is empty
    uint32_t *texels = calloc(apart + area, sizeof(uint32_t));
    bool is_drawn = texels;
    for (const TnAtlasGlyph *glyph = strip->last; glyph && is_drawn;
         glyph = new_glyph(strip->cache, glyph->previous)) {
        is_drawn = tn_glyph_draw(host, glyph, texels + apart);
        for (size_t row = 0; apart && row < glyph->height; row++) {
            memcpy(texels + row * strip->width + (glyph->spot.x - strip->x),
                   texels + apart + row * glyph->width, glyph->width * sizeof(uint32_t));
        }
    }
    if (is_drawn) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, strip->x, strip->y, strip->page, strip->width,
                        strip->height, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
    free(texels);
    return is_drawn;
}

bool tn_gl_upload_glyphs(TnGl *gl) {
    TnGlyphCache *cache = &gl->assets->glyphs;
    // The faces and clusters of stale text may be gone. The next frame empties the cache.
    if (cache->uploaded_count == cache->glyphs.count || gl->assets->has_stale_text) {
        return true;
    }
    const TnTextHost *host = gl->assets->text_host;
    for (uint32_t index = 0; index < cache->shelves.count; index++) {
        const TnShelf *shelf = &cache->shelves.items[index];
        const Strip strip = strip_of(cache, shelf);
        if (!strip.count) {
            continue;
        }
        tn_gl_activate(gl, TN_UNIT_ATLAS);
        gl->work->upload_bytes += (uint32_t)(strip.width * strip.height) * 4;
        if (!(shelf->is_from_host ? upload_from_host : upload_from_memory)(host, &strip)) {
            return false;
        }
    }
    cache->uploaded_count = cache->glyphs.count;
    return true;
}
