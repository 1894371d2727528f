// A text becomes letters, and then lines. One typesetter serves every text, so a label keeps
// nothing but its string.
#pragma once

#include "text/lines.h"

enum {
    TN_KEPT_TEXTS = 128
};

// A frame asks for a text's width, its height, its bounds and its mesh. So the letters of longer
// texts are kept, each under a stamp that its TnText holds until it changes.
typedef struct TnTypesetter {
    TnLetters latest_short;
    TnLetters *kept; // TN_KEPT_TEXTS of them, made on demand
    uint32_t latest_stamp, next_slot;
    TnLines lines; // the latest
} TnTypesetter;

// The letters of the node's text, valid until the next call. NULL when memory runs out.
TnLetters *tn_letters_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                         TnText *text);

void tn_typesetter_free(TnTypesetter *typesetter);
