// Chooses the face, the id and the advance of each glyph.
#pragma once

#include "scene/node.h"
#include "text/glyphs.h"

// The most glyphs in a cluster. A longer word is drawn in parts.
#define TN_LONGEST_CLUSTER 32

// The glyphs must have their codes and styles. Those before `first`, which starts a paragraph, are
// shaped already. Gives the first that it has changed.
uint32_t tn_shape(TnGlyphs *glyphs, const TnText *text, uint32_t first);

// A glyph that is not in the text, such as an ellipsis.
TnGlyph tn_shape_extra(const TnGlyphs *glyphs, uint32_t code, uint32_t style);

// The id of a cluster of just these glyphs, which are part of a word that a line break has cut.
uint32_t tn_shape_part(const TnGlyphs *glyphs, const TnGlyph *first, uint32_t count);
