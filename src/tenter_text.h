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

typedef struct TnTextMetrics {
    double font_size; // that it is drawn at, which resizeTextForBestFit decides
    uint32_t line_count;
    bool is_truncated; // some of it is left out for lack of room
} TnTextMetrics;

TnError tn_text_metrics(TnUI *ui, TnNodeId node, TnTextMetrics *metrics);
// The number that maxVisibleCharacters counts up to: grapheme clusters, spaces and sprites.
uint32_t tn_character_count(TnUI *ui, TnNodeId node);

// A stretch of a text as it is shown, without markup or inline sprites. The strings have no
// terminators.
typedef struct TnTextSpan {
    const char *text;
    uint32_t length;
    const char *link; // the id of the <link> that it is in, or NULL
    uint32_t link_length;
} TnTextSpan;

// It runs under the rules of tenter_custom.h. The span is valid until it returns.
typedef void TnSpanCallback(const TnTextSpan *span, void *user);

// Gives the callback each link, and each stretch between links, in order.
TnError tn_read_spans(TnUI *ui, TnNodeId node, TnSpanCallback *callback, void *user);
