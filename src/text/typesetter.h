// A text becomes glyphs, and then lines. One typesetter serves every text, so a label keeps
// nothing but its string.
#pragma once

#include "scene/component.h"
#include "text/text_cache.h"

enum {
    TN_CACHED_TEXTS = 128
};

typedef struct TnTypesetter {
    TnGlyphs short_text;
    TnCachedText *cached; // TN_CACHED_TEXTS of them, made on demand
    uint32_t next_slot;
    TnCachedText *latest; // NULL if the latest text was short
    TnLines lines;
    TnString tagged; // scratch: a string with its opening and closing tags
} TnTypesetter;

// The node's textStyle, or its defaults.
static TN_INLINE const TnStyling *tn_styling_of(const TnNode *node) {
    const TnStyling *own = tn_enabled(node, TN_COMPONENT_TEXT_STYLE);
    return own ? own : tn_component_table[TN_COMPONENT_TEXT_STYLE].defaults;
}

// The glyphs of the node's text, valid until the next call. NULL when memory runs out.
TnGlyphs *tn_glyphs_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                       TnText *text);

// Puts those glyphs into `lines`. Either limit may be INFINITY. False when memory runs out.
bool tn_set_lines(TnTypesetter *typesetter, const TnText *text, double width, double height);

void tn_typesetter_free(TnTypesetter *typesetter);
