// Part of tenter.h: font families and what can be asked of a text.
#pragma once

// Gives a font the file of `source` as its bold, italic or bold italic face.
TnError tn_set_font_face(TnUI *ui, TnFont *font, TnFontStyle style, const TnFont *source);
// Characters that the font lacks are then taken from the faces that `fallback` has now.
TnError tn_add_font_fallback(TnUI *ui, TnFont *font, const TnFont *fallback);

// Draws these characters into the atlas with the next frame, in the node's font, size and style.
TnError tn_warm_characters(TnUI *ui, TnNodeId node, const char *utf8);
// The id of the link at a point of the display, or NULL. It has no terminator, and is valid until
// the text changes.
const char *tn_link_at(TnUI *ui, TnNodeId node, double x, double y, uint32_t *length);
