// A frame asks for a text's width, its height, its bounds and its mesh, and a log gains a line at a
// time. So a long text's glyphs and lines are cached, and made again only from the first paragraph
// that has changed.
#pragma once

#include "text/lines.h"

#define TN_ALL_CACHED UINT32_MAX

// Everything but the string that glyphs depend on.
typedef struct TnGlyphSettings {
    double values[11];
} TnGlyphSettings;

typedef struct TnCachedLines {
    TnLines lines;
    double settings[4];
    uint32_t unchanged; // how many glyphs the lines still hold for, or TN_ALL_CACHED
} TnCachedLines;

typedef struct TnCachedText {
    TnString source;
    TnGlyphSettings settings;
    TnGlyphs glyphs;
    TnCachedLines unlimited, limited; // in width
} TnCachedText;

// How many of its glyphs are still right for a new string, or TN_ALL_CACHED if it is the same one.
// Its last `closing` bytes are closing tags, which are always read again.
uint32_t tn_cached_glyph_count(TnCachedText *cached, const TnGlyphSettings *settings,
                               const TnString *string, uint32_t closing);

// Notes that its glyphs, from `changed` on, have been made for the string. False when memory runs
// out.
bool tn_cache_text(TnCachedText *cached, const TnGlyphSettings *settings, const TnString *string,
                   uint32_t changed);

// False when memory runs out.
bool tn_copy_cached_lines(TnCachedText *cached, const TnText *text, double width, TnLines *copy);

// It is then empty, and can be used again.
void tn_cached_text_free(TnCachedText *cached);
