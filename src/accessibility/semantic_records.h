// Each function appends the records of one node: its names, states and place.
#pragma once

#include "accessibility/semantics.h"

typedef struct TnSemanticWriter {
    TnControls *controls;
    TnSemantics *out;
    int32_t container; // of what is written
} TnSemanticWriter;

void tn_write_container(const TnSemanticWriter *writer, TnNode *node, uint32_t role, bool is_modal);

// `notes` is NULL if the node's container has already said what they do.
void tn_write_own(const TnSemanticWriter *writer, TnNode *node, uint32_t role,
                  const TnAccessibility *notes);

void tn_write_links(const TnSemanticWriter *writer, TnNode *node);

// `rect` is in device pixels from the display's bottom-left.
void tn_place_record(const TnControls *controls, TnSemantic *it, TnRect rect);
