// Where a text's characters are. Points and boxes are in the node's own space, and offsets count
// bytes of its string. The node must have a text component, and its layout must be settled.
#pragma once

#include "graphics/graphic.h"

// A box of no width, as high as the line.
TnBox tn_text_caret(TnGraphicContext *context, const TnNode *node, uint32_t offset);

// The boundary between grapheme clusters that is nearest to the point.
uint32_t tn_text_offset_at(TnGraphicContext *context, const TnNode *node, const double point[2]);

// Calls `each` for every stretch of a line that the range covers. It must not set any text.
void tn_text_range_boxes(TnGraphicContext *context, const TnNode *node, uint32_t from, uint32_t to,
                         void (*each)(void *user, TnBox box), void *user);

// Whether a visible part of a link is at the point. Its id lies in the node's string.
bool tn_text_link_at(TnGraphicContext *context, const TnNode *node, const double point[2],
                     const char **id, uint32_t *length);
