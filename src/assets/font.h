// A font is a chain of typefaces, each with up to four faces. A character comes from the first that
// has it, and failing that from the default face, then the browser.
#pragma once

#include "assets/face.h"

enum {
    TN_STYLE_COUNT = 4 // a TnFontStyle is TN_FONT_STYLE_BOLD and TN_FONT_STYLE_ITALIC as bits
};

struct TnFont {
    TnAsset asset;
    TnAssets *assets;
    TnFace *chain[TN_MAX_TYPEFACES][TN_STYLE_COUNT]; // each that is in use has a normal face
    uint32_t chain_length;
    uint32_t serial;   // tells it from an earlier font at its address
    bool prefers_host; // the chain goes on in the browser, ahead of the default face
    TnLineMetrics metrics;
    TnFace *hosted[TN_VARIANT_COUNT]; // made on demand
};

// A face, and the bits of a TnFontStyle that it lacks, which are then synthesized from its
// outlines.
typedef struct TnFaceChoice {
    TnFace *face;
    uint32_t synthesized;
} TnFaceChoice;

// Without `bytes` its chain is empty. Otherwise they are as for tn_face_open.
TnError tn_font_create(TnAssets *assets, const uint8_t *bytes, uint32_t size, void *owned_bytes,
                       TnFont **created);

// Puts a face into a typeface of the chain. A normal face may start a new one.
TnError tn_font_link(TnFont *font, uint32_t typeface, TnFontStyle style, TnFace *face);

// The metrics count only if the chain is empty.
void tn_font_prefer_host(TnFont *font, float above, float below);

// The face to try at a step down the chain, from 0. It is NULL past the end.
TnFaceChoice tn_font_face(TnFont *font, uint32_t variant, uint32_t step);
