#include "assets/font.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

// Those of the default font's file, so that a build without it makes lines as tall.
static const TnLineMetrics default_metrics = {1887.5F / 2048, 467.5F / 2048, 2};

static void destroy_font(TnAsset *asset) {
    TnFont *font = (TnFont *)asset;
    tn_assets_forget(font->assets, font);
    for (uint32_t index = 0; index < font->chain_length * TN_STYLE_COUNT; index++) {
        tn_asset_release(font->chain[index / TN_STYLE_COUNT][index % TN_STYLE_COUNT]);
    }
    for (int variant = 0; variant < TN_VARIANT_COUNT; variant++) {
        tn_asset_release(font->hosted[variant]);
    }
    free(font);
}

TnError tn_font_create(TnAssets *assets, const uint8_t *bytes, uint32_t size, void *owned_bytes,
                       TnFont **created) {
    TnFace *face = NULL;
    TnError error =
        bytes ? tn_face_open(assets, (TnBytes){bytes, size}, owned_bytes, &face) : TN_OK;
    TnFont *font = error ? NULL : calloc(1, sizeof(TnFont));
    if (!font) {
        tn_asset_release(face);
        return error ? error : TN_ERROR_OUT_OF_MEMORY;
    }
    font->asset = (TnAsset){1, destroy_font};
    font->assets = assets;
    font->serial = ++assets->fonts_made;
    font->chain[0][TN_FONT_STYLE_NORMAL] = face;
    font->chain_length = face != NULL;
    font->metrics = face                ? face->metrics
                    : TN_HAS_FONT_FILES ? assets->default_font->metrics
                                        : default_metrics;
    *created = font;
    return TN_OK;
}

TnError tn_font_link(TnFont *font, uint32_t typeface, TnFontStyle style, TnFace *face) {
    bool extends = typeface == font->chain_length && style == TN_FONT_STYLE_NORMAL;
    if (!face || (uint32_t)style >= TN_STYLE_COUNT || typeface >= TN_MAX_TYPEFACES ||
        (typeface >= font->chain_length && !extends)) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    tn_asset_retain(face);
    tn_asset_release(font->chain[typeface][style]);
    font->chain[typeface][style] = face;
    font->chain_length += extends;
    float overhang = tn_maxf(font->metrics.overhang, face->metrics.overhang);
    font->metrics = font->chain[0][TN_FONT_STYLE_NORMAL]->metrics;
    font->metrics.overhang = overhang;
    return TN_OK;
}

void tn_font_prefer_host(TnFont *font, float above, float below) {
    font->prefers_host = true;
    if (!font->chain_length) {
        font->metrics.above = above;
        font->metrics.below = below;
    }
}

static TnFaceChoice nearest_face(TnFace *const faces[TN_STYLE_COUNT], uint32_t variant) {
    const uint32_t style = variant % TN_STYLE_COUNT;
    // A true italic differs more from a synthesized one than a true bold does, so it is dropped
    // last.
    uint32_t has = style;
    while (!faces[has] || (has & ~style)) {
        has--;
    }
    return (TnFaceChoice){faces[has], style & ~has};
}

static TnFace *hosted_face(TnFont *font, uint32_t variant) {
    TnFace **face = &font->hosted[variant];
    if (!*face && font->assets->text_host) {
        *face = tn_face_create_hosted(font->assets, font, variant);
    }
    if (*face && (*face)->epoch != font->assets->text_epoch) {
        (*face)->epoch = font->assets->text_epoch;
        memset(&(*face)->recent, 0, sizeof((*face)->recent));
    }
    return *face;
}

TnFaceChoice tn_font_face(TnFont *font, uint32_t variant, uint32_t step) {
    if (TN_HAS_FONT_FILES && step < font->chain_length) {
        return nearest_face(font->chain[step], variant);
    }
    step -= font->chain_length;
    if (!TN_HAS_FONT_FILES) {
        return (TnFaceChoice){step == 0 ? hosted_face(font, variant) : NULL, 0};
    }
    if (step == font->prefers_host) {
        return nearest_face(font->assets->default_font->chain[0], variant);
    }
    return (TnFaceChoice){step <= 1 ? hosted_face(font, variant) : NULL, 0};
}
