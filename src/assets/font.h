// A TTF or OTF file. Metrics are in ems and unhinted, so layout is the same at every resolution.
#pragma once

#include "assets/assets.h"
#include "assets/stb.h"
#include "base/asset.h"

enum {
    TN_CHARACTER_SLOTS = 512,
    TN_KERNING_SLOTS = 1024
};

typedef struct TnCharacter {
    uint32_t code_point;
    uint32_t glyph; // 0 if the font lacks it
    float advance;
} TnCharacter;

typedef struct TnKerning {
    uint32_t pair;
    float advance;
} TnKerning;

struct TnFont {
    TnAsset asset;
    TnAssets *assets;
    void *owned_bytes;
    stbtt_fontinfo info;
    float ems_per_unit;
    float ascent, descent, line_gap; // all positive
    float overhang;                  // the furthest that ink reaches outside a line's box
    // stb_truetype searches its tables on every call. These remember the latest answers.
    TnCharacter characters[TN_CHARACTER_SLOTS];
    TnKerning kernings[TN_KERNING_SLOTS];
};

// `bytes` must outlive the font. `owned_bytes`, which may be NULL, is freed with it or on failure.
TnError tn_font_create(TnAssets *assets, const uint8_t *bytes, uint32_t size, void *owned_bytes,
                       TnFont **created);

void tn_font_look_up(const TnFont *font, uint32_t code_point, TnCharacter *character);

static inline const TnCharacter *tn_font_character(TnFont *font, uint32_t code_point) {
    TnCharacter *character = &font->characters[code_point % TN_CHARACTER_SLOTS];
    if (character->code_point != code_point) {
        tn_font_look_up(font, code_point, character);
    }
    return character;
}

static inline float tn_font_kerning(TnFont *font, uint32_t left, uint32_t right) {
    TnKerning *kerning = &font->kernings[(left * 97 + right) % TN_KERNING_SLOTS];
    uint32_t pair = left << 16 | right;
    if (kerning->pair != pair) {
        int units = stbtt_GetGlyphKernAdvance(&font->info, (int)left, (int)right);
        *kerning = (TnKerning){pair, (float)units * font->ems_per_unit};
    }
    return kerning->advance;
}

static inline float tn_font_line_height(const TnFont *font) {
    return font->ascent + font->descent + font->line_gap;
}
