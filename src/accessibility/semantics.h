// What a screen reader should be told: the visible controls and text, in the hierarchy's order.
#pragma once

#include "controls/controls.h"

// The roles that follow from components go on from those that can be authored.
typedef enum TnDerivedRole {
    TN_ROLE_TEXT = TN_ACCESSIBLE_ROLE_COLUMN_HEADER + 1,
    TN_ROLE_CHECKBOX,
    TN_ROLE_RADIO,
    TN_ROLE_OPTION,
    TN_ROLE_SLIDER,
    TN_ROLE_SCROLLBAR,
    TN_ROLE_COMBOBOX,
    TN_ROLE_LISTBOX,
    TN_ROLE_FIELD,
} TnDerivedRole;

enum {
    TN_SEMANTIC_POLITE = TN_ACCESSIBLE_LIVE_POLITE,
    TN_SEMANTIC_ASSERTIVE = TN_ACCESSIBLE_LIVE_ASSERTIVE,
    TN_SEMANTIC_OPERABLE = 1 << 2,
    TN_SEMANTIC_DISABLED = 1 << 3,
    TN_SEMANTIC_ON = 1 << 4,       // checked, chosen, expanded, modal or read-only
    TN_SEMANTIC_VERTICAL = 1 << 5, // of a field: it has many lines
    TN_SEMANTIC_SELECTS = 1 << 6,  // focus on it selects it
};

enum {
    TN_SEMANTIC_NAME,
    TN_SEMANTIC_DESCRIPTION,
    TN_SEMANTIC_VALUE,
    TN_SEMANTIC_STRINGS
};

typedef struct TnSemantic {
    double range[3]; // the value, the least and the greatest; a field's length and inputType
    uint32_t role, flags;
    uint32_t hash; // of the above and the strings
    TnNode *node;
    uint32_t part;   // 0 for a container, 1 for the node itself, and then one for each of its links
    int32_t parent;  // the index of its container, or -1
    int32_t rect[4]; // left, top, width and height in device pixels, from the display's top-left
    uint32_t cuts[TN_SEMANTIC_STRINGS + 1]; // where its strings start and end in `words`
} TnSemantic;

typedef struct TnSemantics {
    TN_ARRAY(TnSemantic) all;
    TnString words;
} TnSemantics;

// Replaces what `semantics` holds. It goes by what the latest frame showed, and always has the
// selection. With `only_edited`, it has nothing but the field that is being edited.
void tn_describe_scene(TnControls *controls, bool only_edited, TnSemantics *semantics);

// Does what a click on the node would.
void tn_activate(TnControls *controls, TnNode *node);
