// A source of glyphs: one TTF or OTF file, or the browser standing in for a font. Metrics are in
// ems and unhinted, so layout is the same at every resolution.
#pragma once

#include "assets/assets.h"
#include "assets/glyph_check.h"
#include "assets/kerning.h"
#include "assets/stb.h"
#include "base/asset.h"

enum {
    TN_CHARACTER_SLOTS = 512,
    TN_KERNING_SLOTS = 1024
};

typedef struct TnCharacter {
    uint32_t code;
    uint32_t glyph; // 0 if the face lacks it
    float advance;
} TnCharacter;

typedef struct TnKerning {
    uint32_t left, right;
    float advance;
} TnKerning;

typedef struct TnLineMetrics {
    float above, below; // the baseline; each has half of the gap between lines
    float overhang;     // the furthest that ink reaches outside a line's box
} TnLineMetrics;

struct TnFace {
    TnAsset asset;
    TnAssets *assets;

    // The browser's: its glyphs are clusters.
    const TnFont *hosted_for;
    uint32_t variant, epoch;

    // A file's.
    void *owned_bytes;
    stbtt_fontinfo info;
    TnBytes character_map, advances;
    TnGlyphTables glyphs;
    TnKerningTables kerning;
    float ems_per_unit;
    TnLineMetrics metrics;
    int16_t fitted_heights[2]; // of x and H, in font units; zeros if it lacks them
    bool needs_browser;        // to show its colours, its variations or some rare composite glyphs

    // Tables are searched, and the browser is called. These remember the latest answers.
    struct {
        TnCharacter characters[TN_CHARACTER_SLOTS];
        TnKerning kernings[TN_KERNING_SLOTS];
    } recent;
};

// `bytes` must outlive the face. `owned_bytes`, which may be NULL, is freed with it or on failure.
TnError tn_face_open(TnAssets *assets, TnBytes bytes, void *owned_bytes, TnFace **opened);

// NULL when memory runs out.
TnFace *tn_face_create_hosted(TnAssets *assets, const TnFont *font, uint32_t variant);

// Whether stb_truetype may be given this glyph of a file. Any other is left blank.
bool tn_face_can_read(const TnFace *face, uint32_t glyph);

TnCharacter tn_face_look_up(const TnFace *face, uint32_t code);
TnKerning tn_face_look_up_pair(const TnFace *face, uint32_t left, uint32_t right);

// Where the answer would be cached. The slot may hold another.
static TN_INLINE TnCharacter *tn_character_slot(TnFace *face, uint32_t code) {
    return &face->recent.characters[code % TN_CHARACTER_SLOTS];
}

static TN_INLINE TnKerning *tn_kerning_slot(TnFace *face, uint32_t left, uint32_t right) {
    return &face->recent.kernings[(left * 97 + right) % TN_KERNING_SLOTS];
}

static TN_INLINE const TnCharacter *tn_face_character(TnFace *face, uint32_t code) {
    TnCharacter *character = tn_character_slot(face, code);
    if (character->code != code) {
        *character = tn_face_look_up(face, code);
    }
    return character;
}

static TN_INLINE float tn_face_kerning(TnFace *face, uint32_t left, uint32_t right) {
    TnKerning *kerning = tn_kerning_slot(face, left, right);
    if (kerning->left != left || kerning->right != right) {
        *kerning = tn_face_look_up_pair(face, left, right);
    }
    return kerning->advance;
}
