#include "gl/glyph_upload.h"

#include "assets/glyph_image.h"
#include "gl/state.h"

static void send_texels(TnGl *gl, TnAtlasSpot spot, int width, int height) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, spot.x, spot.y, spot.page, width, height, 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, gl->scratch.items);
}

static bool upload_glyph(TnGl *gl, const TnAtlasGlyph *glyph) {
    uint32_t texels = (uint32_t)glyph->width * glyph->height;
    gl->work->upload_bytes += texels * 4;
    tn_gl_activate(gl, TN_UNIT_ATLAS);
    const TnTextHost *host = gl->assets->text_host;
    if (!glyph->key.face && !glyph->key.spread) {
        host->upload_cluster(glyph->key.glyph, tn_glyph_size(glyph->key), tn_glyph_pen(glyph),
                             -glyph->top, glyph->width, glyph->height, glyph->spot.x, glyph->spot.y,
                             glyph->spot.page);
        return true;
    }
    if (!TN_RESERVE(gl->scratch, texels) || !tn_glyph_draw(host, glyph, gl->scratch.items)) {
        return false;
    }
    send_texels(gl, glyph->spot, glyph->width, glyph->height);
    return true;
}

bool tn_gl_upload_glyphs(TnGl *gl) {
    TnGlyphCache *cache = &gl->assets->glyphs;
    // Its faces and clusters may be gone. The next frame empties it.
    if (gl->assets->has_stale_text) {
        return true;
    }
    for (; cache->uploaded_count < cache->glyphs.count; cache->uploaded_count++) {
        const TnAtlasGlyph *glyph = &cache->glyphs.items[cache->uploaded_count];
        if (glyph->width && !upload_glyph(gl, glyph)) {
            return false;
        }
    }
    return true;
}
