// Where a line may break: the rules of Unicode's Annex 14 that matter in a UI.
#pragma once

#include "text/glyphs.h"

// Just before `glyph`, on a line that starts at `first`, which is before it.
bool tn_may_break(const TnGlyphs *glyphs, const TnGlyph *first, const TnGlyph *glyph);
