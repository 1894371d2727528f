// Edits that a custom function made in the middle of a walk, and that wait until it is over.
#pragma once

#include "controls/controls.h"

typedef enum TnEditKind {
    TN_EDIT_NUMBERS,
    TN_EDIT_STRING,
    TN_EDIT_ASSET,
    TN_EDIT_REFERENCE,
    TN_EDIT_CORNER, // `key` is the TnCorner
    TN_EDIT_DIRTY,
    TN_EDIT_DESTROY,
} TnEditKind;

typedef struct TnEdit {
    TnEditKind kind;
    TnNodeId node;
    TnPropertyKey key;
    double numbers[4];
    TnString string;
    void *asset;
    TnNodeId other;
} TnEdit;

typedef TN_ARRAY(TnEdit) TnEdits;

// `value` is what the kind needs: numbers, `length` bytes, an asset or a node. It is copied or
// retained. A property that the node lacks and a number out of range are refused now.
TnError tn_defer(TnEdits *edits, TnEditKind kind, const TnNode *node, TnPropertyKey key,
                 const void *value, uint32_t length);

// Those of a node that is gone are dropped. The next frame reports one that fails. It runs none of
// the user's code.
void tn_apply_deferred(TnControls *controls, TnEdits *edits);
