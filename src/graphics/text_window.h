// The text of an inputField is seen through its rectangle as through a window: scrolled to the
// caret, cropped, and with the selection behind it. All of that is in the text's own mesh, since a
// field made for uGUI has no mask, and a node added beside the text would renumber its siblings.
//
// Each `node` is a text that a field shows its value in, with its layout settled.
#pragma once

#include "base/asset.h"
#include "graphics/graphic.h"
#include "scene/component.h"

// What such a node has in TN_ATTACHMENT_EDITING.
typedef struct TnTextWindow {
    TnAsset asset;
    TnInputField *field;
} TnTextWindow;

// The field that shows its value in any node's text, or NULL.
static inline TnInputField *tn_field_shown_in(const TnNode *node) {
    const TnTextWindow *window = TN_HAS_EDITING ? tn_attachment(node, TN_ATTACHMENT_EDITING) : NULL;
    return window && tn_has(node, TN_COMPONENT_TEXT) ? window->field : NULL;
}

// Where the code point of that index starts, or the string's length.
uint32_t tn_offset_of_index(const TnString *string, uint32_t index);

// Brings the scroll up to date, and gives the caret as it is then seen.
TnBox tn_window_caret(TnGraphicContext *context, const TnNode *node);

// The place for a caret that is nearest to a point as it is seen, in code points.
uint32_t tn_window_index_at(TnGraphicContext *context, const TnNode *node, const double point[2]);

// Changes the finished mesh of the text.
void tn_window_apply(TnGraphicContext *context, const TnNode *node, TnMesh *mesh);

TnBox tn_window_bounds(const TnNode *node);
