#pragma once

#include "graphics/text_block.h"

// Appends the quads of the block's shadow, outline and glyphs.
void tn_mesh_text(TnGraphicContext *context, const TnNode *node, const TnTextBlock *block,
                  TnMesh *mesh);

// The same, but with each glyph at every place between two pixels that it could come to have.
void tn_warm_text(TnAssets *assets, const TnTextBlock *block, TnMesh *mesh);
