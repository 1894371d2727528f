// Gives each letter its glyph and its width.
#pragma once

#include "scene/node.h"
#include "text/letters.h"

// The most letters in a piece. A longer word is drawn in parts.
#define TN_LONGEST_PIECE 32

// The letters must have their codes and styles. Those before `first`, which starts a paragraph, are
// shaped already. Gives the first that it has changed.
uint32_t tn_shape(TnLetters *letters, const TnText *text, uint32_t first);

// A letter that is not in the text, such as an ellipsis.
TnLetter tn_shape_extra(const TnLetters *letters, uint32_t code, uint32_t style);

// The id of a piece of just these letters, which are part of a word that a line break has cut.
uint32_t tn_shape_part(const TnLetters *letters, const TnLetter *first, uint32_t count);
