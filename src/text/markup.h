// Rich text. docs/text.md lists the tags. Whatever is not one of them, whole and valid, is text.
#pragma once

#include "scene/node.h"
#include "text/glyphs.h"

// A text's string, between its opening and its closing tags.
typedef struct TnSource {
    const TnString *string;
    uint32_t from, to; // of the text's own bytes
    bool is_markup;    // whether tags are read in those
} TnSource;

// Reads on from an offset that is outside every tag. `glyphs` must start with the text's own
// style, and have room for one glyph for each code point. False when memory runs out.
bool tn_markup_read(TnGlyphs *glyphs, const TnNode *node, const TnText *text,
                    const TnSource *source, uint32_t unread);
