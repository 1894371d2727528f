// What is done to text from outside a frame's stages.
#pragma once

#include "graphics/text_block.h"
#include "ui.h"

static inline const TnGlyphs *tn_ui_glyphs(TnUI *ui, const TnNode *node) {
    return tn_glyphs_of(&ui->graphics.typesetter, &ui->assets, node, tn_text_of(node));
}

// After a font has changed, empties the glyph cache and marks every text.
void tn_ui_refresh_text(TnUI *ui);

// Puts the glyphs that the node would draw these characters with into the atlas.
TnError tn_ui_warm_text(TnUI *ui, TnNode *node, TnString characters);

// The id of the link at a point of the display, or NULL.
const char *tn_ui_link_at(TnUI *ui, TnNode *node, const double point[2], uint32_t *length);
