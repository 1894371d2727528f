// A text as glyphs, each with its face and advance, in logical order.
// Lengths in this folder are in ems of the text's own size.
#pragma once

#include "assets/font.h"
#include "base/array.h"
#include "scene/node.h"

typedef enum TnGlyphKind {
    TN_GLYPH_FROM_FONT, // it is drawn from its face's outlines
    TN_GLYPH_FROM_HOST, // the host draws it, with the glyphs that join or continue it
    TN_GLYPH_SPRITE,    // its style has the sprite
    TN_GLYPH_BLANK,     // takes no room, or is drawn by a glyph before it
    TN_GLYPH_SPACE,
    TN_GLYPH_LINE_END,
} TnGlyphKind;

// One for each code point that is not markup.
typedef struct TnGlyph {
    TnMarkedCode mark;
    uint32_t offset; // of its first byte in the text
    uint32_t style;
    uint8_t kind;
    uint8_t synthesized; // a TnFontStyle
    TnFace *face;
    uint32_t id; // in its face, or the host's for its cluster
    float gap;   // kerning and spacing before it, unless it starts a line
    float advance;
    float x; // of its left side, once its line is placed
} TnGlyph;

enum {
    TN_UNDERLINED = 1,
    TN_STRUCK = 2
};

typedef enum TnAlignment {
    TN_ALIGN_AS_TEXT,
    TN_ALIGN_LEFT,
    TN_ALIGN_CENTER,
    TN_ALIGN_RIGHT,
    TN_ALIGN_JUSTIFIED,
    TN_ALIGN_FLUSH, // the last line is justified too
} TnAlignment;

// So many ems, and a share of whatever a percentage refers to.
typedef struct TnTagLength {
    float ems, share;
} TnTagLength;

#define TN_SMALL_CAPITAL 0.8F
// With a tiny font, an indent or a stretched line must still fit a float.
#define TN_WIDEST_BOX 1e9

typedef struct TnTextStyle {
    TnFont *font;
    TnSprite *sprite;
    float scale, rise, spacing;
    float line_height; // negative for the font's own
    TnTagLength indent;
    uint32_t highlight;                // RGBA bytes
    uint32_t color;                    // RGBA bytes; only the alpha counts without `has_color`
    uint32_t link_offset, link_length; // of its id in the text; the offset is 0 outside a link
    uint8_t font_style;
    uint8_t decorations;          // TN_UNDERLINED and TN_STRUCK
    uint8_t alignment, transform; // a TnAlignment and a TnTextTransform
    bool is_small;                // its scale is that of small capitals
    bool has_color;
    bool is_inside_tags;
} TnTextStyle;

typedef struct TnGlyphs {
    TN_ARRAY(TnGlyph) all;
    TN_ARRAY(TnTextStyle) styles; // the first is the text's own
    uint32_t codes;               // the code points that were last read, ORed
    uint32_t kana_end;            // one past its first kana, or 0
    bool has_levels;              // some of it may run right to left
    bool has_line_tags;           // some of it may be indented or aligned by a tag
    bool trims_final_break;
    double box_width;         // what an indent is a share of; 0 while that is unknown
    const TnStyling *styling; // the node's, or the defaults
} TnGlyphs;

static TN_INLINE bool tn_has_line_tags(const TnGlyphs *glyphs) {
    return TN_HAS_RICH_TEXT && glyphs->has_line_tags;
}

static inline bool tn_runs_leftwards(const TnGlyph *glyph) {
    return glyph->mark.level & 1;
}

// The scale that its lines and decorations go by.
static inline float tn_full_scale(const TnTextStyle *style) {
    return style->is_small ? style->scale / TN_SMALL_CAPITAL : style->scale;
}

// How far the pen, at `x` from the start of a line, must go on to reach the glyph's indent.
double tn_indent_jump(const TnGlyphs *glyphs, const TnGlyph *glyph, double x);

// Puts the glyphs from `first` on, which have the latest style, into its case. False when memory
// runs out.
bool tn_glyphs_transform(TnGlyphs *glyphs, uint32_t first);

// Appends the code points of `length` bytes from an offset in the text, in the latest style. There
// must be room for them.
void tn_glyphs_read(TnGlyphs *glyphs, const char *text, uint32_t offset, uint32_t length);

// How many glyphs the first so many characters take. A negative count means all of them.
uint32_t tn_glyphs_shown(const TnGlyphs *glyphs, int32_t characters);

// Whether a character, as a reader would count them, starts here.
static inline bool tn_starts_character(const TnGlyph *glyph) {
    return glyph->kind != TN_GLYPH_BLANK && !glyph->mark.continues;
}

void tn_glyphs_free(TnGlyphs *glyphs);
