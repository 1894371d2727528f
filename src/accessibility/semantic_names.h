// The words that name a node for a screen reader. Each function appends to `words`.
#pragma once

#include "controls/controls.h"
#include "text/glyphs.h"

// The node's accessibility component, or one with the defaults.
const TnAccessibility *tn_accessibility_of(const TnNode *node);

// Its enabled text, unless that shows an inputField's value, or NULL.
TnText *tn_own_text(const TnNode *node);

// The glyphs of a text with markup. NULL for any other node.
const TnGlyphs *tn_rich_glyphs(TnControls *controls, const TnNode *node);

void tn_append_glyphs(const TnNode *node, const TnGlyph *from, const TnGlyph *to, TnString *words);

// Without markup. The node may be NULL, or have no text.
void tn_append_text(TnControls *controls, const TnNode *node, TnString *words);

// Its label, or else the text inside it, a label beside it, its placeholder, or the node's name.
void tn_append_name(TnControls *controls, const TnNode *node, TnString *words);

// The text inside a slider that is not its name.
void tn_append_reading(TnControls *controls, const TnNode *node, TnString *words);
